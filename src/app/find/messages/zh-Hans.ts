import type { Translation } from '../../i18n/messages.ts';
import type english from './en.ts';

export default {
  'find.lookFor': '查找对象',
  'find.find': '查找',
  'find.go-to': '转到',
  'find.close': '关闭查找',
  'find.ignores': '不计标点与异体字',
  'find.count': '{current, number}／{total, number}',
  'find.none': '未找到',
  'find.previous': '上一处',
  'find.next': '下一处',
  'find.landmarks': '卷、页或行，如 12 或 424b10',
  'find.noLandmarks': '这份文字没有卷、页或行的标记。',
  'find.juan': '卷',
  'find.page': '页',
  'find.line': '行',
} satisfies Translation<typeof english>;
