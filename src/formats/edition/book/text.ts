import { notesIn, replacingSigns } from '../apparatus/signs.ts';
import { isShown } from '../edition.ts';
import type { Part } from './parts.ts';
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

function partText({ typesetting, tag }: BookEdition, part: Part): string {
  const text = editionText(
    replacingSigns(part, (sign) =>
      isShown(sign, typesetting) ? { type: 'text', from: 0, to: 0, text: sign.text } : [],
    ),
  );
  const notes = notesIn(part).map(({ label, lines }) => label + lines.join('\n'));
  return notes.length > 0 ? `${text}\n${asLines([WORDING[tag].notes, ...notes])}` : text;
}

/** A blank line stands between parts. Text has no pages, so the index cites juan. */
export function bookText(book: BookEdition): string {
  const { title, tag, titlePage, parts, frontParts, contents, indexes } = book;
  const headings = contents.map(({ text, level }) => '\u3000'.repeat(level) + text);
  const contentsText = headings.length > 0 ? asLines([WORDING[tag].contents, ...headings]) : '';
  const sections = [
    titlePage ? asLines([title, ...creditsOf(tag, titlePage)]) : '',
    ...parts.map((part) => partText(book, part)).toSpliced(frontParts, 0, contentsText),
    ...indexes.map((index) => indexText(book, index)),
  ];
  return sections.filter(Boolean).join('\n');
}
