import { expect, test } from 'vitest';
import { exportFile } from '../write/export.ts';
import { spreadsheetOf } from '../write/csv.ts';
import { readSource } from '../read/read.ts';
import { markByRule } from '../testing/stand-in.ts';
import { partOf } from '../testing/word-file.ts';
import { writeText } from '../write/write.ts';
import { editionOf } from './of-marked.ts';
import { lineText } from './text.ts';

const placeOf = (source, words) => ({
  from: source.indexOf(words),
  to: source.indexOf(words) + words.length,
});
const ruled = (source, kind, words) => ({ type: 'structure', kind, ...placeOf(source, words) });
const endAfter = (source, words, present = true) => ({
  type: 'paragraph',
  offset: placeOf(source, words).to,
  present,
});

const outline = (marked) =>
  editionOf(marked).blocks.map(
    ({ kind, level = '', lines }) => `${kind}${level} ${lines.map(lineText).join('/')}`,
  );

const bare = (source, rest = {}, language = 'lzh') => ({
  source,
  language,
  isClean: true,
  segmentation: { breaks: [], declined: [], pairs: [], findings: [], ...rest },
});

const KANRIPO = `#+TITLE: 白沙記
<pb:KR0_WYG_001-1a>¶
欽定四庫全書¶
~白沙記卷一¶
~~~~~~~~宋~陳某~撰¶
~~渡口¶
江南有渡名白沙水闊而流急(白沙在郡南/三十里渡名)¶
<pb:KR0_WYG_001-1b>¶
(也/)渡口有舟子姓&KR0001;操舟四十年未¶
嘗覆溺¶
~¶
~白沙記卷一¶
`.replaceAll('~', '\u3000');

test('a woodblock becomes headings, a byline and paragraphs, with its notes rejoined', () => {
  expect(outline(markByRule(KANRIPO))).toEqual([
    'label 欽定四庫全書',
    'heading1 白沙記卷一',
    'byline 宋　陳某　撰',
    'heading2 渡口',
    'paragraph 江南有渡名白沙水闊而流急（白沙在郡南三十里渡名也。）渡口有舟子姓□操舟四十年未嘗覆溺。',
    'label 白沙記卷一',
  ]);
  expect(editionOf(markByRule(KANRIPO)).title).toBe('白沙記卷一');
});

test('TEI has divisions, notes, pages and the names of rare characters', () => {
  const tei = writeText('tei', markByRule(KANRIPO));
  expect(tei).toMatch(/<div>\n<head>白沙記卷一<\/head>\n<byline>.*<\/byline>\n<div>\n<head>渡口/);
  expect(tei).toContain('渡名<pb n="001-1b"/>也<pc resp="#caesura" cert="0.90">。</pc></note>渡口');
  expect(tei).toContain('<g n="KR0001">□</g>');
  // Read back, it is the same edition.
  expect(outline(bare(tei))).toEqual(outline(markByRule(KANRIPO)));
});

test('CBETA’s markers rank its headings, and its verse loses its padding', () => {
  const lines = [
    'N##No. 1',
    'J##白沙經',
    'A##某　甲',
    'Q#1渡口品',
    'P##舟子言(二合)[已>己]。',
    'S##　白沙水闊，　　渡口風急。',
    's##　舟子不行，　　客亦不去。',
  ];
  const source = lines.map((line, index) => `X01n0001_p0001a0${index + 1}${line}\n`).join('');
  expect(outline(bare(source))).toEqual([
    'label No. 1',
    'heading1 白沙經',
    'byline 某　甲',
    'heading2 渡口品',
    'paragraph 舟子言（二合）己。',
    'verse 白沙水闊，渡口風急。/舟子不行，客亦不去。',
  ]);
});

