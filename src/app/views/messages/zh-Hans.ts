import type { Translation } from '../../i18n/messages.ts';
import type english from './en.ts';

export default {
  'views.columns': '竖排正文',
  'views.sentences': '句子列表',
  'views.count': '共 {count, number} 句',
  'views.waiting': '全文处理完毕后即显示列表。',
  'views.showSentence': '在正文中显示第 {number} 句',
  'views.copy': '复制列表',
  'views.copied': '已复制，每行一句。',
  'views.notCopied': '浏览器不允许复制，请改为下载列表。',
} satisfies Translation<typeof english>;
