import type english from './en.ts';

export default {
  'inspector.names': '专名与书名',
  'inspector.names.none': '本文尚未标出专名或书名。',
  'inspector.names.download': '将列表存为 CSV',
  'inspector.names.person': '人名',
  'inspector.names.place': '地名',
  'inspector.names.other': '其他',
  'inspector.names.title': '书名',
  'inspector.names.head.text': '名称',
  'inspector.names.head.kind': '类别',
  'inspector.names.head.count': '次数',
  'inspector.names.head.pages': '页码',
} satisfies typeof english;
