import type { Translation } from '../../i18n/messages.ts';
import type english from './en.ts';

export default {
  'review.notTyping': '审阅时不能输入文字。按 Esc 即可编辑。',
} satisfies Translation<typeof english>;
