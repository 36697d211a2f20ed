import { dispose, tensor, type Tensor } from '@tensorflow/tfjs-core';
import type { LoadedTagger } from './backend.ts';
import { embed } from './embedding.ts';
import { packMatrix, padToPanel } from './kernels/wasm-packing.ts';
import { startWasm } from './kernels/wasm.ts';
import { DIRECTIONS, embeddingWidth, gruName, MAX_WINDOW, outputWidth } from './tagger.ts';
import { onBackend, runKernel } from './tensorflow.ts';
import type { TaggerWeights } from './weights.ts';

let started: Promise<void> | undefined;

function loadWeights({ shape, matrices, biases }: TaggerWeights): {
  layers: Record<string, Tensor>[];
  output: Tensor;
} {
  const load = (matrix: string, bias?: Float32Array): Tensor => tensor(packMatrix(matrices[matrix], bias));
  const layers = Array.from({ length: shape.layers }, (_, layer) =>
    Object.fromEntries(
      DIRECTIONS.flatMap((direction) => [
        [
          `${direction}Input`,
          load(gruName(layer, direction, 'input'), biases[gruName(layer, direction, 'bias')]),
        ],
        [`${direction}Recurrent`, load(gruName(layer, direction, 'recurrent'))],
      ]),
    ),
  );
  return { layers, output: load('output.weight', biases['output.bias']) };
}

/** Consecutive windows in groups of at most `limit` ids. Short windows share a call, and a group fits the cache. */
function groupWindows(windows: readonly Int32Array[], limit: number): Int32Array[][] {
  const groups: Int32Array[][] = [];
  let size = Infinity;
  for (const ids of windows) {
    if (size + ids.length > limit) {
      groups.push([]);
      size = 0;
    }
    groups[groups.length - 1].push(ids);
    size += ids.length;
  }
  return groups;
}

export async function createWasmTagger(weights: TaggerWeights): Promise<LoadedTagger> {
  await (started ??= startWasm().catch((error: unknown) => {
    started = undefined;
    throw error;
  }));
  const { shape } = weights;
  const S = shape.slots.length;
  const I = padToPanel(embeddingWidth(shape));
  const O = outputWidth(shape);
  const loaded = onBackend('wasm', () => loadWeights(weights));
  const embeddings = new Float32Array(MAX_WINDOW * I);

  function runGroup(group: Int32Array[]): Float32Array[] {
    const starts = new Int32Array(MAX_WINDOW);
    let T = 0;
    const rows = group.map((ids) => {
      starts[T] = 1;
      embed(weights, ids, embeddings, T * I, I);
      return { from: T, to: (T += ids.length / S) };
    });
    const logits = onBackend('wasm', () => {
      const inputs = { x: tensor(embeddings.subarray(0, T * I), [T, I]), starts: tensor(starts) };
      loaded.layers.forEach((layer, index) => {
        inputs.x = runKernel('BiGru', { ...inputs, ...layer }, { H: shape.hidden, residual: index > 0 });
      });
      return runKernel('QuantisedDense', { x: inputs.x, matrix: loaded.output }, { O }).dataSync<'float32'>();
    });
    return rows.map(({ from, to }) => logits.slice(from * O, to * O));
  }

  return {
    backend: 'wasm',
    run: async (windows) => groupWindows(windows, MAX_WINDOW * S).flatMap(runGroup),
    dispose: () => dispose(loaded),
  };
}
