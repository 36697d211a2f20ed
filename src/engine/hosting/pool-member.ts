import { transfer, type Endpoint } from 'comlink';
import { createTagger } from '../../network/backend.ts';
import type { Tagger } from '../../network/tagger.ts';
import type { TaggerWeights } from '../../network/weights.ts';
import { serve } from './connection.ts';

/** What runs in each of a pool's threads. */
export function servePool(endpoint?: Endpoint): void {
  serve((weights: TaggerWeights): Tagger => {
    let tagger: Promise<Tagger> | undefined;
    return {
      async run(windows) {
        const logits = await (await (tagger ??= createTagger(weights, 'wasm'))).run(windows);
        return transfer(logits, [...new Set(logits.map(({ buffer }) => buffer))]);
      },
    };
  }, endpoint);
}
