import { entryText, type NameIndex } from '../index/gather.ts';
import { editionText } from '../text.ts';
import type { BookEdition } from './book.ts';
import { citationsOf } from './citations.ts';
import { creditsOf, WORDING } from './wording.ts';

const asLines = (lines: readonly string[]): string => lines.map((line) => `${line}\n`).join('');

function indexText(book: BookEdition, { title, groups }: NameIndex): string {
  const lines = groups.flatMap(({ heading, entries }) => [
    heading,
    ...entries.map((entry) => {
      const parts = citationsOf(book, entry).map(({ part }) => part);
      return `\u3000${entryText(entry, WORDING[book.tag])}\u3000${parts.join('、')}`.trimEnd();
    }),
  ]);
  return asLines([title, ...lines]);
}

/** A blank line stands between parts. Text has no pages, so the index cites juan. */
export function bookText(book: BookEdition): string {
  const { title, tag, titlePage, parts, frontParts, contents, indexes } = book;
  const headings = contents.map(({ text, level }) => '\u3000'.repeat(level) + text);
  const contentsText = headings.length > 0 ? asLines([WORDING[tag].contents, ...headings]) : '';
  const sections = [
    titlePage ? asLines([title, ...creditsOf(tag, titlePage)]) : '',
    ...parts.map(editionText).toSpliced(frontParts, 0, contentsText),
    ...indexes.map((index) => indexText(book, index)),
  ];
  return sections.filter(Boolean).join('\n');
}
