// Matrices are changed as they are stored: rounding them a second time would move the results.
import type { Model } from '../../network/manifest.ts';
import { outputWidth, type TaggerShape } from '../../network/tagger.ts';
import { encodeWeights, type QuantisedMatrix, type TaggerWeights } from '../../network/weights.ts';

/** An 8-bit matrix with further rows and columns of zeros. */
export function enlarged(
  matrix: QuantisedMatrix,
  { rows = matrix.rows, columns = matrix.columns }: Partial<Pick<QuantisedMatrix, 'rows' | 'columns'>>,
): QuantisedMatrix {
  const [scales, values] = [new Float32Array(rows), new Int8Array(rows * columns)];
  scales.set(matrix.scales);
  for (let row = 0; row < matrix.rows; row++)
    values.set(matrix.values.subarray(row * matrix.columns, (row + 1) * matrix.columns), row * columns);
  return { ...matrix, rows, columns, scales, values };
}

/** A network with further heads, whose logits are `logits`, or else 0, whatever it reads. */
export function withHeads(
  { shape, matrices, biases }: TaggerWeights,
  heads: TaggerShape['heads'],
  logits: readonly number[] = [],
): TaggerWeights {
  const widened = { ...shape, heads: [...shape.heads, ...heads] };
  const bias = new Float32Array(outputWidth(widened));
  bias.set([...biases['output.bias'], ...logits]);
  return {
    shape: widened,
    matrices: { ...matrices, 'output.weight': enlarged(matrices['output.weight'], { rows: bias.length }) },
    biases: { ...biases, 'output.bias': bias },
  };
}

export const withWeights = ({ manifest, files }: Model, weights: TaggerWeights): Model => ({
  manifest: { ...manifest, shape: weights.shape },
  files: { ...files, weights: encodeWeights(weights) },
});
