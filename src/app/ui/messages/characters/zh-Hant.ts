import type english from './en.ts';

export default {
  'characters.title': '缺字',
  'characters.button': '用字',
  'characters.unfilled': '{count, number} 個缺字',
  'characters.missing.explained': '每個字只須填一次，各處即照此讀取。原文不會改動。',
  'characters.readAs': '{code} 讀作',
  'characters.oneOnly': '請填一個字，或如 ⿰木目 寫出部件。',
  'characters.times': '{count, number} 處',
  'characters.morePlaces': '更多出處',
  'characters.moreRows': '顯示更多（尚有 {count, number} 個）',
  'characters.given': '已知的缺字（{count, number}）',
  'characters.given.explained': '這些字取自 Kanripo 或 CBETA 的缺字表，或檔案本身。另填一字即可更改。',
  'characters.normalise': '異體字改用通行字，如「苐」作「第」',
  'characters.oldForms': '文中的異體字（{count, number}）',
  'characters.oldForms.explained': '此處所填的字一律採用。要保留某個異體字，填該字本身即可。',
  'characters.pair.form': '異體字',
  'characters.pair.usual': '通行字',
  'characters.pair.add': '加入',
  'characters.undrawn': 'Caesura 的字型沒有下列各字。裝置上若無相應字型，會顯示為方框。',
} satisfies typeof english;
