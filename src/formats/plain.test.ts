import { describe, expect, it } from 'vitest';
import { readSource } from './index.ts';
import { passagesOf } from './testing/stand-in.ts';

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
      'verse 山高雲自起',
      'verse 水遠月同流',
      'heading 西山',
      PROSE,
    ]);
    expect(readSource(source, 'lzh').landmarks).toEqual([{ kind: 'juan', label: '山水志卷一', offset: 0 }]);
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
