import { expect, it } from 'vitest';
import { readSource } from '../../formats/index.ts';
import { applyEdits } from '../../text/finding.ts';
import { readPassage } from '../../text/passage.ts';
import { paragraphEdits } from './paragraph.ts';
import { stopsIn } from '../stops.ts';

const CHINESE =
  '江南有渡曰白沙水闊而流急渡口有舟子姓陳操舟四十年未嘗覆溺余嘗赴郡城日暮至其處風雨大作眾皆欲渡舟子曰不可客有怒者倍其直以強之終不肯行是夜宿於其家余問曰子何以知其不可';
const COLUMNS = CHINESE.match(/.{1,12}/g);
const URDU = [
  'شہر کے وسط میں کل ایک نیا کتب خانہ کھولا گیا جس کا افتتاح ایک',
  'بزرگ استاد نے کیا اور لوگوں نے اسے بہت پسند کیا۔ یہاں بیس ہزار',
  'سے زیادہ کتابیں رکھی گئی ہیں اور بچوں کے لیے ایک الگ کمرہ بھی',
  'بنایا گیا ہے جس میں رنگ برنگی کتابیں اور تصویریں رکھی گئی ہیں',
  'تاکہ وہ شوق سے پڑھیں۔',
].join('\n');

it.each([
  ['one line', 'lzh', CHINESE, '覆溺'],
  ['wrapped text', 'lzh', COLUMNS.join('\r\n'), '覆溺'],
  ['wrapped text, at the end of a line', 'lzh', COLUMNS.join('\n'), '流急'],
  ['Kanripo', 'lzh', `${COLUMNS.join('¶\n')}¶\n`, '覆溺'],
  ['Kanripo, at the end of a column', 'lzh', `${COLUMNS.join('¶\n')}¶\n`, '流急'],
  ['CBETA', 'lzh', COLUMNS.map((line, index) => `T01n0001_p0001a0${index + 1}║${line}\n`).join(''), '覆溺'],
  [
    'CBETA with tags',
    'lzh',
    COLUMNS.map((line, index) => `X65n1289_p0001a0${index + 1}${index ? '_' : 'P'}##${line}\n`).join(''),
    '覆溺',
  ],
  ['wrapped Urdu', 'ur', URDU, 'پسند کیا۔'],
])('makes one paragraph two, and no more, in %s', (_, language, source, ending) => {
  const layout = readSource(source, language);
  const stops = stopsIn(source, { ...layout, atoms: [], ends: [] }, { from: 0, to: source.length });
  const edits = paragraphEdits(
    { source, language, reading: layout.reading },
    stops,
    source.indexOf(ending) + ending.length,
  );
  const paragraphsOf = (text) =>
    readSource(text, language).passages.map((passage) => readPassage(text, passage).text);
  const [whole] = paragraphsOf(source);
  const cut = whole.indexOf(ending) + ending.length;
  expect(paragraphsOf(applyEdits(source, edits))).toEqual([
    whole.slice(0, cut),
    whole.slice(cut).trimStart(),
  ]);
});
