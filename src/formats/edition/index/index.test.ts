import { expect, it } from 'vitest';
import { sampleParts } from '../../testing/sample-book.ts';
import { markByRule } from '../../testing/stand-in.ts';
import { bookEdition } from '../book/book.ts';
import { partOf } from '../book/parts.ts';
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

async function entriesFor(written, details = {}) {
  const source = written.map((name) => `於是${name}至長安也`).join('');
  const marked = markByRule(source, { format: 'plain' });
  const names = Array.from(source.matchAll(/(?<=於是).+?(?=至)/g), ({ index, 0: name }) => ({
    from: index,
    to: index + name.length,
    kind: 'person' as const,
    confidence: 1,
  }));
  const part = partOf({ ...marked, isClean: true, segmentation: { ...marked.segmentation, names } }, '卷一');
  const [{ groups }] = (await bookEdition(details, [part], { index: 'strokes' })).indexes;
  return groups
    .flatMap(({ entries }) => entries.map(({ name, see, mentions }) => `${name} ${see ?? mentions.length}`))
    .sort();
}

it('files the forms of a name as one, under the commoner spelling', async () => {
  expect(await entriesFor(['曺公', '曹公', '曹公'])).toEqual(['曹公 3']);
  expect(await entriesFor(['曹公', '曺公', '曺公'])).toEqual(['曺公 3']);
  expect(await entriesFor(['曺公', '曹公'])).toEqual(['曹公 2']);
});

it.each(['吳呉吴', '呂吕', '群羣', '高髙'])('files %s together', async (forms) => {
  expect(await entriesFor([...forms].map((form) => `${form}公`))).toEqual([`${forms[0]}公 ${forms.length}`]);
});

it.each(['云雲', '后後', '干乾', '余餘', '于於', '鍾鐘'])('keeps %s apart', async (pair) => {
  expect(await entriesFor([...pair].map((character) => `${character}公`))).toHaveLength(2);
});

it('applies an alias to every form of a name, and keeps the headword as it was typed', async () => {
  const written = ['曺公', '曺公', '曹公', '曺操'];
  expect(await entriesFor(written, { aliases: { 曹公: '曹操' } })).toEqual(['曹操 4', '曺公 曹操']);
  expect(await entriesFor(written, { aliases: { 曺公: '曹公' } })).toEqual(['曹公 3', '曺操 1']);
});
