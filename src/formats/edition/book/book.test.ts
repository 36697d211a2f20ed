import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import {
  bookEdition,
  bookOfFiles,
  exportBook,
  exportFile,
  inBookOrder,
  openFile,
  partOf,
} from '../../index.ts';
import { pageNumbersIn, SAMPLE_DETAILS, sampleJuan, sampleParts } from '../../testing/sample-book.ts';
import { markByRule } from '../../testing/stand-in.ts';
import { partOf as wordPart } from '../../testing/word-file.ts';
import { checkXml } from '../../xml/check.ts';
import { editionText } from '../text.ts';
import { EDITION_FORMATS, TYPESETTINGS } from '../typesetting.ts';
import { breakLines } from './break-lines.ts';
import { layOut, PAPER } from './lay-out.ts';
import { printedBook } from './printed.ts';

const parts = sampleParts();
const INDEXED = { index: 'strokes', trim: '32k' };
const untagged = (markup) => markup.replace(/<[^>]*>/g, '');
const written = async (output, details = SAMPLE_DETAILS) => {
  const { bytes } = await exportBook(output, details, parts, INDEXED);
  return output === 'docx' ? wordPart(bytes) : new TextDecoder().decode(bytes);
};
const kanripo = (...columns) =>
  markByRule(columns.map((each) => `${each}¶\n`).join(''), { format: 'kanripo' });
const FULL = '東山多木其下有水水中多魚居人取以為食歲終';

describe('the files of a book', () => {
  it.each([
    [['2.txt', '10.txt', '100.txt']],
    [
      [
        '卷首.txt',
        '卷一.txt',
        '卷二.txt',
        '卷九.txt',
        '卷十上.txt',
        '卷十中.txt',
        '卷十下.txt',
        '卷廿一.txt',
        '卷一百零二.txt',
      ],
    ],
    [['志卷上.md', '志卷中.md', '志卷下.md']],
    [['冊2/9.txt', '冊10/1.txt']],
  ])('go in the order %j', (names) => {
    expect(inBookOrder(names.toReversed(), String)).toEqual(names);
    expect(inBookOrder(names.toSorted(), String)).toEqual(names);
  });

  it('give its title, its author and the names of its juan', () => {
    const file = (name, juan) => ({
      name,
      source: `山水志卷第${juan}\n唐\u3000某甲\u3000撰\n${FULL}${FULL}也\n`,
    });
    const { details, juan } = bookOfFiles([file('b10.txt', '十'), file('b2.txt', '二')], 'folder');
    expect(details).toEqual({ title: '山水志', author: '唐\u3000某甲\u3000撰' });
    expect(juan.map(({ name }) => name)).toEqual(['卷二', '卷十']);
  });

  it('make a part for each juan, wherever they were cut', async () => {
    const files = [
      kanripo('山水志卷一', FULL, FULL, FULL),
      kanripo(
        FULL,
        FULL,
        '也',
        '山水志卷一',
        '欽定四庫全書',
        '山水志卷二上',
        FULL,
        FULL,
        '也',
        '山水志卷二下',
        FULL,
        FULL,
      ),
      kanripo(),
      kanripo(FULL, FULL, FULL),
    ];
    const book = await bookEdition(
      { title: '山水志' },
      files.map((each, index) => partOf(each, `卷${'一二三四'[index]}`)),
    );
    expect(book.parts.map(({ title }) => title)).toEqual(['卷一', '卷二上', '卷二下', '卷四']);
    expect(book.contents.map(({ text }) => text)).toEqual([
      '山水志卷一',
      '山水志卷二上',
      '山水志卷二下',
      '卷四',
    ]);
    expect(editionText(book.parts[0]).match(/東山/g)).toHaveLength(5);
  });
});

