import type { Span } from '../../text/span.ts';
import type { XmlToken } from '../xml/tokens.ts';
import type { Look } from './styles.ts';

/** A run's element, with its properties as written. */
export interface WordRun {
  readonly from: number;
  /** Where its start tag ends, or its properties if it has any. */
  headTo: number;
  /** Its properties as written, or nothing. Runs that look alike share the one string, and the one `look`. */
  properties: string;
  look: Look;
  /** The start tags between the paragraph and the run: a hyperlink, someone's tracked insertion. */
  readonly wrappers: readonly XmlToken[];
}

/** A child of a run that shows in the text. A `reference`, such as a footnote's, cannot be edited. */
export interface Content extends Span {
  readonly kind: 'text' | 'character' | 'reference';
  readonly text: string;
  readonly run: WordRun;
}

/** A place in the XML. */
export interface Place {
  readonly offset: number;
  /** The run that is open there, if one is. */
  readonly host?: WordRun;
  readonly wrappers: readonly XmlToken[];
}

/** Text at whose edges a mark goes outside: a link, a field's result, a content control or a ruby's base. */
export interface Unit {
  readonly isRuby: boolean;
  /** The elements that go when all its text is deleted. */
  readonly frame: readonly Content[];
}

/** The place just outside a unit. `run` is the nearest within it. */
export interface Edge extends Span {
  readonly kind: 'opening' | 'closing';
  readonly text: '';
  readonly run: WordRun;
  readonly place: Place;
  readonly unit: Unit;
}

export type WordItem = Content | Edge;

export const isEdge = (item: WordItem): item is Edge => item.kind === 'opening' || item.kind === 'closing';

/** What a paragraph holds and does not show: a large picture, hidden text, or an end of a bookmark or a comment. */
export interface Unshown extends Span {
  readonly run?: WordRun;
}

export interface Row {
  /** The outermost table that it is in. */
  readonly table: { readonly from: number; to: number };
  readonly from: number;
  to: number;
}

export interface WordParagraph {
  readonly startTag: Span;
  /** The same as `startTag` if the element is empty. */
  endTag: Span;
  properties?: Span;
  look: Look;
  items: WordItem[];
  /** The number of the footnote that it begins. */
  readonly label?: string;
  readonly inTable: boolean;
  /** The row of the outermost table that it is in. */
  readonly row?: Row;
  /** The note that it begins, as a whole element. */
  readonly note?: Span;
  unshown?: Unshown[];
  /** Its end has been deleted under tracking, so it reads as one with the next. */
  runsOn?: boolean;
}
