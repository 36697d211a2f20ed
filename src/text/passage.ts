import type { Name } from './mark.ts';
import type { Span } from './span.ts';

/** Text that the book has lost, and how much of it if the source says. */
export interface Lacuna {
  readonly quantity?: number;
  readonly unit: 'char' | 'line' | 'page';
}

/** A readable stretch of the source. */
export interface Piece extends Span {
  /**
   * What the whole piece stands for when that is not its own text: `□` for `&KR1393;`, `&` for `&amp;`,
   * a space for a line wrap in Urdu. No mark falls inside such a piece.
   */
  readonly reads?: string;
  readonly lacuna?: Lacuna;
  /** It is one character that a table of characters gives, or could give, under this key. */
  readonly code?: string;
  /** It is the first or last character of a title that the source tags, but has no 《 》 around. */
  readonly opensTitle?: boolean;
  readonly closesTitle?: boolean;
}

/** The titles that the source tags among these pieces. One in a note may lie within one of the main text. */
export function taggedTitles(pieces: readonly Piece[]): Span[] {
  const [titles, open] = [[] as Span[], [] as number[]];
  for (const { from, to, opensTitle, closesTitle } of pieces) {
    if (opensTitle) open.push(from);
    const start = closesTitle ? open.pop() : undefined;
    if (start !== undefined) titles.push({ from: start, to });
  }
  return titles;
}

/**
 * A `heading` (titles, bylines and list items too) gets no Chinese marks and no missing-terminator finding.
 * Urdu `verse` is a line, and is left alone too. Chinese `verse` is a poem or stanza, with a piece that reads as
 * `VERSE_LINE_END` between its lines, each of which ends in a mark.
 */
export type Role = 'prose' | 'note' | 'heading' | 'verse';

/** What a person can rule a stretch of text to be. */
export const STRUCTURES = ['prose', 'heading', 'byline', 'verse', 'note'] as const;
export type Structure = (typeof STRUCTURES)[number];

export const HEADING_LEVELS = [1, 2, 3] as const;
export type HeadingLevel = (typeof HEADING_LEVELS)[number];

export const VERSE_LINE_END = '\n';

export type GivenName = Pick<Name, 'from' | 'to' | 'kind'>;

/** What a source's markup, or its language's survey of it, forbids the model, though not a person. */
export interface Restraints {
  /** Spans with no mark inside them, such as names that the source has tagged. In order, and none overlap. */
  readonly whole?: readonly Span[];
  /** Names that are taken as given, in place of the model's. In order, and none overlap. */
  readonly names?: readonly GivenName[];
  /** It is a long stretch of a book that has no paragraphs, so the model may propose some. */
  readonly wantsParagraphs?: boolean;
  /** Its last word introduces the verse or quotation that follows it, so its last mark is a colon. */
  readonly introducesVerse?: boolean;
  /** It breaks off at a lost page, so its last word need not end a sentence. */
  readonly isCutShort?: boolean;
  /** Its spaces are squares that a block cutter left blank, which may or may not be breaks. */
  readonly hasBlanks?: boolean;
  /** It gets no marks at all, though its role would: a short note in a finished edition, say. */
  readonly isLeftAlone?: boolean;
  /** The text around it is fully punctuated, so it probably is too. */
  readonly isAmidFinished?: boolean;
}

/**
 * Text that is read as one run: a paragraph, or a note rejoined across lines. Pieces are in source order and
 * leave out markup and layout, so white space left between Chinese characters means a break.
 */
export interface Passage extends Pick<Restraints, 'whole' | 'names' | 'hasBlanks' | 'isLeftAlone'> {
  readonly role: Role;
  readonly pieces: readonly Piece[];
  /** Left out, main text starts a paragraph and a note does not. */
  readonly startsParagraph?: boolean;
  /** Of a `heading`: it heads nothing, being a list's item, a cell, a speaker or a headword. */
  readonly isEntry?: boolean;
  /** What a person has ruled it to be. */
  readonly ruledAs?: Structure;
  readonly ruledLevel?: HeadingLevel;
  /** The passage of the `PlainText` in which it begins. */
  readonly plainIndex: number;
}

/** A source as it reads with no element around its text and no ruling on it. Most sources are that already. */
export interface PlainText {
  readonly source: string;
  readonly passages: readonly Passage[];
}

export const startsParagraph = (passage: Passage): boolean =>
  passage.startsParagraph ?? passage.role !== 'note';

export function textOf(source: string, pieces: readonly Piece[]): string {
  let text = '';
  for (const { from, to, reads } of pieces) text += reads ?? source.slice(from, to);
  return text;
}

/** A passage's characters. Code unit `i` of `text` comes from `starts[i]` to `ends[i]` of the source. */
export interface PassageText {
  readonly text: string;
  readonly starts: Uint32Array;
  readonly ends: Uint32Array;
}

export function readPassage(source: string, { pieces }: Passage): PassageText {
  const text = textOf(source, pieces);
  const starts = new Uint32Array(text.length);
  const ends = new Uint32Array(text.length);
  let index = 0;
  for (const { from, to, reads } of pieces) {
    if (reads === undefined) {
      for (let offset = from; offset < to; offset++, index++) {
        starts[index] = offset;
        ends[index] = offset + 1;
      }
    } else {
      starts.fill(from, index, index + reads.length);
      ends.fill(to, index, index + reads.length);
      index += reads.length;
    }
  }
  return { text, starts, ends };
}
