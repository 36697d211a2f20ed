import type { Translation } from '../../i18n/messages.ts';
import type english from './en.ts';

export default {
  'desk.tooLong': '文字將超過五百萬字，因此未作更動。請分成數份。',
} satisfies Translation<typeof english>;
