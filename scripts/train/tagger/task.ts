import type { Random } from '../../../src/network/random.ts';
import type { Direction, Tagger, TaggerShape } from '../../../src/network/tagger.ts';
import type { Parameters } from '../../../src/network/weights.ts';

/** A target that adds nothing to the loss. */
export const IGNORED = -1;

/** One sequence, of any length. The network's state starts afresh at both of its ends. */
export interface Example {
  /** Ids [T, S]. */
  readonly inputs: Int32Array;
  /** A class for each position and head [T, heads], or `IGNORED`. */
  readonly targets: Int32Array;
}

/** What a language gives the trainer. */
export interface Task {
  readonly shape: TaggerShape;
  /** Each head's weight in the loss. */
  readonly headWeights: readonly number[];
  /** For each head, the one direction of the top layer that it may read. Without this all read both. */
  readonly headDirections?: readonly Direction[];
  /** How many examples make one pass over the data. The trainer shuffles them anew for each pass. */
  readonly size: number;
  /** All of an example's noise must come from `random`, so that a run repeats. */
  example(index: number, random: Random): Example;
  /** Scores on dev. The first one decides which weights are best; higher is better. */
  evaluate(tagger: Tagger): Promise<Record<string, number>>;
}

export interface TrainingResult {
  /** The weights that scored best on dev. */
  readonly parameters: Parameters;
  readonly positions: number;
  readonly cpuHours: number;
}
