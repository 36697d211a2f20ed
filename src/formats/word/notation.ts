// What a Word file's text is shown with, beyond its own characters. None of it is ever written into the file.
import { overlapping } from '../../text/span.ts';
import type { Layout } from '../layout.ts';
import { readPlain } from '../read/plain.ts';
import type { LayoutBuilder } from '../read/layout-builder.ts';
import { matchedSpans, united } from '../span-lists.ts';

export const PREFIXES = { heading: '# ', item: '• ', cell: '| ' };

/** The invisible word joiner, between characters that no mark may part: a ruby's base, or a placeholder. */
export const JOINER = '\u2060';
const JOINED = /[^\u2060\n]\p{M}{0,2}(?:\u2060[^\u2060\n]\p{M}{0,2})+/gu;

export const REFERENCE = String.raw`\[\^e?-?\d{1,8}\]`;
export const LINE_PREFIX = `[#•|] |${REFERENCE}: `;
const AT_LINE_START = new RegExp(`(?<![^\n])(?:${LINE_PREFIX})`, 'y');

/** What says which kind of paragraph a line is, if one starts at `offset`. */
export function prefixAt(text: string, offset: number): string {
  AT_LINE_START.lastIndex = offset;
  return AT_LINE_START.exec(text)?.[0] ?? '';
}

/** The number of the note whose text starts at `offset`. */
export const labelAt = (text: string, offset: number): string | undefined =>
  text[offset] === '[' ? prefixAt(text, offset).slice(0, -2) || undefined : undefined;

/** A prefix counts in mid-line too, where a line has been pasted there, but not in "C# " or "No. # 5". */
export const WITHIN_LINES = /(?<=[^ -~\n]|^[#•|] )[#•] |[｟｠\u2060]/gm;
export const SMALL_TYPE_BRACKETS = '｟｠';
export const SMALL_TYPE = /｟[^｟｠]*｠/g;

export const referenceTo = (element: string, id = ''): string =>
  `[^${element.startsWith('endnote') ? 'e' : ''}${id}]`;

/** The shown text reads as plain text, but for its joiners. */
export function readWord(builder: LayoutBuilder, options: Layout['reading']): Layout {
  const layout = readPlain(builder, options);
  if (!builder.source.includes(JOINER)) return layout;
  const joined = matchedSpans(builder.source, JOINED);
  const passages = layout.passages.map((passage) => {
    const { pieces, whole = [] } = passage;
    const own = overlapping(joined, { from: pieces[0].from, to: pieces[pieces.length - 1].to });
    return own.length > 0 ? { ...passage, whole: united([...whole, ...own], false) } : passage;
  });
  return { ...layout, passages };
}
