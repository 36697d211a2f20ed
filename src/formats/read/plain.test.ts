import { describe, expect, it } from 'vitest';
import { readSource, writeText } from '../index.ts';
import { markByRule, passagesOf } from '../testing/stand-in.ts';

const PROSE = '東山多木其下有水水中多魚居人取以為食歲終則獻於官官給其直而遣歸';
const wrap = (text, width) => text.match(new RegExp(`.{1,${width}}`, 'gu')).join('\n');

describe('paragraphs', () => {
  it('are read across a hard wrap, unless the reader says otherwise', () => {
    expect(passagesOf(wrap(PROSE, 12))).toEqual([PROSE]);
    expect(passagesOf(wrap(PROSE, 12), { hardWrap: false })).toHaveLength(3);
    expect(passagesOf('東山多木其下有水水中多魚\n居人取', { hardWrap: true })).toEqual([
      '東山多木其下有水水中多魚居人取',
    ]);
  });

  it.each([
    ['a blank line', `${wrap(PROSE.slice(0, 24), 12)}\n\n${wrap(PROSE, 12)}`, 24],
    ['a short line', `${wrap(PROSE, 12)}\n${wrap(PROSE, 12)}`, PROSE.length],
    ['an indented line', `${wrap(PROSE.slice(0, 24), 12)}\n${wrap(`\u3000\u3000${PROSE}`, 12)}`, 24],
  ])('are parted by %s', (_, source, length) => {
    expect(passagesOf(source)).toEqual([PROSE.slice(0, length), PROSE]);
  });

  it('are read across the uneven lines of OCR, and across a page number', () => {
    const lines = [
      '東山多木其下有水水中多魚',
      '居人取以為食歲終則獻於',
      '- 12 -',
      '官官給其直而遣歸西山多石其',
      '上無草木行者苦渴往往而死',
      '故少人跡',
    ];
    expect(passagesOf(lines.join('\n'))).toEqual([lines.join('').replace('- 12 -', '')]);
  });

  it.each([
    [[PROSE, PROSE.slice(5, 20), PROSE.slice(3)]],
    [['子曰山高而水長木茂而鳥集', '子曰水深而魚聚草盛而獸肥', '子曰人和而政通歲豐而民樂']],
    [['山高水長，木茂鳥集。', '水深魚聚，草盛獸肥。', '人和政通，歲豐民樂。']],
    [[PROSE, '王從其言']],
    [['卷一']],
  ])('one to a line are not taken for a wrap or for headings: %j', (lines) => {
    expect(passagesOf(lines.join('\n'))).toEqual(lines);
  });

  it('leave headings and verse as they are', () => {
    const source = `山水志卷一\n東山\n${wrap(PROSE, 12)}\n山高雲自起\n水遠月同流\n== 西山 ==\n${wrap(PROSE, 12)}`;
    expect(passagesOf(source)).toEqual([
      'heading 山水志卷一',
      'heading 東山',
      PROSE,
      'verse 山高雲自起\n水遠月同流',
      'heading 西山',
      PROSE,
    ]);
    expect(readSource(source, 'lzh').landmarks).toEqual([{ kind: 'juan', label: '山水志卷一', offset: 0 }]);
  });
});

describe('a page', () => {
  const [first, second, third] = wrap(PROSE, 12).split('\n');

  it.each(['\n\n12\n\n', '\n\f\n', '\n\n— 12 —\n\f', '\n\f12\n\n', '\n\n第十二頁\n\n\n', '\n[12]\n'])(
    'is read across the page break %j',
    (gap) => expect(passagesOf(`${first}\n${first}\n${second}${gap}${third}`)).toEqual([first + PROSE]),
  );

  it('is read across double spacing, where two blank lines part paragraphs', () => {
    const spaced = [first, first, second, third].join('\r\n\r\n');
    expect(passagesOf(`${spaced}\r\n\r\n\r\n${spaced}`)).toEqual([first + PROSE, first + PROSE]);
    expect(passagesOf(spaced, { hardWrap: false })).toHaveLength(4);
    expect(passagesOf([first, second, third].join('\n\n'), { hardWrap: true })).toEqual([PROSE]);
  });

  it('has its stray tags hidden', () => {
    expect(passagesOf('東山<b title="木也">多木</b>其下有水<br>水中多魚居人取以為食')).toEqual([
      '東山多木其下有水',
      '水中多魚居人取以為食',
    ]);
  });
});

describe('a line between paragraphs', () => {
  const roleOf = (line) => readSource(`${PROSE}\n${line}\n${PROSE.slice(4)}`, 'lzh').passages[1].role;

  it.each([
    '山水志卷之二東山第二凡二十四章',
    '雍也第六',
    '◎東山之木可以為舟',
    '漢鄭氏注',
    '唐·王某',
    '作者：王某',
    '翰林學士朝散大夫行尚書吏部郎中知制誥上柱國賜紫金魚袋臣王某奉敕撰',
  ])('is a heading if it is %s', (line) => expect(roleOf(line)).toBe('heading'));

  it.each(['遂作東山記', '王某卒', '以王某為翰林學士兼侍讀尚書吏部郎中知制誥'])(
    'is an entry if it is %s',
    (line) => expect(roleOf(line)).toBe('prose'),
  );

  it('is an entry on the first line too, if it is worded as one', () => {
    expect(passagesOf(`夏四月\n${PROSE}`)).toEqual(['夏四月', PROSE]);
    expect(passagesOf(`東山\n王某\n${PROSE}`)).toEqual(['heading 東山', 'heading 王某', PROSE]);
  });
});

