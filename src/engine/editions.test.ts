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

describe('blanks that are no loss', () => {
  const withBlanks = (column, ...others) =>
    written(kanripo(FULL, column.replaceAll('_', '\u3000'), ...others));

  it.each([
    '有司以其事具聞__上嘉之遣使者至其地而問',
    '其地多魚故名也__東有大山居人取木以為屋',
    '廣山縣__有閣道三十里至險居人取木以為屋',
  ])('invents no lost text in %s', async (column) => expect(await withBlanks(column)).not.toContain('□'));

  it('shows the blanks of a short last column, and of a badly damaged one', async () => {
    expect(await withBlanks('獵___之屬皆出')).toContain('□□□');
    expect((await withBlanks('碑云君諱__字伯__南陽人少孝__聞於州郡', FULL)).match(/□/g)).toHaveLength(6);
  });

  it('takes two blanks for a division only in a book that divides with one', async () => {
    const column = '將軍引兵至城下斬其首__魏王復引兵而西征';
    const divided = Array(3).fill('東山多木其下有水水中多魚\u3000居人取以為食歲');
    expect(await withBlanks(column)).toContain('□□');
    expect(await withBlanks(column, ...divided)).not.toContain('□');
  });
});

describe('lists and closing lines in a woodblock', () => {
  const kindsOf = async (...columns) =>
    (
      await outline(
        kanripo(
          FULL,
          FULL,
          '則獻於官',
          ...columns.map((each) => each.replaceAll('_', '\u3000')),
          FULL,
          FULL,
          '則獻於官',
        ),
      )
    )
      .slice(1, -1)
      .map((block) => block.split(' ')[0]);

  it('takes a register of persons for entries', async () => {
    const register = [
      '太守張甲字伯元',
      '高士王乙',
      '孝廉李丙字仲文',
      '趙丁妻何氏',
      '處士陳戊',
      '博士周己字叔明',
    ].map((name) => `${name}(東山/人也)`);
    expect(await kindsOf(...register.toSpliced(2, 0, '縣令吳庚'))).toEqual(Array(7).fill('entry'));
  });

  it('takes short lines that are set in alike for a list under its title', async () => {
    expect(await kindsOf('_義解一', '__張士行一', '__王孝二', '__李僧淵三')).toEqual([
      'heading2',
      'entry',
      'entry',
      'entry',
    ]);
  });

  it('closes a juan whose opening title also names its chapter', async () => {
    expect(await kindsOf('山水志卷十中_東山士女', FULL, '則獻於官', '山水志卷十中')).toEqual([
      'heading1',
      'paragraph',
      'label',
    ]);
  });

  it('takes a name that a count of persons follows for an entry', async () => {
    expect(await kindsOf('東山太守張甲', '___右一人東山人士')).toEqual(['entry', 'entry']);
  });

  it('takes titles of two ranks with no text under them for entries', async () => {
    const pairs = ['東', '西南', '大長秋'].flatMap((side) => [
      `___${side}山太守張甲字元`,
      `____${side}穆穆其德`,
    ]);
    expect(await kindsOf(...pairs, '___北山太守王乙')).toEqual(Array(7).fill('entry'));
  });

  it.each([
    ['述東山志苐一', 'entry'],
    ['___凡三十人', 'entry'],
    ['___節士四人_烈女七人', 'entry'],
    ['述而第七', 'heading2'],
    ['山水志卷十中_東山士女', 'heading1'],
    ['山水志弟十二巻', 'heading1'],
  ])('takes %s for %s', async (line, kind) => expect(await kindsOf(line)).toEqual([kind]));

  it('runs no titles together where they outnumber the full columns', async () => {
    const titles = [
      '山集目錄',
      '\u3000卷一',
      '\u3000\u3000古賦三首',
      '\u3000\u3000古詩二十首',
      '\u3000卷二',
      '\u3000\u3000律詩五十首',
      '山集卷一',
      '\u3000\u3000東山賦',
    ];
    expect(await apartFromProse(kanripo(...titles, FULL, '則獻於官'))).toHaveLength(titles.length);
  });
});

describe('nothing but the book', () => {
  it.each([
    [kanripo('東山多木[[KR9z0001:001-1a]]其下有水'), '東山多木其下有水'],
    ['東山多木{{unheard of|甲=其下}}有水', '東山多木其下有水'],
    ['東山多木-{zh-hans:后;zh-hant:後}-有水', '東山多木後有水'],
    ['| 山 | 木 |\n|---|---|\n| 東山 | 松 |\n', '山木東山松'],
    [`![圖](data:image/png;base64,${'A'.repeat(9000)})\n\n東山多木`, '東山多木'],
    [
      tei(
        '<p>東山多<g ref="#a">?</g></p>',
        '<charDecl><char xml:id="a"><mapping>木</mapping></char></charDecl>',
      ),
      '東山多木',
    ],
  ])('gives only the words of source %#', async (source, words) => {
    expect((await written(source)).replace(/[，。、《》\n]/g, '')).toBe(words);
  });

  it.each(['〈⿰魚昔〉', '＜犭軍＞', '（氵此）'])('takes %s for one character', async (character) => {
    expect(await written(`其山多木其水多${character}其民取以為食`)).toContain(`多${character}`);
  });

  it('opens no section at a stage direction or a list label, and adds no stop to a lost page', async () => {
    const body = `<stage>末上</stage><p>${FULL}</p><gap quantity="1" unit="page"/><list><label>一</label><item>${FULL}</item></list>`;
    expect(await apartFromProse(tei(body))).toEqual(['entry 末上', 'entry 〔闕一頁〕', 'entry 一']);
  });

  it('keeps a tagged title that lies within a link', async () => {
    expect(await written(tei('<p>其後門人輯為<ref><title>如是而已</title></ref>。</p>'))).toContain(
      '《如是而已》',
    );
  });

  it('drops the brackets of a tagged title that a person has taken away', async () => {
    const source = tei('<p>先生所著有<title>山中答問</title>二卷。</p>');
    const marked = await markSource(engine, source, { clean: true });
    const bare = { ...marked, segmentation: { ...marked.segmentation, pairs: [] } };
    const span = { from: source.lastIndexOf('<title>'), to: source.indexOf('二卷') };
    const decisions = [{ type: 'pair', kind: 'title', ...span, present: false }];
    expect(writeText('text', bare)).toContain('有《山中答問》二');
    expect(writeText('text', { ...bare, decisions })).toContain('有山中答問二');
  });
});
