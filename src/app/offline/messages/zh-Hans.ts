import type { Translation } from '../../i18n/messages.ts';
import type english from './en.ts';

export default {
  'offline.caching': '正在准备离线使用：{share, number, percent}',
  'offline.ready': '可离线使用',
  'offline.incomplete': '需要网络连接',
  'offline.install': '安装',
  'offline.update': 'Caesura 有新版本可用。',
  'offline.updateNow': '保存并更新',
  'offline.updateUnsaved': '您的工作无法保存，因此尚未更新。请先下载备份。',
} satisfies Translation<typeof english>;
