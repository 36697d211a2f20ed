import { transfer, type Endpoint } from 'comlink';
import { createTagger } from '../../network/backend.ts';
import { tablesOf } from '../../network/embedding.ts';
import type { Tagger } from '../../network/tagger.ts';
import type { TaggerWeights } from '../../network/weights.ts';
import { serve } from './connection.ts';

/** The weights with their tables copied out, so that the file which they all view can be freed once it is loaded. */
function withOwnTables(weights: TaggerWeights): TaggerWeights {
  const tables = Object.entries(tablesOf(weights).matrices).map(([name, table]) => [
    name,
    { ...table, scales: table.scales.slice(), values: table.values.slice() },
  ]);
  return { ...weights, matrices: { ...weights.matrices, ...Object.fromEntries(tables) } };
}

function serving(loading: Promise<Tagger>): Tagger {
  // A failure is reported by the first run.
  loading.catch(() => undefined);
  return {
    async run(windows) {
      const logits = await (await loading).run(windows);
      return transfer(logits, [...new Set(logits.map(({ buffer }) => buffer))]);
    },
  };
}

/** What runs in each of a pool's threads. */
export function servePool(endpoint?: Endpoint): void {
  serve((weights: TaggerWeights) => serving(createTagger(withOwnTables(weights), 'wasm')), endpoint);
}
