import type { ParameterSpec } from '../tagger.ts';
import { matrix, transpose, type Kernels } from './kernels.ts';

export const OPTIMISERS = ['muon', 'adam', 'rmsprop'] as const;
/** Plain descent only suits fitting a network that is already trained. */
export type OptimiserName = (typeof OPTIMISERS)[number] | 'sgd';

/** One matrix or bias, with the optimiser's memory of its gradients. */
export interface Update {
  readonly spec: ParameterSpec;
  readonly values: Float32Array;
  /** May be overwritten. */
  readonly gradient: Float32Array;
  readonly mean: Float32Array;
  readonly meanSquare: Float32Array;
  readonly rate: number;
  /** From 1. */
  readonly step: number;
}

const EPSILON = 1e-8;

export function sumOfSquares(values: Float32Array): number {
  let sum = 0;
  for (let index = 0; index < values.length; index++) sum += values[index] * values[index];
  return sum;
}

/** Adam, which without momentum is the paper's RMSProp. */
function adaptive(
  { values, gradient, mean, meanSquare, rate, step }: Update,
  momentum: number,
  decay: number,
): void {
  const corrected = (rate * Math.sqrt(1 - decay ** step)) / (1 - momentum ** step);
  for (let index = 0; index < values.length; index++) {
    const slope = gradient[index];
    mean[index] = momentum * mean[index] + (1 - momentum) * slope;
    meanSquare[index] = decay * meanSquare[index] + (1 - decay) * slope * slope;
    values[index] -= (corrected * mean[index]) / (Math.sqrt(meanSquare[index]) + EPSILON);
  }
}

/** Muon: Nesterov momentum whose singular values are all brought near 1 by Newton–Schulz iteration. */
function muon(kernels: Kernels, { spec, values, gradient, mean, rate }: Update): void {
  const { rows, columns } = spec;
  kernels.blend(mean, 0.95, gradient, 1);
  kernels.blend(gradient, 1, mean, 0.95);
  kernels.blend(gradient, 1 / (Math.sqrt(sumOfSquares(gradient)) + EPSILON), gradient, 0);

  let x = matrix(gradient, rows, columns);
  let next = matrix(new Float32Array(gradient.length), rows, columns);
  const [gram, polynomial] = [0, 1].map(() => matrix(new Float32Array(columns * columns), columns, columns));
  for (let iteration = 0; iteration < 5; iteration++) {
    // x ← x·(a + b·G + c·G²), where G = xᵀx.
    kernels.multiply(gram, transpose(x), x, false);
    kernels.multiply(polynomial, gram, gram, false);
    kernels.blend(polynomial.data, 2.0315, gram.data, -4.775);
    kernels.multiply(next, x, polynomial, false);
    kernels.blend(next.data, 1, x.data, 3.4445);
    [x, next] = [next, x];
  }
  // Scaled to the size of a typical Adam step, so that one rate serves both.
  kernels.blend(values, 1, x.data, -rate * 0.2 * Math.sqrt(Math.max(rows, columns)));
}

export function applyUpdate(kernels: Kernels, optimiser: OptimiserName, update: Update): void {
  const { kind, name } = update.spec;
  if (optimiser === 'sgd') kernels.blend(update.values, 1, update.gradient, -update.rate);
  else if (optimiser === 'rmsprop') adaptive(update, 0, 0.9);
  else if (optimiser === 'muon' && kind === 'matrix' && name.startsWith('gru')) muon(kernels, update);
  else adaptive(update, 0.9, 0.99);
}
