import { expect, test } from 'vitest';
import { readCharacters, UNKNOWN } from './characters.ts';
import { foldText } from './fold.ts';
import table from './fold-table.json' with { type: 'json' };
import { decodeVocabulary, encodeVocabulary, KeyTable } from './vocabulary.ts';

function split(text) {
  const { starts, ends } = readCharacters(text);
  return Array.from(starts, (start, index) => text.slice(start, ends[index]));
}

test.each([
  ['山𩔖水', ['山', '𩔖', '水']],
  ['葛\u{E0100}山', ['葛\u{E0100}', '山']],
  ['有⿰木⿱目口也', ['有', '⿰木⿱目口', '也']],
  ['⿲彳山亍□〇', ['⿲彳山亍', '□', '〇']],
  ['⿰木，山', ['⿰木', '山']],
  ['見 Dr. Li, p. 3.14 云', ['見', 'Dr. Li, p. 3.14', '云']],
  [
    '則{罒/離}之［氵＋此］{上合下廾}（左木右目）',
    ['則', '{罒/離}', '之', '［氵＋此］', '{上合下廾}', '（左木右目）'],
  ],
  ['不㆓亦說㆒乎有[レ]朋自［＃二］遠', ['不㆓', '亦', '說㆒', '乎', '有[レ]', '朋', '自［＃二］', '遠']],
  ['怛嚩（二合）唵(引)他(一)', ['怛', '嚩（二合）', '唵(引)', '他(一)']],
  ['見https://example.org/wiki/山水?a=1，云', ['見', 'https://example.org/wiki/山水?a=1', '云']],
  ['見www.example.org/a云', ['見', 'www.example.org/a', '云']],
  ['見 山水志.txt 云%1$s曰{name}也</b>', ['見', '山水志.txt', '云', '%1$s', '曰', '{name}', '也', '</b>']],
  ['「山，水。」', ['山', '水']],
])('%s is read as whole characters', (text, characters) => {
  expect(split(text)).toEqual(characters);
});

test('lost, described, private and foreign characters all read as unknown', () => {
  expect([...readCharacters('▆⿰木目\uE000{罒/離}abc').codes]).toEqual(new Array(5).fill(UNKNOWN));
});

test('a gap holds its first mark, in any spelling, and ends after its closing quote', () => {
  const { marks, gapEnds } = readCharacters('山,水？！」「石');
  expect([...marks]).toEqual([0, 5, -1]);
  expect([...gapEnds]).toEqual([2, 6, 8]);
});

test.each(['有朋이 自遠方來면 ', '有朋 이 自遠方來 면', '有朋(이)自遠方來(면)', '有リ朋自リ遠方來タル'])(
  'the particles of %s are hidden, with their spaces, and a mark follows them',
  (text) => {
    const { codes, flags, gapEnds } = readCharacters(text);
    expect(codes).toEqual(readCharacters('有朋自遠方來').codes);
    expect([...flags]).toEqual([0, 0, 0, 0, 0, 0]);
    expect(gapEnds.at(-1)).toBe(text.trimEnd().length);
  },
);

test('traditional, compatibility and woodblock forms fold to one', () => {
  expect(foldText('巻𩔖隂㑹䇿圗徳學\uF900')).toBe('卷类阴会策图德学岂');
  expect(foldText('曰日己已巳')).toBe('曰日己已巳');
  const once = foldText(table.families.join(''));
  expect(foldText(once)).toBe(once);
});

test('a vocabulary keeps each key’s row through its file', () => {
  const keys = new Int32Array(1000).map((_, index) => (index - 500) * 65_536);
  const [empty, many] = decodeVocabulary(
    encodeVocabulary([new KeyTable(new Int32Array()), new KeyTable(keys), new KeyTable(keys)]),
  );
  expect(Array.from(keys, (key) => many.row(key))).toEqual(Array.from(keys, (_, index) => index + 1));
  expect([many.row(1), empty.row(0)]).toEqual([0, 0]);
});

test.each([
  ['「上行下效」', 4],
  ['《左傳右史》', 4],
  ['「⿰木目」山', 2],
  ['「木+目」山', 2],
])('%s has %d characters, since quotation and title marks compose only what is no word', (text, count) => {
  expect(readCharacters(text).count).toBe(count);
});
