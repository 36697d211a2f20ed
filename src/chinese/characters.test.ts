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
  ['「山，水。」', ['山', '水']],
])('%s is read as whole characters', (text, characters) => {
  expect(split(text)).toEqual(characters);
});

test('lost, described, private and foreign characters all read as unknown', () => {
  expect([...readCharacters('▆⿰木目\uE000かな').codes]).toEqual([UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN]);
});

test('a gap holds its first mark, in any spelling, and ends after its closing quote', () => {
  const { marks, gapEnds } = readCharacters('山,水？！」「石');
  expect([...marks]).toEqual([0, 5, -1]);
  expect([...gapEnds]).toEqual([2, 6, 8]);
});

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
