import { IGNORED, type Example, type Examples } from '../../../src/network/fitting/batch.ts';
import type { Direction, Tagger, TaggerShape } from '../../../src/network/tagger.ts';
import type { Parameters } from '../../../src/network/weights.ts';
import type { Teacher } from './teacher.ts';

export { IGNORED, type Example };

/** What a language gives the trainer. */
export interface Task extends Examples {
  readonly shape: TaggerShape;
  /** Each head's weight in the loss. */
  readonly headWeights: readonly number[];
  /** For each head, the one direction of the top layer that it may read. Without this all read both. */
  readonly headDirections?: readonly Direction[];
  /** A network to imitate. Given the same index and `random`, its example is the task's, in its own ids. */
  readonly teacher?: { readonly network: Teacher; readonly example: Examples['example'] };
  /** Scores on dev. The first one decides which weights are best; higher is better. */
  evaluate(tagger: Tagger): Promise<Record<string, number>>;
}

export interface TrainingResult {
  /** The weights that scored best on dev. */
  readonly parameters: Parameters;
  readonly positions: number;
  readonly cpuHours: number;
}
