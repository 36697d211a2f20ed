import { expect, it } from 'vitest';
import { writeText } from '../../formats/index.ts';
import { passagesOf } from '../../formats/testing/stand-in.ts';
import { after, opened, press } from '../desk.test-support.ts';
import { markedOf } from '../shown/overlay.ts';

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

const written = ({ content, analysis }, isClean) =>
  writeText('text', { ...markedOf(content, analysis), isClean });
const unmarked = (text) => text.replace(/[，。、；：？！「」『』《》]/g, '');

it.each([
  ['one line', CHINESE, '覆溺', '\n'],
  ['wrapped text', COLUMNS.join('\r\n'), '覆溺', '\r\n\r\n'],
  ['wrapped text, at the end of a line', COLUMNS.join('\n'), '流急', '\n'],
  ['Kanripo', `${COLUMNS.join('¶\n')}¶\n`, '覆溺', ''],
  ['CBETA', COLUMNS.map((line, index) => `T01n0001_p0001a0${index + 1}║${line}\n`).join(''), '流急', ''],
  ['TEI', `<TEI><text><body><p>${COLUMNS.join('<lb/>')}</p></body></text></TEI>`, '覆溺', ''],
])('parts a paragraph of the edition, and joins it again, in %s', async (_, source, ending, lineEnd) => {
  const parted = await press(after(await opened(source), ending), 'Shift+Enter');
  expect(parted.content.source).toBe(source);
  expect(unmarked(written(parted, true))).toBe(`${CHINESE.replace(ending, '$&\n')}\n`);
  expect(unmarked(written(parted, false))).toBe(source.replace(ending, ending + lineEnd));
  const joined = await press(parted, 'Shift+Enter');
  expect(unmarked(written(joined, true))).toBe(`${CHINESE}\n`);
});

it('joins two of the source’s paragraphs', async () => {
  const desk = await press(after(await opened(CHINESE.replace('覆溺', '$&\n\n')), '覆溺'), 'Shift+Enter');
  expect(unmarked(written(desk, true))).toBe(`${CHINESE}\n`);
});

it('makes one paragraph of wrapped Urdu two, and no more', async () => {
  const desk = await press(after(await opened(URDU), 'پسند کیا۔'), 'Shift+Enter');
  const [whole] = passagesOf(URDU, {}, 'ur');
  expect(passagesOf(desk.content.source, {}, 'ur')).toEqual(whole.split(/(?<=پسند کیا۔) /));
});
