import { seededRandom } from './random.ts';
import { parameterSpecs, type TaggerShape } from './tagger.ts';
import type { Parameters } from './weights.ts';

/** Seeded parameters, large enough that some gates saturate, as a trained network's do. */
export function randomParameters(shape: TaggerShape, seed: number): Parameters {
  const random = seededRandom(seed);
  return Object.fromEntries(
    parameterSpecs(shape).map(({ name, kind, rows, columns }) => {
      const bound = kind === 'matrix' ? 3 / Math.sqrt(columns) : 1;
      return [name, new Float32Array(rows * columns).map(() => (2 * random() - 1) * bound)];
    }),
  );
}

/** Seeded ids [T, S] for each of the lengths. */
export function randomWindows(shape: TaggerShape, lengths: readonly number[], seed: number): Int32Array[] {
  const random = seededRandom(seed);
  const { slots, tables } = shape;
  return lengths.map((length) =>
    new Int32Array(length * slots.length).map((_, at) => random() * tables[slots[at % slots.length]].rows),
  );
}
