/** The seven marks that make a Chinese break, in the order of the network's mark head. */
export const PAUSE_MARKS = ['，', '。', '、', '；', '：', '？', '！'] as const;
export type PauseMark = (typeof PAUSE_MARKS)[number];

/** The pause marks that also end a sentence. */
export const SENTENCE_MARKS: readonly string[] = ['。', '？', '！'];

/** Who put a mark there, or ruled one out. */
export type Origin = 'source' | 'edition' | 'model' | 'person';

/** What is at odds with the model at a gap: a learnt phrase that has changed it, or a glossary's entry across a break. */
export interface Sway {
  readonly by: 'learning' | 'glossary';
  /** The mark that the model would put there by itself, or `null` for no break. */
  readonly ownMark: string | null;
  /** The model's own chance for that. */
  readonly ownChance: number;
}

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
  /** It is the model's, in a passage that is being modernised, where a person accepts or refuses each change. */
  readonly isOffer?: boolean;
  readonly sway?: Sway;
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
  /** Left out for the model's. */
  readonly origin?: Origin;
}

/** Where the model would end a paragraph, in a book that has none. */
export interface ParagraphEnd {
  /** Just past the paragraph's last character and any marks that close it. */
  readonly offset: number;
  readonly confidence: number;
}

interface SpanTraits {
  /** The review key that makes a selection one. */
  readonly key: string;
  /** What stands for it where it is spoken of. */
  readonly sign: string;
  /** How far a key moves its end. */
  readonly step: 'character' | 'clause';
  /** Whether a ruling on one is worth making wherever its words recur. */
  readonly recurs: boolean;
  /** Whether one may lie within another of its kind, and hold a break. */
  readonly nests: boolean;
}

/** The kinds of span that are laid over a text, and all that differs between them at the desk. */
export const SPANS = {
  quote: { key: "'", sign: '「」', step: 'clause', recurs: false, nests: true },
  title: { key: '<', sign: '《》', step: 'character', recurs: true, nests: true },
  name: { key: '_', sign: '＿', step: 'character', recurs: true, nests: false },
} as const satisfies Record<string, SpanTraits>;

export type SpanKind = keyof typeof SPANS;
export const SPAN_KINDS = Object.keys(SPANS) as SpanKind[];

/** A quotation, a title or a name. */
export interface MarkedSpan {
  readonly kind: SpanKind;
  readonly nameKind?: NameKind;
  readonly from: number;
  readonly to: number;
  readonly confidence: number;
  readonly origin: Origin;
}

export function spanOfName({ kind, origin = 'model', ...name }: Name): MarkedSpan {
  return { ...name, kind: 'name', nameKind: kind, origin };
}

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
  /** As for a gap. */
  readonly isOffer?: boolean;
}
