import { availableParallelism } from 'node:os';
import type { Parameters } from '../../../src/network/weights.ts';
import type { OptimiserName } from './optimisers.ts';

/** The numbers that shape a run. With the same ones and the same task, a run gives the same weights. */
export interface Recipe {
  /** How many positions to train on, over as many passes as that takes. */
  readonly positions: number;
  readonly seed: number;
  readonly engine: 'native' | 'portable';
  readonly threads: number;
  /** T: how far back-propagation reaches through time. */
  readonly window: number;
  /** B, for each thread. */
  readonly lanes: number;
  readonly optimiser: OptimiserName;
  readonly rate: number;
  /** The share of each matrix that a step takes away, as a multiple of the rate. */
  readonly weightDecay: number;
  /** The embeddings' rate, and exceptions to it by table name. */
  readonly tableRate: number;
  readonly tableRates: Readonly<Record<string, number>>;
  /** By table name, the positions over which a row that is never touched fades to half. Other tables do not fade. */
  readonly tableHalfLives: Readonly<Record<string, number>>;
  /** The share of the embeddings' numbers, and of each layer's outputs, zeroed in training. */
  readonly embeddingDropout: number;
  readonly stateDropout: number;
  /** The last share of the run, over which the rates fall in a line to zero. */
  readonly cooldown: number;
  /** A gradient longer than this is renormalised to it. */
  readonly maxGradientNorm: number;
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
  tableHalfLives: {},
  embeddingDropout: 0,
  stateDropout: 0,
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
  /** Stop when this is aborted, after writing a checkpoint. */
  readonly signal?: AbortSignal;
  readonly log?: (line: string) => void;
}
