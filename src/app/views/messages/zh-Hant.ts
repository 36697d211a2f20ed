import type { Translation } from '../../i18n/messages.ts';
import type english from './en.ts';

export default {
  'views.columns': '直排正文',
  'views.sentences': '句子列表',
  'views.count': '共 {count, number} 句',
  'views.waiting': '全文處理完畢後即顯示列表。',
  'views.showSentence': '在正文中顯示第 {number} 句',
  'views.copy': '複製列表',
  'views.copied': '已複製，每行一句。',
  'views.notCopied': '瀏覽器不允許複製，請改為下載列表。',
} satisfies Translation<typeof english>;
