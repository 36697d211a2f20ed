// A made-up book whose names are known by rule, and a check of its printed pages that shares no code with the layout.
import { partOf, type Part } from '../edition/book/parts.ts';
import type { Marked } from '../marked.ts';
import { chineseNumber } from '../numerals.ts';
import { markByRule } from './stand-in.ts';

export const PERSONS = ['曾參', '單于', '丁一', '劉備', '先主', '諸葛亮'];
export const SAMPLE_DETAILS = {
  title: '山水志',
  author: '某甲撰',
  editor: '某乙',
  front: [{ heading: '前言', text: '此爲試本。\n凡三卷。' }],
  aliases: { 先主: '劉備' },
};

/** A juan of three chapters. Each paragraph names one person, so that each is on some pages only. */
export function sampleJuan(number: number, paragraphs = 6): Marked {
  const text = (seed: number): string =>
    `${'東山多木其下有水水中多魚居人取之以為食也'.repeat(1 + ((seed * 7) % 9))}${PERSONS[(seed * seed + number * seed) % 7] ?? ''}至長安也`;
  const chapters = ['東', '西', '南'].map((side, chapter) => {
    const lines = Array.from({ length: paragraphs }, (_, index) =>
      text(number + chapter * paragraphs + index),
    );
    return `## ${side}篇${chineseNumber(number)}\n\n${lines.join('\n\n')}`;
  });
  const source = `# 山水志卷${chineseNumber(number)}\n\n${chapters.join('\n\n')}\n`;
  const marked = markByRule(source, { format: 'markdown' });
  const names = Array.from(
    source.matchAll(new RegExp([...PERSONS, '長安'].join('|'), 'g')),
    ({ index, 0: name }) => ({
      from: index,
      to: index + name.length,
      kind: name === '長安' ? ('place' as const) : ('person' as const),
      confidence: 1,
    }),
  );
  return { ...marked, isClean: true, segmentation: { ...marked.segmentation, names } };
}

export const sampleParts = (juan = 3, paragraphs?: number): Part[] =>
  Array.from({ length: juan }, (_, index) =>
    partOf(sampleJuan(index + 1, paragraphs), `卷${chineseNumber(index + 1)}`),
  );

/** The numbers that the contents and the index give, and those that they should, from the text of each page. */
export function pageNumbersIn(
  printed: readonly string[],
): Record<'given' | 'found', Record<string, number[]>> {
  const pages = printed.map((page) =>
    page
      .normalize('NFKC')
      .replace(/\d+\s*$/, '')
      .replace(/[\s.…]/g, ''),
  );
  const withHead = (head: string): string =>
    pages.filter((page) => page.startsWith(`山水志${head}`)).join('');
  const juanPages = pages.map((page) => /^山水志卷.(.*)/.exec(page)?.[1] ?? '');
  const [given, found]: Record<string, number[]>[] = [{}, {}];
  const pagesWith = (words: readonly string[]): number[] =>
    juanPages.flatMap((page, index) => {
      // A name that is cut by the end of a page is on the page where it begins.
      const text = page + (juanPages[index + 1] ?? '').slice(0, 2);
      return words.some((word) => text.includes(word) && text.indexOf(word) < page.length) ? index + 1 : [];
    });
  for (const [, heading, page] of withHead('目錄').matchAll(/(山水志卷.|.篇.)(\d+)/g))
    [given[heading], found[heading]] = [[Number(page)], pagesWith([heading])];
  for (const [, title, page] of withHead('目錄').matchAll(/(.名索引)(\d+)/g))
    [given[title], found[title]] = [
      [Number(page)],
      [pages.findIndex((each) => each.startsWith(`山水志${title}`)) + 1],
    ];
  for (const name of PERSONS.filter((each) => each !== '先主')) {
    const numbers = new RegExp(`${name}(?:\\(先主\\))?(\\d[\\d,]*)`).exec(
      withHead('人名索引').replaceAll('山水志人名索引', ''),
    );
    given[name] = numbers?.[1].split(',').map(Number) ?? [];
    found[name] = pagesWith(name === '劉備' ? [name, '先主'] : [name]);
  }
  return { given, found };
}
