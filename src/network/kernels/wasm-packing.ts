import type { QuantisedMatrix } from '../weights.ts';

/** The kernels take inputs and outputs eight at a time. */
export const padToPanel = (count: number): number => Math.ceil(count / 8) * 8;

/** A matrix and its biases in the layout that assembly/multiply.ts describes, as 32-bit words. */
export function packMatrix(
  { rows, columns, scales, values }: QuantisedMatrix,
  bias?: Float32Array,
): Int32Array {
  const N = padToPanel(rows);
  const K = padToPanel(columns);
  const words = new Int32Array((N * K) / 2 + 2 * N);
  const shorts = new Int16Array(words.buffer);
  for (let row = 0; row < rows; row++) {
    const start = (row & ~7) * K + 2 * (row & 7);
    for (let column = 0; column < columns; column++) {
      shorts[start + 8 * (column & ~1) + (column & 1)] = values[row * columns + column];
    }
  }
  const floats = new Float32Array(words.buffer, 2 * N * K);
  floats.set(scales);
  if (bias) floats.set(bias, N);
  return words;
}
