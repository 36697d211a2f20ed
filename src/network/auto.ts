import { createTagger, type Backend, type LoadedTagger } from './backend.ts';
import { randomWindows } from './synthetic.ts';
import { MAX_WINDOW, type Tagger, type TaggerShape } from './tagger.ts';
import type { TaggerWeights } from './weights.ts';

/** The faster backend for a paragraph, and for a book. Plain data, to be remembered. */
export interface BackendChoice {
  readonly short: Backend;
  readonly long: Backend;
}

interface Sample {
  readonly windows: number;
  readonly length: number;
}

const SAMPLES = { short: { windows: 1, length: 300 }, long: { windows: 32, length: MAX_WINDOW } };

/** A call with at least this many positions counts as long text. It is about midway between the samples, by ratio. */
export const LONG_TEXT = 2048;

/** A run this long says enough: the cost of making a call is a small part of it. */
const ENOUGH_MS = 40;

/**
 * The time that a sample would take. Every backend's time grows with the windows' length, so they start short, and
 * grow only until a run is long enough to scale up. Between runs the thread is free for other work.
 */
async function milliseconds(tagger: Tagger, shape: TaggerShape, sample: Sample): Promise<number> {
  async function time(length: number): Promise<number> {
    const windows = randomWindows(shape, new Array<number>(sample.windows).fill(length), 1);
    await new Promise((resolve) => setTimeout(resolve));
    const start = performance.now();
    await tagger.run(windows);
    return performance.now() - start;
  }
  for (let length = Math.ceil(32 / sample.windows); ; length = Math.min(2 * length, sample.length)) {
    const isFinal = (taken: number): boolean => taken >= ENOUGH_MS || length === sample.length;
    const first = await time(length);
    if (!isFinal(first)) continue;
    // The first run of a size may have had to make buffers, or to optimise code.
    const best = Math.min(first, await time(length));
    if (isFinal(best)) return (best * sample.length) / length;
  }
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
      const short = await milliseconds(tagger, weights.shape, SAMPLES.short);
      const long = await milliseconds(tagger, weights.shape, SAMPLES.long);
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
