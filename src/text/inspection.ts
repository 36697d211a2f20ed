import type { Gap } from './mark.ts';
import type { Span } from './span.ts';

/** The paper's tags: a clause's first, middle, third-last, second-last and last characters, and a lone one. */
export const CLAUSE_TAGS = ['B', 'M', 'E3', 'E2', 'E', 'S'] as const;

/** One way to punctuate a sentence. */
export interface Reading {
  readonly breaks: readonly Pick<Gap, 'offset' | 'mark'>[];
  /** The decoder's score less that of its best reading, so 0 or below. */
  readonly score: number;
  /** This reading's share of the network's probability among those listed. */
  readonly probability: number;
}

/** What the Chinese model believes about one character and the gap after it. */
export interface ChineseInspection {
  readonly language: 'lzh';
  readonly character: Span;
  /** In the order of `CLAUSE_TAGS`. */
  readonly tagProbabilities: readonly number[];
  /** In the order of `PAUSE_MARKS`, given a break. */
  readonly markProbabilities: readonly number[];
  readonly confidence: number;
  readonly sentence: Span;
  /** The sentence's readings, the current one first. */
  readonly readings: readonly Reading[];
}

export interface TaggedWord extends Span {
  readonly word: string;
  /** One of the 28 general tags. */
  readonly tag: string;
}

/** What the Urdu model believes about one candidate mark. */
export interface UrduInspection {
  readonly language: 'ur';
  readonly candidate: Span;
  /** Sentence marker or phrase marker. */
  readonly verdict: 'SM' | 'PM';
  /** The probability that a sentence ends here. */
  readonly confidence: number;
  readonly before?: TaggedWord;
  readonly after?: TaggedWord;
}

export type Inspection = ChineseInspection | UrduInspection;
