import type english from './en.ts';

export default {
  'characters.title': '缺字',
  'characters.button': '用字',
  'characters.unfilled': '{count, number} 个缺字',
  'characters.missing.explained': '每个字只须填一次，各处即照此读取。原文不会改动。',
  'characters.readAs': '{code} 读作',
  'characters.oneOnly': '请填一个字，或如 ⿰木目 写出部件。',
  'characters.times': '{count, number} 处',
  'characters.morePlaces': '更多出处',
  'characters.moreRows': '显示更多（尚有 {count, number} 个）',
  'characters.given': '已知的缺字（{count, number}）',
  'characters.given.explained': '这些字取自 Kanripo 或 CBETA 的缺字表，或文件本身。另填一字即可更改。',
  'characters.normalise': '异体字改用通行字，如“苐”作“第”',
  'characters.oldForms': '文中的异体字（{count, number}）',
  'characters.oldForms.explained': '此处所填的字一律采用。要保留某个异体字，填该字本身即可。',
  'characters.pair.form': '异体字',
  'characters.pair.usual': '通行字',
  'characters.pair.add': '添加',
  'characters.undrawn': 'Caesura 的字体没有下列各字。设备上若无相应字体，会显示为方框。',
} satisfies typeof english;
