import { connect } from '../../engine/hosting/connection.ts';
import type { CorpusFault } from '../../urdu/paper/training.ts';
import type { train } from './serve-training.ts';

/** The trained network as a model file, or why there is none. */
export type Outcome =
  { readonly paper: Uint8Array } | { readonly fault: CorpusFault | 'too-large' | 'not-text' | 'failed' };

/** Trains the paper's network on a tagged file, in a worker. It gives nothing if `signal` aborts it. */
export async function retrain(
  file: File,
  onProgress: (share: number) => void,
  signal: AbortSignal,
): Promise<Outcome | undefined> {
  const worker = new Worker(new URL('./retrain-worker.ts', import.meta.url), { type: 'module' });
  const { api, close } = connect<{ train: typeof train }, { share: number }>(worker, {}, ({ share }) =>
    onProgress(share),
  );
  signal.addEventListener('abort', () => close());
  const outcome = await api.train(file).catch(() => ({ fault: 'failed' }) as const);
  close();
  return signal.aborted ? undefined : outcome;
}
