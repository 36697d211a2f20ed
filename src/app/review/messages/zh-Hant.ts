import type { Translation } from '../../i18n/messages.ts';
import type english from './en.ts';

export default {
  'review.notTyping': '審閱時不能輸入文字。按 Esc 即可編輯。',
} satisfies Translation<typeof english>;
