import { createTagger, type Backend, type LoadedTagger } from './backend.ts';
import { randomWindows } from './synthetic.ts';
import { MAX_WINDOW, type Tagger } from './tagger.ts';
import type { TaggerWeights } from './weights.ts';

/** The faster backend for a paragraph, and for a book. Plain data, to be remembered. */
export interface BackendChoice {
  readonly short: Backend;
  readonly long: Backend;
}

const SAMPLE_LENGTHS = { short: [300], long: new Array<number>(16).fill(MAX_WINDOW) };

/** A call with at least this many positions counts as long text. It is about midway between the samples, by ratio. */
export const LONG_TEXT = 2048;

/** The best of a few runs. The first also compiles shaders, and a slow backend is not kept waiting for more. */
async function milliseconds(tagger: Tagger, windows: Int32Array[]): Promise<number> {
  let best = Infinity;
  for (let run = 0; run < 3 && (run < 2 || best < 250); run++) {
    const start = performance.now();
    await tagger.run(windows);
    best = Math.min(best, performance.now() - start);
  }
  return best;
}

/**
 * Times wasm and the given GPU backends on these weights; one that fails is left out. `wasmWorkers` will share
 * long text on wasm, so a GPU has to beat them all. With no GPU to compare, nothing is timed.
 */
export async function timeBackends(
  weights: TaggerWeights,
  gpus: readonly Backend[],
  wasmWorkers = 1,
): Promise<BackendChoice> {
  const choice: Record<keyof BackendChoice, Backend> = { short: 'wasm', long: 'wasm' };
  if (gpus.length === 0) return choice;
  const best = { short: Infinity, long: Infinity };
  for (const backend of [...gpus, 'wasm'] as const) {
    let tagger: LoadedTagger | undefined;
    try {
      tagger = await createTagger(weights, backend);
      const short = await milliseconds(tagger, randomWindows(weights.shape, SAMPLE_LENGTHS.short, 1));
      const long = await milliseconds(tagger, randomWindows(weights.shape, SAMPLE_LENGTHS.long, 1));
      const times = { short, long: backend === 'wasm' ? long / wasmWorkers : long };
      for (const size of ['short', 'long'] as const) {
        if (times[size] < best[size]) [best[size], choice[size]] = [times[size], backend];
      }
    } catch (error) {
      if (backend === 'wasm') throw error;
    } finally {
      tagger?.dispose();
    }
  }
  return choice;
}
