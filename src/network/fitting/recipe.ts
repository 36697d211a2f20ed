import type { OptimiserName } from './optimisers.ts';

/** The numbers that shape a run. With the same ones and the same task, a run gives the same weights. */
export interface FittingRecipe {
  /** How many positions to train on, over as many passes as that takes. */
  readonly positions: number;
  readonly seed: number;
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
  /** The history that every table row starts with, on the scale of one position's squared gradient. */
  readonly tablePrior: number;
  /** By table name, the positions over which a row that is never touched fades to half. Other tables do not fade. */
  readonly tableHalfLives: Readonly<Record<string, number>>;
  /** The share of the embeddings' numbers, and of each layer's outputs, zeroed in training. */
  readonly embeddingDropout: number;
  readonly stateDropout: number;
  /** The steps over which the rates rise from zero. */
  readonly warmUp: number;
  /** The last share of the run, over which the rates fall in a line to zero. */
  readonly cooldown: number;
  /** A gradient longer than this is renormalised to it. */
  readonly maxGradientNorm: number;
}

/** What the rates are multiplied by at `step`, which counts from 1, once `positions` have been trained on. */
export function paceAt(
  { step, positions }: { step: number; positions: number },
  recipe: FittingRecipe,
): number {
  return (
    Math.min(1, step / recipe.warmUp) * Math.min(1, (1 - positions / recipe.positions) / recipe.cooldown)
  );
}
