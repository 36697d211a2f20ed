import { MAX_WINDOW, outputWidth, type Tagger, type TaggerShape } from '../../../src/network/tagger.ts';
import type { Parameters } from '../../../src/network/weights.ts';
import { Backprop } from '../../../src/network/fitting/backprop.ts';
import { emptyBatch, place } from '../../../src/network/fitting/batch.ts';
import type { Kernels } from '../../../src/network/fitting/kernels.ts';

/** A tagger over weights that are still being trained, for scoring dev without exporting them. */
export function liveTagger(kernels: Kernels, shape: TaggerShape, parameters: Parameters, B: number): Tagger {
  const network = new Backprop(kernels, shape, parameters, MAX_WINDOW, B);
  const [S, O] = [shape.slots.length, outputWidth(shape)];
  return {
    async run(windows) {
      const results: Float32Array[] = [];
      while (results.length < windows.length) {
        const batch = emptyBatch(shape, MAX_WINDOW, B);
        const used = new Array<number>(B).fill(0);
        const placed: { row: number; length: number }[] = [];
        for (const inputs of windows.slice(results.length)) {
          const length = inputs.length / S;
          const lane = used.findIndex((count) => count + length <= MAX_WINDOW);
          if (lane < 0) break;
          const row = used[lane] * B + lane;
          place(batch, row, { inputs, targets: new Int32Array() }, 0, length);
          placed.push({ row, length });
          used[lane] += length;
        }
        const logits = network.forward(batch);
        for (const { row, length } of placed) {
          const result = new Float32Array(length * O);
          for (let t = 0; t < length; t++)
            result.set(logits.subarray((row + t * B) * O, (row + t * B + 1) * O), t * O);
          results.push(result);
        }
      }
      return results;
    },
  };
}
