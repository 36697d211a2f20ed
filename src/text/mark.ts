/** The seven marks that make a Chinese break, in the order of the network's mark head. */
export const PAUSE_MARKS = ['，', '。', '、', '；', '：', '？', '！'] as const;
export type PauseMark = (typeof PAUSE_MARKS)[number];

/** The pause marks that also end a sentence. */
export const SENTENCE_MARKS: readonly string[] = ['。', '？', '！'];

/** Who put a mark there, or ruled one out. */
export type Origin = 'source' | 'model' | 'person';

/** A place between two characters where a break stands or might stand. */
export interface Gap {
  /**
   * For a mark in the source, just past it and any closing quote or bracket.
   * Otherwise just past the character that the mark would follow.
   */
  readonly offset: number;
  /** The mark that stands there or, in a declined gap, the likeliest one. */
  readonly mark: string;
  /** The probability of a break here. */
  readonly confidence: number;
  /** The probability of `mark`, given a break. */
  readonly markConfidence: number;
  readonly origin: Origin;
}

/** `other` is a dynasty or a reign. */
export const NAME_KINDS = ['person', 'place', 'other'] as const;
export type NameKind = (typeof NAME_KINDS)[number];

/** A proper name, as an edition would underline it. `confidence` is the probability that both ends are right. */
export interface Name {
  readonly from: number;
  readonly to: number;
  readonly kind: NameKind;
  readonly confidence: number;
}

export const SPAN_KINDS = ['quote', 'title', 'name'] as const;
export type SpanKind = (typeof SPAN_KINDS)[number];

/** The spans that are written with a mark at each end. */
export type PairKind = Exclude<SpanKind, 'name'>;

/** A quotation or title to add: `from` is the start of its first character and `to` the end of its last. */
export interface Pair {
  readonly kind: PairKind;
  readonly from: number;
  readonly to: number;
  /** How many quotations, the source's own included, lie around it. */
  readonly depth: number;
  /** Whether a pause mark at `to` goes inside the closing mark (。」) rather than after it (」。). */
  readonly holdsMark: boolean;
  readonly confidence: number;
  readonly origin: Exclude<Origin, 'source'>;
}
