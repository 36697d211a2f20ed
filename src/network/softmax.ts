import { headOffsets, outputWidth, type TaggerShape } from './tagger.ts';

/** Turns `count` logits from index `at` into probabilities, in place. A temperature over 1 softens them. */
export function softmaxInPlace(values: Float32Array, at: number, count: number, temperature = 1): void {
  const end = at + count;
  let largest = -Infinity;
  for (let index = at; index < end; index++) if (values[index] > largest) largest = values[index];
  let sum = 0;
  for (let index = at; index < end; index++) {
    sum += values[index] = values[index] === largest ? 1 : Math.exp((values[index] - largest) / temperature);
  }
  for (let index = at; index < end; index++) values[index] /= sum;
}

/** Each head's probabilities [T, O] from logits [T, O], with an optional temperature for each head. */
export function headProbabilities(
  shape: Pick<TaggerShape, 'heads'>,
  logits: Float32Array,
  temperatures: readonly number[] = [],
): Float32Array {
  const O = outputWidth(shape);
  const probabilities = logits.slice();
  headOffsets(shape).forEach((offset, head) => {
    const { classes } = shape.heads[head];
    const temperature = temperatures[head] ?? 1;
    for (let at = offset; at < logits.length; at += O)
      softmaxInPlace(probabilities, at, classes, temperature);
  });
  return probabilities;
}
