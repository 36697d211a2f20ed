import { seededRandom } from '../random.ts';
import { parameterSpecs, type ParameterSpec, type TaggerShape } from '../tagger.ts';
import type { Parameters } from '../weights.ts';

/** What a run has learned. The arrays are shared between threads. */
export interface TrainingState {
  readonly parameters: Parameters;
  /** The optimiser's running means: for a table, no mean and one mean square a row. */
  readonly means: Parameters;
  readonly meanSquares: Parameters;
}

/** Room for `count` 32-bit numbers. A page has no shared memory, and needs none, since it fits in one thread. */
export const newMemory = (count: number): ArrayBufferLike =>
  new (globalThis.SharedArrayBuffer ?? ArrayBuffer)(4 * count);

/** A shared array for each parameter, of the length that `lengthOf` gives. */
export function allocate(shape: TaggerShape, lengthOf: (spec: ParameterSpec) => number): Parameters {
  return Object.fromEntries(
    parameterSpecs(shape).map((spec) => [spec.name, new Float32Array(newMemory(lengthOf(spec)))]),
  );
}

export const denseLength = ({ kind, rows, columns }: ParameterSpec): number =>
  kind === 'table' ? 0 : rows * columns;

export function initialState(shape: TaggerShape, seed: number, initial: Parameters = {}): TrainingState {
  const parameters = allocate(shape, ({ rows, columns }) => rows * columns);
  parameterSpecs(shape).forEach(({ name, kind, columns }, index) => {
    const values = parameters[name];
    if (name in initial) return values.set(initial[name]);
    if (kind === 'bias') return;
    const random = seededRandom(seed, index);
    // Tables start small: a rare row keeps much of its starting noise.
    const reach = kind === 'table' ? 0.03 : Math.sqrt(3 / columns);
    for (let at = 0; at < values.length; at++) values[at] = reach * (2 * random() - 1);
  });
  return {
    parameters,
    means: allocate(shape, denseLength),
    meanSquares: allocate(shape, (spec) => (spec.kind === 'table' ? spec.rows : denseLength(spec))),
  };
}
