import type english from './en.ts';

export default {
  'inspector.names': '專名與書名',
  'inspector.names.none': '本文尚未標出專名或書名。',
  'inspector.names.download': '將清單存為 CSV',
  'inspector.names.person': '人名',
  'inspector.names.place': '地名',
  'inspector.names.other': '其他',
  'inspector.names.title': '書名',
  'inspector.names.head.text': '名稱',
  'inspector.names.head.kind': '類別',
  'inspector.names.head.count': '次數',
  'inspector.names.head.pages': '頁碼',
} satisfies typeof english;
