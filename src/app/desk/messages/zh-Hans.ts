import type { Translation } from '../../i18n/messages.ts';
import type english from './en.ts';

export default {
  'desk.too-long': '文字将超过五百万字，因此未作改动。请分成几份。',
  'desk.reviewing': '审阅时不能输入文字。按 Esc 即可编辑。',
  'desk.too-many-signs': '这段文字在一个字母上叠了一百多个附加符号，因此未作改动。',
  'desk.pinned': '相邻之处已由你决定。先取消固定，才能把句读移过去。',
  'desk.markup': '这会破坏 XML 结构，因此未作改动。要删除元素，请将它整个选中。',
} satisfies Translation<typeof english>;
