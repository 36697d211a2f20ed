import type { Translation } from '../../i18n/messages.ts';
import type english from './en.ts';

export default {
  'offline.caching': '正在準備離線使用：{share, number, percent}',
  'offline.ready': '可離線使用',
  'offline.incomplete': '需要網路連線',
  'offline.install': '安裝',
  'offline.update': 'Caesura 有新版本可用。',
  'offline.updateNow': '儲存並更新',
  'offline.updateUnsaved': '您的工作無法儲存，因此尚未更新。請先下載備份。',
} satisfies Translation<typeof english>;
