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
  'names.about': '此处的改动适用于全文。点一下名称，可缩短、加长，或查看各处用例。',
  'names.seek': '寻找名称',
  'names.all': '全部（{count, number}）',
  'names.resize': '改作',
  'names.places': '各处用例',
  'names.kindOf': '{name}的类别',
  'names.remove': '取消全文中{name}的标示',
  'names.fixed': '{name}的《》是原文所有，故未改动。如需更改，请编辑原文。',
} satisfies typeof english;
