import { describe, expect, it } from 'vitest';
import { editionOf } from '../../formats/edition/of-marked.ts';
import { segmentedFrom } from '../../engine/analysis.ts';
import { apartFromProse, engine, FULL, kanripo, outline, POEM, tei } from './editions.test-support.ts';

describe('headings', () => {
  it.each(['山水志卷苐一', '山水志巻苐十一', '山&KR0008;志卷苐十之下', '山水志&KR0034;第三'])(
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
