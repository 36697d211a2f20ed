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
  'names.about': '此處的改動適用於全文。點一下名稱，可縮短、加長，或檢視各處用例。',
  'names.seek': '尋找名稱',
  'names.all': '全部（{count, number}）',
  'names.resize': '改作',
  'names.places': '各處用例',
  'names.kindOf': '{name}的類別',
  'names.remove': '取消全文中{name}的標示',
  'names.fixed': '{name}的《》是原文所有，故未改動。如需更改，請編輯原文。',
} satisfies typeof english;
