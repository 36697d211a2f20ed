import type { Translation } from '../../i18n/messages.ts';
import type english from './en.ts';

export default {
  'desk.tooLong': '文字将超过五百万字，因此未作改动。请分成几份。',
} satisfies Translation<typeof english>;
