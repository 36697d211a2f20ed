// The habits of real files, through the shipped draft network.
import { describe, expect, it } from 'vitest';
import { markSource } from './library/mark.ts';
import { segmentedFrom } from './analysis.ts';
import { createEngine } from './node/engine.ts';
import { checkXml } from '../formats/xml/check.ts';
import { writeText } from '../formats/write.ts';
import { editionOf } from '../formats/edition/of-marked.ts';
import { lineText } from '../formats/edition/text.ts';

const engine = createEngine({ quick: true });
const written = async (source, output = 'text', options = {}) =>
  writeText(output, await markSource(engine, source, { clean: true, ...options }));
/** Each block as its kind and its first line. */
const outline = async (source) =>
  editionOf(await markSource(engine, source, {})).blocks.map(
    ({ kind, level = '', lines }) => `${kind}${level} ${lineText(lines[0])}`,
  );
const apartFromProse = async (source) =>
  (await outline(source)).filter((block) => !block.startsWith('paragraph'));

const kanripo = (...columns) =>
  `# -*- mode: mandoku-view; -*-\n${columns.map((each) => `${each}¶\n`).join('')}`;
const tei = (body, header = '') =>
  `<TEI xmlns="http://www.tei-c.org/ns/1.0" xmlns:cb="urn:cb"><teiHeader><fileDesc><titleStmt><title>試本</title></titleStmt></fileDesc>${header}</teiHeader><text><body>${body}</body></text></TEI>`;
const FULL = '東山多木其下有水水中多魚居人取以為食歲終';
const POEM = '白日依山盡黃河入海流欲窮千里目更上一層樓';

describe('what is lost', () => {
  it('shows a lost page, and ends no sentence at it', async () => {
    const source = kanripo(FULL, '其後數年大軍進至').concat('# page missing\n', '郡治在水之陽也¶\n');
    expect(await written(source)).toMatch(/進至\n〔闕一頁〕\n郡/);
    expect(await written(source, 'tei')).toContain('<gap quantity="1" unit="pages">');
  });

  it('shows blank squares, and takes a single one for no comma', async () => {
    const edition = await written(
      kanripo(FULL, '則獻於官太守\u3000\u3000\u3000遣使者至其地而問之', FULL, '子曰學而時\u3000之不亦說乎'),
    );
    expect(edition).toContain('□□□');
    expect(edition).toContain('時\u3000之');
  });

  it.each([
    ['quantity="4" unit="chars"', '□□□□'],
    ['extent="2 characters"', '□□'],
    ['quantity="12" unit="lines"', '〔闕十二行〕'],
    ['quantity="217" unit="chars"', '〔闕二一七字〕'],
    ['quantity="4" unit="cm"', '□'],
  ])('shows a gap of %s', async (size, shown) => {
    expect((await written(tei(`<p>其銘曰維<gap ${size}/>永保用之</p>`))).replace(/[，。：「」]/g, '')).toBe(
      `其銘曰維${shown}永保用之\n`,
    );
  });
});

describe('headings', () => {
  it.each(['山水志卷苐一', '山水志巻苐十一', '山&KR0038;志卷苐十之下', '山水志&KR0001;第三'])(
    'opens and closes a juan with %s',
    async (title) => {
      const shown = title.replace(/&\w+;/, '□');
      expect(await apartFromProse(kanripo(title, FULL, FULL, FULL, title))).toEqual([
        `heading1 ${shown}`,
        `label ${shown}`,
      ]);
    },
  );

  it.each([
    ['an outline', kanripo('  * 東山一', '  * 西山二', '', FULL), ['東山一', '西山二']],
    [
      'titles abreast',
      kanripo('\u3000\u3000東山\u3000\u3000西山\u3000\u3000南山', '\u3000\u3000北山', FULL, FULL),
      ['東山\u3000西山\u3000南山', '北山'],
    ],
    [
      'numbered chapters',
      `東山第一\n西山第二\n南山第三\n\n${FULL}也\n`,
      ['東山第一', '西山第二', '南山第三'],
    ],
    [
      'counties',
      kanripo(FULL, '則獻於官', '東鄉縣\u3000西鄉縣', '南鄉縣有鐵官', FULL, FULL),
      ['東鄉縣\u3000西鄉縣'],
    ],
    [
      'a list and a speaker',
      tei(
        `<list><head>二事</head><item>一者布施</item></list><sp><speaker>弟子</speaker><p>${FULL}</p></sp>`,
      ),
      ['二事', '一者布施', '弟子'],
    ],
    ['a table', '| 東山 | 西山 |\n|-|-|\n\n[山](a.md)多木其下有水也', ['東山', '西山']],
  ])('makes entries of %s, with no stop', async (_, source, entries) => {
    expect(await apartFromProse(source)).toEqual(entries.map((entry) => `entry ${entry}`));
  });

  it('ends a list of contents where the book begins', async () => {
    expect(await apartFromProse(`目錄\n東山記\n遊西山\n東山記\n${FULL}也\n`)).toEqual([
      'heading1 目錄',
      'entry 東山記',
      'entry 遊西山',
      'heading2 東山記',
    ]);
  });

  it.each([
    `登樓\n${POEM}\n\n九月九日與諸弟登樓\n${POEM}\n`,
    `登樓\n${POEM}\n九月九日與諸弟登樓\n${POEM}\n`,
    kanripo('\u3000\u3000登樓', POEM, '\u3000\u3000九月九日與諸弟登樓', POEM),
  ])("finds an anthology's titles, and sets its poems in couplets", async (source) => {
    const verse = 'verse 白日依山盡，黃河入海流。';
    expect(await outline(source)).toEqual(['heading1 登樓', verse, 'heading2 九月九日與諸弟登樓', verse]);
  });

  it('leaves a poem as prose where a person has ruled it so', async () => {
    const decisions = [{ type: 'structure', kind: 'prose', from: 0, to: POEM.length }];
    const marked = { ...segmentedFrom(await engine.analyse({ source: POEM, decisions })), decisions };
    expect(editionOf(marked).blocks.map(({ kind }) => kind)).toEqual(['paragraph']);
  });
});

