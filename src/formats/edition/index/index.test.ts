import { expect, it } from 'vitest';
import { sampleParts } from '../../testing/sample-book.ts';
import { bookEdition } from '../book/book.ts';
import { pinyinOf, placeOf } from './name-order.ts';

const persons = async (index, details = {}) => {
  const [{ groups }] = (await bookEdition(details, sampleParts(), { index })).indexes;
  return groups.map(
    ({ heading, entries }) => `${heading} ${entries.map(({ name, see }) => (see ? `${name}>${see}` : name))}`,
  );
};

it.each([
  ['曾參', 'person', 'zēng shēn'],
  ['單于', 'person', 'chán yú'],
  ['單超', 'person', 'shàn chāo'],
  ['樂毅', 'person', 'yuè yì'],
  ['解縉', 'person', 'xiè jìn'],
  ['長孫無忌', 'person', 'zhǎng sūn wú jì'],
  ['長安', 'place', 'cháng ān'],
  ['成都', 'place', 'chéng dū'],
  ['左傳', 'title', 'zuǒ zhuàn'],
  ['□山', 'place', '□ shān'],
])('reads %s, a %s, as %s', (name, kind, pinyin) => expect(pinyinOf(name, kind)).toBe(pinyin));

it("follows the scholar's reading, with or without tones", () => {
  expect(pinyinOf('曾參', 'person', { 曾參: 'zeng can1' })).toBe('zēng can1');
  expect(placeOf('單于', 'person', 'pinyin', { 單于: 'Shàn yú' }).group).toBe('S');
  expect(pinyinOf('constructor', 'title', {})).toBe([...'constructor'].join(' '));
});

it('puts a rare character among those of its strokes, and a lost one last', () => {
  const key = (name) => placeOf(name, 'person', 'strokes').key;
  const names = ['丁', '丁一', '𠀀', '王', '𣵠', '劉', '□'];
  expect(names.toReversed().sort((a, b) => (key(a) < key(b) ? -1 : 1))).toEqual(names);
});

it('groups by strokes or by letter, with an alias pointing at its headword', async () => {
  const aliases = { 先主: '劉備' };
  expect(await persons('strokes', { aliases })).toEqual([
    '二畫 丁一',
    '六畫 先主>劉備',
    '十二畫 單于,曾參',
    '十五畫 劉備,諸葛亮',
  ]);
  expect(await persons('pinyin', { aliases })).toEqual([
    'C 單于',
    'D 丁一',
    'L 劉備',
    'X 先主>劉備',
    'Z 曾參,諸葛亮',
  ]);
});

it('follows a chain of aliases, survives a ring, and leaves out a name that has no headword', async () => {
  const aliases = { 先主: '玄德', 玄德: '劉備', 曾參: '單于', 單于: '曾參', 丁一: '' };
  expect(await persons('pinyin', { aliases })).toEqual([
    'C 單于',
    'L 劉備',
    'X 先主>劉備',
    'Z 曾參>單于,諸葛亮',
  ]);
});
