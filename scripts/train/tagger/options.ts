import { availableParallelism } from 'node:os';
import type { Parameters } from '../../../src/network/weights.ts';
import type { FittingRecipe } from '../../../src/network/fitting/recipe.ts';

export interface Recipe extends FittingRecipe {
  readonly engine: 'native' | 'portable';
  readonly threads: number;
  /** How many times in the run dev is scored. */
  readonly evaluations: number;
  /** Stop early after this many evaluations in a row without a better score. */
  readonly patience: number;
}

export const DEFAULT_RECIPE: Omit<Recipe, 'positions'> = {
  seed: 1,
  engine: 'native',
  threads: Math.min(2, availableParallelism()),
  window: 128,
  lanes: 32,
  optimiser: 'muon',
  rate: 0.004,
  weightDecay: 0.02,
  tableRate: 0.05,
  tableRates: {},
  tablePrior: 1e-3,
  tableHalfLives: {},
  embeddingDropout: 0,
  stateDropout: 0,
  warmUp: 50,
  cooldown: 0.6,
  maxGradientNorm: 1,
  evaluations: 10,
  patience: 10,
};

export interface TrainingOptions extends Partial<Recipe> {
  readonly positions: number;
  /** A folder for checkpoints. A run that finds one there resumes from it. */
  readonly checkpoints?: string;
  /** Weights to start from, such as an exported model's. Those left out start at random. */
  readonly initial?: Parameters;
  /** The whole of a trained model that the run goes on from. The result is blended with it, if that is better on dev. */
  readonly origin?: Parameters;
  /** Stop when this is aborted, after writing a checkpoint. */
  readonly signal?: AbortSignal;
  readonly log?: (line: string) => void;
}
