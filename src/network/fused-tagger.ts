import { dispose, type Tensor } from '@tensorflow/tfjs-core';
import { BackendError, type Backend, type LoadedTagger } from './backend.ts';
import { embed, tablesOf } from './embedding.ts';
import { onBackend, padWidth, runKernel, type Affine, type Device } from './kernels/device.ts';
import { planBatches, rolesOf, type Batch } from './lanes.ts';
import { DIRECTIONS, embeddingWidth, gruName, MAX_WINDOW, outputWidth } from './tagger.ts';
import type { TaggerWeights } from './weights.ts';

interface LoadedMatrices {
  readonly layers: { readonly input: Tensor; readonly recurrent: Tensor }[];
  readonly output: Tensor;
}

function loadMatrices(
  { shape, matrices, biases }: TaggerWeights,
  backend: Backend,
  device: Device,
): LoadedMatrices {
  const load = (parts: readonly Affine[]): Tensor => device.loadMatrices(parts, shape.activationBits ?? 16);
  return onBackend(backend, () => ({
    layers: Array.from({ length: shape.layers }, (_, layer) => ({
      input: load(
        DIRECTIONS.map((direction) => ({
          matrix: matrices[gruName(layer, direction, 'input')],
          bias: biases[gruName(layer, direction, 'bias')],
        })),
      ),
      recurrent: load(
        DIRECTIONS.map((direction) => ({ matrix: matrices[gruName(layer, direction, 'recurrent')] })),
      ),
    })),
    output: load([{ matrix: matrices['output.weight'], bias: biases['output.bias'] }]),
  }));
}

/**
 * The network of `tagger.ts` as fused TensorFlow.js kernels. Disposing of it closes `device`. Of `weights` it keeps only
 * the tables, since the backend has its own copy of the rest.
 */
export function createFusedTagger(weights: TaggerWeights, backend: Backend, device: Device): LoadedTagger {
  const { shape } = weights;
  const S = shape.slots.length;
  const I = padWidth(embeddingWidth(shape));
  const O = outputWidth(shape);
  const N = padWidth(O);
  const mostLanes = device.mostLanes(Math.max(I, 2 * shape.hidden, N));
  const bits = shape.activationBits ?? 16;
  const loaded = loadMatrices(weights, backend, device);
  const tables = tablesOf(weights);
  /** Kept between batches. What an earlier one left in the padding never reaches a window. */
  let embeddings = new Float32Array(0);
  let disposed = false;

  /** Logits [rows, N]. */
  function runBatch(windows: readonly Int32Array[], lengths: number[], batch: Batch): Promise<Float32Array> {
    const { lanes, steps, placements } = batch;
    const extent = { lanes, steps, I: 2 * shape.hidden, bits };
    const size = lanes * steps * I;
    if (embeddings.length < size) embeddings = new Float32Array(size);
    for (const { index, lane, start } of placements)
      embed(tables, windows[index], embeddings, (start * lanes + lane) * I, lanes * I);
    return device
      .compute(() => {
        const roles = device.loadRows(rolesOf(batch, lengths), lanes);
        const top = loaded.layers.reduce(
          (x, layer, index) => {
            const attrs = { ...extent, H: shape.hidden, residual: index > 0 };
            const next = runKernel('BiGru', { x, roles, ...layer }, index > 0 ? attrs : { ...attrs, I });
            x.dispose();
            return next;
          },
          device.loadRows(embeddings.subarray(0, size), I),
        );
        return runKernel('Dense', { x: top, matrix: loaded.output }, { ...extent, N });
      })
      .catch((cause: unknown) => {
        throw new BackendError(backend, 'lost', { cause });
      });
  }

  async function run(windows: readonly Int32Array[]): Promise<Float32Array[]> {
    const lengths = windows.map((ids) => ids.length / S);
    if (!lengths.every((T) => Number.isInteger(T) && T >= 1 && T <= MAX_WINDOW)) {
      throw new RangeError(`A window holds ${S} ids for each of 1 to ${MAX_WINDOW} positions.`);
    }
    const results = lengths.map((T) => new Float32Array(T * O));
    async function fill(batch: Batch): Promise<void> {
      if (disposed) throw new BackendError(backend, 'lost');
      const logits = await runBatch(windows, lengths, batch);
      for (const { index, lane, start } of batch.placements) {
        const result = results[index];
        let from = (start * batch.lanes + lane) * N;
        for (let to = 0; to < result.length; to += O, from += batch.lanes * N) {
          for (let output = 0; output < O; output++) {
            if (!Number.isFinite(logits[from + output])) throw new BackendError(backend, 'wrong-answer');
            result[to + output] = logits[from + output];
          }
        }
      }
    }
    // Two take batches from one queue, so that the next is embedded and uploaded while a GPU works on the last.
    const queue = planBatches(lengths, mostLanes);
    async function drain(): Promise<void> {
      try {
        for (let batch; (batch = queue.shift());) await fill(batch);
      } finally {
        queue.length = 0;
      }
    }
    await Promise.all([drain(), drain()]);
    return results;
  }

  return {
    backend,
    run,
    dispose() {
      if (disposed) return;
      disposed = true;
      dispose({ ...loaded });
      device.close();
    },
  };
}
