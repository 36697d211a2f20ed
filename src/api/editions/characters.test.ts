import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readShippedFont } from '../../engine/node/font-files.ts';
import { withRareFont } from '../../formats/glyphs/embed.ts';
import { SLICES } from '../../formats/glyphs/slices.ts';
import { parseCharacterTable } from '../../formats/read/characters/codes.ts';
import { markSource } from '../mark.ts';
import { checkOptions, type MarkingOptions } from '../options.ts';
import { engine, kanripo, tei, written } from './editions.test-support.ts';

const bare = (text: string) => text.replace(/[，。、；：？！「」『』《》\s]/g, '');
const reads = async (source: string, options?: MarkingOptions) =>
  bare(await written(source, 'text', options));
const cbeta = (text: string) => `T01n0001_p0001a01║${text}\n`;

test.each([
  [kanripo('虎大呴而&KR0753;秦王&KR0008;之'), '虎大呴而死秦王□之'],
  [kanripo('其人甚&CB00001;而[肄-聿+欠]也'), '其人甚欵而欵也'],
  [cbeta('其人甚[肄-聿+欠]而[王>[(王*巨)/木]]也'), '其人甚欵而𤦲也'],
  [tei('<p>其人甚<g ref="#CB00001"/>而已</p>'), '其人甚欵而已'],
  ['其人甚[肄-聿+欠]而已', '其人甚欵而已'],
])('published tables resolve %s, and the source stays', async (source, edition) => {
  expect(await reads(source)).toBe(edition);
  expect(bare(await written(source, 'text', { clean: false }))).toBe(bare(source));
});

test('a person’s table outranks the published ones, the header and the old forms', async () => {
  const characters = { '&KR0753;': '斃', '&KR0008;': '嘉', '⿰木目': '相', 扵: '扵', 爲: '為', '&x1;': '甲' };
  const source = kanripo('虎&KR0753;扵苐而王&KR0008;之爲⿰木目');
  expect(await reads(source, { characters, normalise: true })).toBe('虎斃扵第而王嘉之為相');
  const header = '<charDecl><char xml:id="x1"><mapping type="unicode">乙</mapping></char></charDecl>';
  const declared = tei('<p>其人<g ref="#x1"/>而已</p>', header);
  expect([await reads(declared), await reads(declared, { characters })]).toEqual([
    '其人乙而已',
    '其人甲而已',
  ]);
});

test('old forms change only on request, and never to another script or word', async () => {
  expect(await reads('丗人居扵山隂之苐')).toBe('丗人居扵山隂之苐');
  expect(await reads('丗人居扵山隂之苐', { normalise: true })).toBe('世人居於山陰之第');
  expect(await reads('为国来学丗人居山隂', { normalise: true })).toBe('为国来学世人居山隂');
  const words = '后後于於余餘叚茍歛著着台臺⿰木丗';
  expect(await reads(words, { normalise: true })).toBe(words);
});

test('the model gives a coded text the marks and names of the plain one', async () => {
  const plain = [...'太史公曰余讀孔氏書想見其為人適魯觀仲尼廟堂車服禮器諸生以時習禮其家'];
  const expected = await written(kanripo(plain.join('')), 'tei');
  const places = fc.uniqueArray(fc.nat(plain.length - 1), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(places, async (coded) => {
      const characters = Object.fromEntries(coded.map((at) => [`&KR9${at};`, plain[at]]));
      const text = plain.map((each, at) => (coded.includes(at) ? `&KR9${at};` : each)).join('');
      expect(await written(kanripo(text), 'tei', { characters })).toBe(expected);
    }),
    { numRuns: 8 },
  );
});

test('the glossary and a witness see a resolved character', async () => {
  const source = kanripo('昔者有人名曰不&KR0753;子居於東山之下終身不出其鄉里之人皆敬之');
  const like = await engine.chineseText({ source });
  expect(like).toContain('不死子');
  const references = { glossary: '不死子\tperson', like: { text: like } };
  const { segmentation } = await markSource(engine, source, { references });
  expect(segmentation.names?.map(({ from, to }) => source.slice(from, to))).toContain('不&KR0753;子');
  expect(segmentation.variants ?? []).toEqual([]);
});

test('a list of characters is read, and a faulty one is refused by its line', () => {
  expect(parseCharacterTable('\uFEFF# mine\r\n&KR0008;\t虎\nKR0034 𠀀\n\n[金*本],鉢\n')).toEqual({
    '&KR0008;': '虎',
    '&KR0034;': '𠀀',
    '[金*本]': '鉢',
  });
  expect(() => parseCharacterTable('苐 第\n扵 於是')).toThrow('line 2: 扵 must stand for one character.');
  expect(() => checkOptions({ characters: { 苐: '<' } })).toThrow('one character');
});

test('a web page holds only the slices of the font that it needs', async () => {
  const facesIn = async (text: string) =>
    (await withRareFont(await written(text, 'html'), readShippedFont)).match(/@font-face/g)?.length ?? 0;
  expect([await facesIn('其说不一'), await facesIn('其𩔖不一')]).toEqual([0, 1]);
  const files = await Promise.all(SLICES.map(({ name }) => readShippedFont(name)));
  expect(files.reduce((sum, { length }) => sum + length, 0)).toBeLessThan(3_000_000);
});
