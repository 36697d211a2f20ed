import { proxy, wrap } from 'comlink';
import type { CorpusFault } from '../../urdu/paper/training.ts';

/** The trained network as a model file, or why there is none. */
export type Outcome =
  { readonly paper: Uint8Array } | { readonly fault: CorpusFault | 'too-large' | 'not-text' | 'failed' };

export type Train = (file: File, onProgress: (share: number) => void) => Promise<Outcome>;

/** Trains the paper's network on a tagged file, in a worker. It gives nothing if `signal` aborts it. */
export async function retrain(
  file: File,
  onProgress: (share: number) => void,
  signal: AbortSignal,
): Promise<Outcome | undefined> {
  const worker = new Worker(new URL('./retrain-worker.ts', import.meta.url), { type: 'module' });
  let isOver = false;
  // Progress travels on a channel of its own, and so can arrive after the outcome.
  const report = (share: number): void => void (isOver || onProgress(share));
  const outcome = await new Promise<Outcome | undefined>((resolve) => {
    const fail = (): void => resolve({ fault: 'failed' });
    signal.addEventListener('abort', () => resolve(undefined));
    worker.addEventListener('error', fail);
    wrap<Train>(worker)(file, proxy(report)).then(resolve, fail);
  });
  isOver = true;
  worker.terminate();
  return outcome;
}