describe('TEI', () => {
  it.each(['（二合）', '<note place="inline">二合</note>', '<cb:sg>二合</cb:sg>'])(
    'puts a mark after the gloss %s',
    async (gloss) => {
      expect(await written(tei(`<p>即說咒曰唵嚩日囉${gloss}</p>`))).toMatch(/囉（二合）[。」]+\n$/);
    },
  );

  it("keeps a person's mark that stands before a gloss", async () => {
    const source = tei('<p>唵嚩日囉<note>二合</note>馱都</p>');
    const decisions = [{ type: 'gap', offset: source.indexOf('<note>'), mark: '！' }];
    expect(writeText('text', segmentedFrom(await engine.analyse({ source, decisions })))).toContain(
      '囉！<note>',
    );
  });

  it('gives a tagged title one pair of brackets', async () => {
    const body =
      '<p>先生著<title>學而<lb/>不思</title>，又注《<title>老子</title>》、<title>《易》</title>。</p><p>孔子作<title>春秋</title>而亂臣賊子懼</p>';
    expect((await written(tei(body))).match(/《+[^》]*》+/g)).toEqual([
      '《學而不思》',
      '《老子》',
      '《易》',
      '《春秋》',
    ]);
  });

  it('keeps a footnote as its editor wrote it', async () => {
    expect(await written(tei('<p>東山多木<note place="foot">見本傳其說不同</note>其下有水</p>'))).toContain(
      '（見本傳其說不同）',
    );
  });

  it.each([
    ['<mapping type="PUA">U+F0001</mapping><mapping type="normal_unicode">U+737C</mapping>', '獼'],
    ['<mapping type="standard">猕</mapping><mapping type="unicode">U+737C</mapping>', '獼'],
    ['<charProp><localName>composition</localName><value>[犭*彌]</value></charProp>', '[犭*彌]'],
    ['<mapping type="PUA">U+F0001</mapping>', '□'],
  ])('prints a private-use character declared by %s', async (declaration, shown) => {
    const header = `<charDecl><char xml:id="a">${declaration}</char></charDecl>`;
    expect(await written(tei('<p>山中多<g ref="#a">\u{F0001}</g>猴</p>', header))).toContain(`${shown}猴`);
  });

  it('keeps the header, with its namespaces and ids', async () => {
    const source = tei(
      `<p>${FULL}</p>`,
      '<availability xml:id="caesura" cb:n="1"><p>Keep &terms; this.</p></availability>',
    );
    const edition = await written(source, 'tei');
    checkXml(edition);
    expect(edition).toMatch(
      /<teiHeader xmlns:cb="urn:cb">.*xml:id="caesura2".*Keep &amp;terms; this[^]*resp="#caesura2"/,
    );
    expect(await written(source, 'html')).toContain('name="dcterms.rights" content="Keep');
  });
});

it.each([
  '東山多木，其下有（火）〔水〕，水中多（鳥獸）〔魚鱉〕，居人取〔以為〕食。\n',
  '東山多木‧其下有水焉水多魚‧居人取以為食‧\n',
  '東山多木\u{16FE2}其下有水\u{16FE2}居人取以為食\u{16FE2}\n',
])('prints the finished text %s as it is, all in one size', async (source) => {
  expect(await written(source)).toBe(source);
  expect(await written(source, 'html')).not.toContain('<small');
});

it.each(['〈氵＋此〉', '<氵+此>', '《氵＋此》', '〖上合下廾〗'])(
  'reads %s as one character',
  async (character) => {
    expect(await written(`其水出${character}山而東流注于海`)).toContain(character);
  },
);

it('turns curly quotes in columns, and draws a wavy line for 〈 〉', async () => {
  const source = '子曰：“吾讀〈關雎〉、《詩》，曰‘善’。”';
  const page = await written(source, 'html', { direction: 'columns', titles: 'wavy', names: false });
  expect(page).toContain(
    '子曰：「吾讀<cite class="title">關雎</cite>、<cite class="title">詩</cite>，曰『善』。」',
  );
  expect(await written(source, 'html')).toContain('“');
});

it.each([
  ['markdown', `![](data:image/png;base64,${'QUJD'.repeat(30_000)})\n\n${FULL}`],
  ['markdown', `\`\`\`\n${'some code\n'.repeat(10_000)}\`\`\`\n\n${FULL}`],
  ['xml', `<!-- ${'یہ متن نہیں ہے '.repeat(10_000)} --><doc><p>${FULL}</p></doc>`],
])('tells the language of %s from its prose', async (from, source) => {
  expect((await markSource(engine, source, { from })).language).toBe('lzh');
});

it('makes a note of commentary between {{*s}} and {{*e}}', async () => {
  expect(await written('東山多木{{*s}}木謂松柏也{{*e}}其下有水', 'text', { from: 'wikitext' })).toMatch(
    /（木.*也。）其下/,
  );
});

it('ends with a colon the words that introduce a quotation set apart', async () => {
  const source = '其年冬十月乃下書曰\n{{quote|朕以不德少遭愍凶}}\n* 自京赴奉先縣詠懷五百字詩';
  expect(await written(source, 'text', { from: 'wikitext' })).toMatch(
    /曰：\n朕.*\n自京赴奉先縣詠懷五百字詩\n$/,
  );
});
