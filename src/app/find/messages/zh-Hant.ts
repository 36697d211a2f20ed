import type { Translation } from '../../i18n/messages.ts';
import type english from './en.ts';

export default {
  'find.lookFor': '尋找對象',
  'find.find': '尋找',
  'find.go-to': '前往',
  'find.close': '關閉尋找',
  'find.ignores': '不計標點與異體字',
  'find.count': '{current, number}／{total, number}',
  'find.none': '找不到',
  'find.previous': '上一處',
  'find.next': '下一處',
  'find.landmarks': '卷、頁或行，如 12 或 424b10',
  'find.noLandmarks': '這份文字沒有卷、頁或行的標記。',
  'find.juan': '卷',
  'find.page': '頁',
  'find.line': '行',
} satisfies Translation<typeof english>;
