import type { Passage, PlainText } from '../text/passage.ts';
import type { Span } from '../text/span.ts';
import type { CharacterTable } from './read/characters/codes.ts';

/** `plain` covers pastes and OCR; `xml` is any that is not TEI; `tagged` is Urdu written as `word<TAG>`. */
export const FORMATS = [
  'plain',
  'kanripo',
  'cbeta',
  'tei',
  'xml',
  'markdown',
  'wikitext',
  'word',
  'tagged',
] as const;
export type Format = (typeof FORMATS)[number];

export const isXml = (format: Format | undefined): boolean => format === 'tei' || format === 'xml';

/** The reader's rulings on how a source is read. Whatever is left out is guessed from the content. */
export interface ReadingOptions {
  readonly format?: Format;
  /** Whether a full line of plain text runs on into the next. */
  readonly hardWrap?: boolean;
  /** What 〈 〉 hold. */
  readonly angleBrackets?: 'notes' | 'titles';
  /** A person's own table, which outranks the others. */
  readonly characters?: CharacterTable;
  /** Whether old forms such as 苐 are read as their usual ones. */
  readonly normalise?: boolean;
  /** What the shipped tables give for this source's codes and old forms. The engine sets it, and never a person. */
  readonly published?: CharacterTable;
}

/** A place that a reader can go to by name. */
export interface Landmark {
  readonly kind: 'juan' | 'page' | 'line';
  readonly label: string;
  readonly offset: number;
}

/** What a format finds in a source. Each list is in order of position; passages by their first piece. */
export interface Layout {
  /** The options in force, given or guessed. One that has no bearing on this source is left out. */
  readonly reading: ReadingOptions & { readonly format: Format };
  /** No two share a character, but a note's pieces lie between those of the passage around it. */
  readonly passages: readonly Passage[];
  /** What a language surveys, so that it never sees an element. */
  readonly plain: PlainText;
  /** What is not the text itself, to be dimmed. No two overlap. */
  readonly markup: readonly Span[];
  /** The text of notes, to be set apart. No two overlap. */
  readonly notes: readonly Span[];
  readonly landmarks: readonly Landmark[];
}
