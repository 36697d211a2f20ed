import { dequantise } from '../weights.ts';
import { padWidth, type Affine } from './device.ts';

/** A paragraph, a page and a chapter. Each is a shape to compile and a set of buffers to keep, so they are few. */
export const GPU_LANE_COUNTS = [1, 6, 32];

/** Matrices side by side as floats [K + 1, N]: a row for each input, so that neighbours read neighbours, then the biases. */
export function stackMatrices(parts: readonly Affine[]): { values: Float32Array; columns: number } {
  const width = padWidth(parts[0].matrix.rows);
  const K = padWidth(parts[0].matrix.columns);
  const N = parts.length * width;
  const values = new Float32Array((K + 1) * N);
  parts.forEach(({ matrix, bias = [] }, part) => {
    const real = dequantise(matrix);
    for (let row = 0; row < matrix.rows; row++) {
      for (let k = 0; k < matrix.columns; k++)
        values[k * N + part * width + row] = real[row * matrix.columns + k];
    }
    values.set(bias, K * N + part * width);
  });
  return { values, columns: N };
}
