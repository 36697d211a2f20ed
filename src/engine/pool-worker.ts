// The entry of each of the pool's workers.
import { transfer } from 'comlink';
import { createTagger } from '../network/backend.ts';
import type { Tagger } from '../network/tagger.ts';
import type { TaggerWeights } from '../network/weights.ts';
import { serve } from './connection.ts';

let tagger: Tagger;

const api = {
  async load(weights: TaggerWeights): Promise<void> {
    tagger = await createTagger(weights, 'wasm');
  },
  async run(windows: Int32Array[]): Promise<Float32Array[]> {
    const logits = await tagger.run(windows);
    return transfer(logits, [...new Set(logits.map(({ buffer }) => buffer))]);
  },
};

export type PoolWorker = typeof api;

serve(api);
