// What is known of a text besides its source, a person's decisions and the model.
import type { TermKind } from './glossary.ts';
import type { Gap, Pair } from './mark.ts';
import type { Span } from './span.ts';

/** An occurrence of a glossary's entry. With no `kind`, the model judges whether it is a name. */
export interface Term extends Span {
  readonly kind?: TermKind;
  /** It is no entry, but what a person has marked elsewhere. That is less sure, and binds no gap. */
  readonly isLearnt?: boolean;
}

/** What another edition or a habit says of a gap, if it is not the index of a pause mark or −1 for no break. */
export const UNSAID = -2;
export const ANY_BREAK = 7;

/** A gap to which a person's habit applies. */
export interface Precedent {
  /** Of the character before it. */
  readonly index: number;
  readonly said: number;
  /** It is followed only if the model gives `said` this chance. Of several at one gap, the first such is followed. */
  readonly leastChance: number;
}

/** Where another edition has other characters. The span is empty where it only has more. */
export interface Variant extends Span {
  readonly reads: string;
}

export type GivenPair = Pick<Pair, 'kind' | 'from' | 'to' | 'holdsMark'>;

/** What another edition has for an excerpt. */
export interface Borrowed {
  /** What it says of the gap after each character. */
  readonly gaps: Int8Array;
  readonly pairs: readonly GivenPair[];
  /** Whether it has modern marks, so that where it marks no quotation or title its editor chose not to. */
  readonly isModern: boolean;
  readonly variants: readonly Variant[];
}

/** At offsets into an excerpt, and in order. */
export interface References {
  readonly terms?: readonly Term[];
  readonly precedents?: readonly Precedent[];
  readonly borrowed?: Borrowed;
}

/** A punctuated text that a person has supplied, with a paragraph a line and no markup. */
export interface SuppliedText {
  readonly name: string;
  readonly text: string;
}

/** What a document draws on besides the model. */
export interface ReferenceOptions {
  /** Another edition of it. */
  readonly like?: SuppliedText;
  /** A text to learn from, such as an earlier juan. */
  readonly lesson?: SuppliedText;
  readonly withoutGlossary?: boolean;
  readonly withoutLearning?: boolean;
}

export const REFERENCE_OPTIONS = ['like', 'lesson', 'withoutGlossary', 'withoutLearning'] as const;

/** How many of a text's characters were found in another edition. */
export interface Collation {
  readonly characters: number;
  readonly matched: number;
}

/** Editors often differ with good reason, so the model objects only when it is this sure. */
export const SURE = 0.95;

/** Whether the model is sure that another edition is wrong at a gap: only then is a gap of theirs less than certain. */
export const isDisputed = ({ origin, confidence, markConfidence }: Gap): boolean =>
  origin === 'edition' && (confidence < 1 || markConfidence <= 1 - SURE);