describe('a poem', () => {
  const LINES = ['山高雲自起', '水遠月同流', '天寒人獨立', '日暮鳥歸林'];
  const POEM = `verse ${LINES.join('\n')}`;

  it.each(['\n', '\r\n', '\n\n'])(
    'is one passage under its title and author, with lines parted by %j',
    (end) => {
      expect(passagesOf(['秋日', '王某', ...LINES].join(end))).toEqual([
        'heading 秋日',
        'heading 王某',
        POEM,
      ]);
    },
  );

  it('is told from a title as long as its lines', () => {
    expect(passagesOf(['秋日登東山', ...LINES].join('\n'))).toEqual(['heading 秋日登東山', POEM]);
  });

  it('keeps a line that is out of metre', () => {
    const lines = ['君不見東山之木高千尺', ...LINES.slice(1)].join('\n');
    expect(passagesOf(lines)).toEqual([`verse ${lines}`]);
  });

  it('may have a couplet to a line', () => {
    const couplets = `${LINES[0]}${LINES[1]}\n${LINES[2]}${LINES[3]}`;
    expect(passagesOf(couplets)).toEqual([`verse ${couplets}`]);
  });

  it('has no line ends in its sentences', () => {
    expect(writeText('sentences', markByRule(LINES.join('\n')))).toBe(`${LINES.join('')}。\n`);
  });
});

describe('white space', () => {
  it.each([
    '臣等伏讀　聖諭不勝感激',
    '臣等伏讀\n聖諭不勝感激',
    '臣 等 伏 讀 聖 諭 不 勝 感 激',
    '\uFEFF　　臣等伏\u200B讀聖諭不勝感激 ',
  ])('that is layout is not shown to the model: %j', (source) =>
    expect(passagesOf(source)).toEqual(['臣等伏讀聖諭不勝感激']),
  );

  it('before a raised honorific, and after its line, parts no paragraph', () => {
    const lines = [
      '　　臣等伏查東山之木歲供',
      '　　官用者凡三千株今奉',
      '聖諭悉予蠲免居人感激無不',
      '　　流涕臣等謹繕摺具奏伏',
      '　　候指示',
    ];
    expect(passagesOf(lines.join('\n'), { hardWrap: true })).toEqual([lines.join('').replaceAll('　', '')]);
  });

  it('that stands for breaks is', () => {
    expect(passagesOf('東山多木 上有泉 天旱不竭')).toEqual(['東山多木 上有泉 天旱不竭']);
  });
});

describe('notes', () => {
  it('are passages of their own, even over several paragraphs, while the main text runs on', () => {
    expect(passagesOf('東山多木〈木謂松柏也\n\n一本作竹也〉其下有水（水名未詳）')).toEqual([
      '東山多木其下有水',
      'note 木謂松柏也',
      'note 一本作竹也',
      'note 水名未詳',
    ]);
  });

  it('are told from titles, and the reader can say which', () => {
    const source = '讀〈山木〉，而後知之。';
    expect(passagesOf(source)).toEqual([source]);
    expect(passagesOf(source, { angleBrackets: 'notes' })).toEqual(['讀，而後知之。', 'note 山木']);
    expect(passagesOf('讀〈山木〉而後知之', { angleBrackets: 'titles' })).toEqual(['讀〈山木〉而後知之']);
    expect(passagesOf('見《莊子〈山木〉》篇')).toEqual(['見《莊子〈山木〉》篇']);
  });

  it('may be in 【】 or 〔〕, but a gloss or a composed character is no note', () => {
    expect(passagesOf('東山【山名】多木〔松柏也〕其下〔有〕水（二合）〔氵＋此〕')).toEqual([
      '東山多木其下〔有〕水（二合）〔氵＋此〕',
      'note 山名',
      'note 松柏也',
    ]);
  });

  it('need both brackets', () => {
    expect(passagesOf('東山多木〈其下有水')).toEqual(['東山多木〈其下有水']);
  });
});

describe('Urdu', () => {
  const read = (lines) => passagesOf(lines.join('\r\n'), {}, 'ur');

  it('reads a wrap as a space', () => {
    const lines = [
      'صبح سویرے ہم سب گھر سے نکلے اور دوپہر تک',
      'گاؤں پہنچ گئے۔ وہاں چچا ہمارا انتظار کر رہے',
      'تھے۔',
    ];
    expect(read(lines)).toEqual([lines.join(' ')]);
  });

  it('knows a headline by its place', () => {
    const [headline, body] = ['شہر میں کل سے اسکول کھل جائیں گے', 'لاہور (نامہ نگار) چھٹیاں ختم ہو گئی ہیں۔'];
    expect(read([headline, body, '', headline, body, '', headline])).toEqual([
      `heading ${headline}`,
      body,
      `heading ${headline}`,
      body,
      headline,
    ]);
  });

  it('knows verse and list items, and leaves a lone line as prose', () => {
    expect(
      read([
        'شام ڈھلی تو چراغ جلنے لگے',
        'ہم بھی اپنے نگر کو چلنے لگے',
        '',
        '• آٹا اور چینی',
        '',
        'وہ گھر چلا گیا',
      ]),
    ).toEqual([
      'verse شام ڈھلی تو چراغ جلنے لگے',
      'verse ہم بھی اپنے نگر کو چلنے لگے',
      'heading آٹا اور چینی',
      'وہ گھر چلا گیا',
    ]);
  });
});
