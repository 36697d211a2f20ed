import type { Parameters } from '../../../src/network/weights.ts';
import { UNKNOWN_WORD, vocabularyOf } from '../../../src/urdu/model/vocabulary.ts';

/** Rearranges the word embeddings for another vocabulary. A new word starts as the unknown one, which it was. */
export function fitWordTable(
  parameters: Parameters,
  from: readonly string[],
  to: readonly string[],
): Parameters {
  const table = parameters['table.word'];
  const width = table.length / (from.length + 1);
  const ids = vocabularyOf(from);
  const rows = [UNKNOWN_WORD, ...to.map((word) => ids.get(word) ?? UNKNOWN_WORD)];
  const fitted = new Float32Array(rows.length * width);
  rows.forEach((row, id) => fitted.set(table.subarray(row * width, (row + 1) * width), id * width));
  return { ...parameters, 'table.word': fitted };
}