test.each([
  [
    'a note alone on its line',
    '學而時習之不亦說乎\n〈此言學之樂也〉\n有朋自遠方來不亦樂乎',
    ['paragraph', 'commentary', 'paragraph'],
  ],
  ['a caption', '學而時習之不亦說乎\n【疏】此章勸人學為君子也', ['paragraph', 'paragraph']],
  [
    'a note at the head of a TEI paragraph',
    '<TEI><text><body><p>學而時習之</p><p><note>此言學也</note>有朋自遠方來</p></body></text></TEI>',
    ['paragraph', 'paragraph'],
  ],
])('%s stays in its own paragraph', (_, source, kinds) => {
  const blocks = outline(bare(source));
  expect(blocks.map((block) => block.split(' ')[0])).toEqual(kinds);
  expect(blocks[1]).toMatch(/^\w+ (?:（此言|【疏】此)/);
});

test('a footnote keeps its number', () => {
  const marked = { ...bare('學而時習之[^1]不亦說乎\n[^1]: 習者數飛也'), reading: { format: 'word' } };
  expect(writeText('text', marked)).toBe('學而時習之[1]不亦說乎\n[1]習者數飛也\n');
});

const RUN_ON = '渡口記客題壁曰白沙水闊風急也舟子終夜不行也題畢而去之乃止';
test.each([
  [
    [['heading', '渡口記']],
    ['heading1 渡口記', 'paragraph 客題壁曰：「白沙水闊風急也。舟子終夜不行也。題畢而去之，乃止。」'],
  ],
  [
    [['verse', '白沙水闊風急也舟子終夜不行也']],
    ['paragraph 渡口記客題壁曰。', 'verse 白沙水闊風急也。/舟子終夜不行也。', 'paragraph 題畢而去之，乃止。'],
  ],
  [
    [
      ['heading', '渡口'],
      ['byline', '記客'],
      ['note', '曰白沙水闊風急也舟子終夜不行也'],
    ],
    [
      'heading1 渡口',
      'byline 記客',
      'paragraph 題壁（曰：「白沙水闊風急也。舟子終夜不行也。」）題畢而去之，乃止。',
    ],
  ],
])('a selection is what a person rules it to be: %j', (rulings, blocks) => {
  const decisions = rulings.map(([kind, words]) => ruled(RUN_ON, kind, words));
  expect(outline(markByRule(RUN_ON, {}, decisions))).toEqual(blocks);
});

test('classic, commentary and subcommentary are parted by two notes and a paragraph', () => {
  const source = '學而時習之時者以時誦習也正義云此章勸人學也有朋自遠方來';
  const decisions = [
    ruled(source, 'note', '時者以時誦習也'),
    ruled(source, 'note', '正義云此章勸人學也'),
    endAfter(source, '誦習也'),
    endAfter(source, '人學也'),
  ];
  expect(outline(markByRule(source, {}, decisions))).toEqual([
    'paragraph 學而時習之。（時者以時誦習也。）',
    'commentary （正義云此章勸人學也。）',
    'paragraph 有朋自遠方來。',
  ]);
});

test('a guess is overruled: a note or verse made prose, lines made verse, paragraphs joined', () => {
  const source = '舟子〈姓陳氏〉不行\n\n白沙水闊急\n渡口夜無人\n\n客去\n又來問渡';
  const after = (...decisions) => outline({ ...bare(source), decisions });
  expect(after(ruled(source, 'prose', '姓陳氏'))[0]).toMatch(/^\w+ 舟子姓陳氏不行$/);
  expect(after(ruled(source, 'verse', '舟子〈姓陳氏〉不行'))[0]).toBe('verse 舟子（姓陳氏）不行');
  expect(after(ruled(source, 'prose', '白沙水闊急\n渡口夜無人'))).toContain('paragraph 白沙水闊急渡口夜無人');
  expect(after(ruled(source, 'verse', '客去\n又來問渡')).at(-1)).toBe('verse 客去/又來問渡');
  expect(after(endAfter(source, '客去', false)).at(-1)).toBe('paragraph 客去又來問渡');
});

test('a proposed paragraph begins after the notes on its last sentence', () => {
  const source = '舟子不行。〈畏風也。〉客去。';
  expect(outline(bare(source, { paragraphEnds: [{ offset: 5 }] }))).toEqual([
    'paragraph 舟子不行。（畏風也。）',
    'paragraph 客去。',
  ]);
});

