import type { Translation } from '../../i18n/messages.ts';
import type english from './en.ts';

export default {
  'desk.too-long': '文字將超過五百萬字，因此未作更動。請分成數份。',
  'desk.reviewing': '審閱時不能輸入文字。按 Esc 即可編輯。',
  'desk.too-many-signs': '這段文字在一個字母上疊了一百多個附加符號，因此未作更動。',
  'desk.pinned': '相鄰之處已由你決定。先取消固定，才能把句讀移過去。',
  'desk.markup': '這會破壞 XML 結構，因此未作更動。要刪除元素，請將它整個選取。',
} satisfies Translation<typeof english>;
