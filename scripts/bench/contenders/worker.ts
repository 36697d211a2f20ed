// Each contender runs in its own copy of this worker.
import { createWorkerPool } from '../../../src/engine/worker/web-pool.ts';
import { createTagger } from '../../../src/network/backend.ts';
import { detectAdapters } from '../../../src/network/hardware.ts';
import { taggerWeights, type Manifest } from '../../../src/network/manifest.ts';
import type { Tagger } from '../../../src/network/tagger.ts';
import type { TaggerWeights } from '../../../src/network/weights.ts';
import type { BertWeights } from './bert.ts';

const bert =
  (type: BertWeights) =>
  async (weights: TaggerWeights): Promise<Tagger> =>
    (await import('./bert.ts')).createBertTagger(weights.shape, type);

const CONTENDERS = {
  wasm: (weights) => createTagger(weights, 'wasm'),
  // Its workers must outlast the other contenders' turns.
  wasmTwoWorkers: async (weights) => createWorkerPool(weights, 2, 600_000),
  webgpu: (weights) => createTagger(weights, 'webgpu'),
  webgl: (weights) => createTagger(weights, 'webgl'),
  onnxruntime: async (weights) => (await import('./onnxruntime.ts')).createOnnxTagger(weights),
  stockLayers: async (weights) => (await import('./stock-layers.ts')).createStockTagger(weights),
  bertFloat: bert('float'),
  bertInt8: bert('int8'),
  bertUint8: bert('uint8'),
} satisfies Record<string, (weights: TaggerWeights) => Promise<Tagger>>;

export type ContenderName = keyof typeof CONTENDERS;

let tagger: Tagger;

const api = {
  detectAdapters,
  async load(name: ContenderName, manifest: Manifest): Promise<void> {
    const files: Record<string, Uint8Array> = {};
    for (const [key, { path }] of Object.entries(manifest.files)) {
      files[key] = new Uint8Array(await (await fetch(`/models/lzh/${path}`)).arrayBuffer());
    }
    tagger = await CONTENDERS[name](taggerWeights({ manifest, files }));
  },
  logits: (windows: Int32Array[]) => tagger.run(windows),
  /** The time of one call that holds `copies` of the windows. */
  async seconds(sample: Int32Array[], copies: number): Promise<number> {
    const windows = Array.from({ length: copies }, () => sample).flat();
    const start = performance.now();
    await tagger.run(windows);
    return (performance.now() - start) / 1000;
  },
};

declare global {
  var contender: typeof api;
}

globalThis.contender = api;
postMessage('ready');