test('TEI’s names are found with their kinds', () => {
  const source =
    '<TEI><text><body><p><persName><surname>王</surname>維</persName>居<name type="place">輞川</name>於<name>唐</name><w>之世</w></p></body></text></TEI>';
  const [{ names }] = readSource(source, 'lzh').passages;
  expect(names.map(({ from, to, kind }) => kind + source.slice(from, to).replace(/<.*?>/g, ''))).toEqual([
    'person王維',
    'place輞川',
    'other唐',
  ]);
});

const NAMED = '唐王維讀《莊子》〈周書也〉';
const named = (typesetting) => ({
  ...bare(NAMED, {
    names: ['唐', '王維', '周'].map((words) => ({ ...placeOf(NAMED, words), kind: 'person', confidence: 1 })),
  }),
  reading: { angleBrackets: 'notes' },
  typesetting,
});
async function wordRuns(typesetting) {
  const xml = partOf((await exportFile('docx', named(typesetting), { name: 'a' })).bytes);
  const runs = Array.from(
    xml.matchAll(/<w:r><w:rPr>(?:<w:rStyle w:val="(\w+)")?.*?<w:t .*?>(.*?)</g),
    ([, style, text]) => (style ? `${style}:${text}` : text),
  );
  return { xml, runs };
}

test('Word draws names, titles and notes as chosen, with a gap between two lines', async () => {
  expect((await wordRuns({})).runs).toEqual([
    'Name:唐',
    '\u2009',
    'Name:王維',
    '讀《莊子》',
    'NoteName:周',
    'Note:書也',
  ]);
  const { xml, runs } = await wordRuns({
    names: false,
    titles: 'wavy',
    notes: 'double',
    direction: 'columns',
  });
  expect(runs).toEqual(['唐王維讀', 'WorkTitle:莊子', 'Note:周書也']);
  expect(xml).toMatch(/w:combine="1".*<w:textDirection w:val="tbRl"/);
  expect((await wordRuns({ notes: 'brackets', names: false })).runs.at(-1)).toBe('Note:（周書也）');
});

test('HTML draws them too', () => {
  expect(writeText('html', named({ titles: 'wavy' }))).toContain(
    '<u class="name person">唐</u><u class="name person abuts">王維</u>讀<cite class="title">莊子</cite><small',
  );
});

test('a text stays text in a page, whatever it holds', () => {
  const source =
    '<TEI><text><body><head>山&lt;/style&gt;"}&lt;script&gt;</head><pb n="&quot;&gt;&lt;b"/><p>水&lt;img&gt;</p></body></text></TEI>';
  const html = writeText('html', { ...bare(source), typesetting: { pages: true } });
  expect(html.match(/<\/style|<script|<img|<b\b/g)).toEqual(['</style']);
  expect(/@top-center \{ content: "([^"]*)";/.exec(html)[1]).toMatch(/^山(?:\\[\da-f]+ )+$/);
});

test('a book on one line is given to the browser in blocks that end with a sentence', () => {
  const html = writeText('html', markByRule('山之高也水之深也'.repeat(2000)));
  const blocks = Array.from(html.matchAll(/<p class="paragraph.*?>(.*?)<\/p>/g), ([, text]) => text);
  expect(blocks.join('')).toBe('山之，高也。水之，深也。'.repeat(2000));
  expect(blocks.every((block) => block.length < 3100 && block.endsWith('。'))).toBe(true);
});

test('Urdu is unwrapped, and set from right to left', () => {
  const marked = {
    ...bare('وہ کل بازار گیا تھا اور اس نے\nوہاں سے کتاب خریدی۔', {}, 'ur'),
    reading: { hardWrap: true },
  };
  expect(writeText('text', marked)).toBe('وہ کل بازار گیا تھا اور اس نے وہاں سے کتاب خریدی۔\n');
  expect(writeText('html', marked)).toContain('lang="ur" dir="rtl"');
});

test('a spreadsheet takes every cell as it is', () => {
  expect(spreadsheetOf([['=1+1', '＠王', '1-2', '王,維', 3]])).toBe(
    `\uFEFF"'=1+1","'＠王","'1-2","王,維",3\r\n`,
  );
});
