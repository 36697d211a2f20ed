import type { Format, ReadingOptions } from '../../../formats/layout.ts';
import type { Span } from '../../../text/span.ts';

/** One file of the base text or of a witness. */
export interface Copy {
  readonly source: string;
  readonly format: Format;
  /** A person's rulings on how it is read, if there are any. */
  readonly reading?: ReadingOptions;
}

/** The witness has other characters, more, fewer, or only another form of the same one. */
export type VariantKind = 'substitution' | 'addition' | 'omission' | 'form';

/** A place where a witness differs. Its span is in the base's source, and is empty for an addition. */
export interface WitnessVariant extends Span {
  /** The witness's characters for the span, with no punctuation or markup. They are never all □. */
  readonly reads: string;
  readonly kind: VariantKind;
  /** The witness's characters on either side. */
  readonly before: string;
  readonly after: string;
  /**
   * The witness has the same words in another order. A move to a place nearby is one substitution. A move to a
   * distant place is an omission and an addition, and each has the `from` of the other as its `otherPlace`.
   */
  readonly moved?: true;
  readonly otherPlace?: number;
  /** The base has lost the characters that the witness has here. It has □ for them, or a note such as (闕). */
  readonly lost?: true;
  /** Where the base's source says that pages or lines are missing, if these words are what it lacks there. */
  readonly fills?: Span;
  /** The parts of `reads` that are commentary, unless it all goes within a note of the base. */
  readonly notesInReads?: readonly Span[];
}

export interface CollationOptions {
  /** Pairs of characters that the scholar holds to be only forms of each other. */
  readonly forms?: readonly (readonly [string, string])[];
}