describe('the pages', () => {
  it.each(TYPESETTINGS.trim)('at %s are those that the contents and the index give', async (trim) => {
    const { html } = printedBook(await bookEdition(SAMPLE_DETAILS, parts, { trim, index: 'pinyin' }));
    const leaves = html.split('<section class="leaf">').slice(1);
    const pages = leaves.map((leaf) =>
      untagged(leaf.replace(/(.*)(<header>.*<\/header>)(.*)/s, '$2$1#$3')).replace(/#\d*\s*$/, ' 0'),
    );
    const { given, found } = pageNumbersIn(pages);
    expect(Object.keys(given)).toHaveLength(19);
    expect(given).toEqual(found);
  });

  it.each(TYPESETTINGS.direction)(
    '%s hold all the text once, and no more lines than fit',
    async (direction) => {
      for (const trim of TYPESETTINGS.trim) {
        const { design, sections } = layOut(
          await bookEdition({ title: '志' }, parts, { direction, trim }),
          PAPER,
        );
        const pages = sections
          .filter(({ kind }) => kind === 'part')
          .flatMap((section) => section.pages.flat());
        const text = pages.flat().flatMap(({ stretches }) => stretches.map((each) => each.text));
        expect(text.join('')).toBe(parts.map(editionText).join('').replaceAll('\n', ''));
        for (const lines of pages) {
          expect(lines.reduce((sum, { space }) => sum + space + 1, 0)).toBeLessThanOrEqual(design.lines);
          expect(lines.at(-1).paragraph.style).not.toMatch(/Heading/);
        }
      }
    },
  );

  it.each([
    ['一二三四，五', false, ['一二三', '四，五']],
    ['一二三四，五', true, ['一二三四，', '五']],
    ['一二三四。」五', true, ['一二三', '四。」五']],
    ['一二三「四五', false, ['一二三', '「四五']],
    ['一二三𠀀𠀁', false, ['一二三𠀀', '𠀁']],
  ])('break %s, with hanging marks %s', (text, hangsMarks, expected) => {
    const lines = breakLines([{ text }], {
      first: 4,
      rest: 4,
      hangsMarks,
      pairsNotes: false,
      sizeOf: () => 1,
    });
    expect(lines.map(([line]) => line.text)).toEqual(expected);
  });
});

describe('the writers', () => {
  it.each(EDITION_FORMATS)('put the parts of a book in order in %s', async (output) => {
    expect(untagged(await written(output))).toMatch(
      /某甲撰.*某乙\u3000點校.*前言.*此爲試本。.*目錄.*南篇三.*山水志卷一.*東山多木.*山水志卷三.*人名索引.*丁一.*先主\s見劉備.*地名索引.*長安/s,
    );
  });

  it.each(['docx', 'html', 'tei'])(
    'keep what the editor typed as text in %s, and leave no link dangling',
    async (output) => {
      const odd = '<b>&"</style>';
      const whole = await written(output, {
        title: odd,
        editor: odd,
        front: [{ heading: odd, text: odd }],
        aliases: { 先主: `劉${odd}` },
      });
      expect(whole).not.toContain('<b>');
      checkXml(output === 'html' ? /<article.*<\/article>/s.exec(whole)[0] : whole);
      const ids = Array.from(whole.matchAll(/(?:[ :](?<!w:|r:)id|w:name)="(.*?)"/g), ([, id]) => id);
      const targets = Array.from(
        whole.matchAll(/(?:href="#|target="#| #|PAGEREF )(_?(?:p\d|index)\w+)/g),
        ([, id]) => id,
      );
      expect(new Set(ids).size).toBe(ids.length);
      expect(targets.length).toBeGreaterThan(30);
      expect(targets.filter((target) => !ids.includes(target))).toEqual([]);
    },
  );

  it('give Word its fields, and a running head for each juan', async () => {
    const { name, bytes } = await exportBook('docx', SAMPLE_DETAILS, parts, INDEXED);
    expect(name).toBe('山水志.docx');
    const xml = wordPart(bytes);
    expect(xml).toMatch(/ TOC .* XE .十五畫;\d+:劉備（先主）;\d+.* INDEX /s);
    expect(xml.match(/"begin"/g)).toHaveLength(xml.match(/"end"/g).length);
    const heads = Object.entries(unzipSync(bytes)).filter(([path]) => path.includes('header'));
    expect(heads.map(([, head]) => untagged(strFromU8(head)).trim().replace('山水志\u3000', ''))).toEqual([
      '',
      '前言',
      '目錄',
      '卷一',
      '卷二',
      '卷三',
      '人名索引',
      '地名索引',
    ]);
    expect((await openFile(name, bytes)).source).toMatch(/取之，以為食也。曾參至長安也。/);
  });

  it('give a single document contents only on request, and never a title page', async () => {
    const html = async (typesetting) =>
      new TextDecoder().decode(
        (await exportFile('html', { ...sampleJuan(1), typesetting }, { name: 'a' })).bytes,
      );
    expect(await html({})).not.toMatch(/<nav|<section/);
    expect(await html({ contents: true })).toMatch(/<article[^>]*>\s*<nav>.*東篇一/s);
  });
});
