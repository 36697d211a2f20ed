import { LONG_TEXT, timeBackends, type BackendChoice } from '../../network/auto.ts';
import {
  BackendError,
  createTagger,
  type Backend,
  type BackendFault,
  type LoadedTagger,
} from '../../network/backend.ts';
import { hardwareBackends } from '../../network/hardware.ts';
import type { Tagger } from '../../network/tagger.ts';
import type { TaggerWeights } from '../../network/weights.ts';
import { keyOf } from '../hash.ts';
import { createWasmTagger, positionsIn } from '../hosting/pool.ts';
import { createWorkerPool, isBulk, poolSize } from './web-pool.ts';

export type BackendPreference = 'auto' | Backend;

/** What "Auto" has found, under a key that names the network's shape and the GPUs compared. */
export type Timings = Readonly<Record<string, BackendChoice>>;

export interface Fallback {
  /** The backend that failed and gave way to wasm. */
  readonly backend: Backend;
  readonly fault: BackendFault;
}

export interface RoutingNews {
  /** The backend that ran the latest call. */
  readonly backend?: Backend;
  readonly fallback?: Fallback;
  readonly timings?: Timings;
}

/** Timing takes seconds, so it waits for a pause in the work. */
const PAUSE_MS = 2000;

/** A tagger that sends each call to the best sound backend, and to wasm when that fails. */
export async function createRoutedTagger(
  weights: TaggerWeights,
  { preference, timings }: { preference: BackendPreference; timings: Timings },
  tell: (news: RoutingNews) => void,
): Promise<Tagger> {
  const gpus = new Map<Backend, LoadedTagger>();
  const chosen = preference === 'auto' ? 'wasm' : preference;
  let choice: BackendChoice = { short: chosen, long: chosen };
  const pool = poolSize() > 1 ? createWorkerPool(weights) : undefined;
  const wasm = createWasmTagger(weights, pool, (windows) => isBulk(windows, weights.shape));
  let undecided = preference === 'auto';
  let pause: ReturnType<typeof setTimeout> | undefined;

  function giveUp(backend: Backend, error: unknown): void {
    const failed = gpus.get(backend);
    gpus.delete(backend);
    tell({ fallback: { backend, fault: error instanceof BackendError ? error.fault : 'lost' } });
    try {
      failed?.dispose();
    } catch {
      // A lost device has nothing left to free.
    }
  }

  async function loadGpus(): Promise<void> {
    for (const backend of new Set([choice.short, choice.long])) {
      if (backend === 'wasm') continue;
      try {
        gpus.set(backend, await createTagger(weights, backend));
      } catch (error) {
        giveUp(backend, error);
      }
    }
  }

  /** Until this ends, wasm does the work. */
  async function decide(): Promise<void> {
    undecided = false;
    const hardware = await hardwareBackends();
    const key = keyOf([weights.shape, hardware]);
    choice = timings[key] ?? (await timeBackends(weights, hardware, poolSize()));
    tell({ timings: { [key]: choice } });
    await loadGpus();
  }

  /** A GPU that has won before is taken up at once; anything else waits for a pause. */
  function decideSoon(): void {
    const gpuHasWon = Object.values(timings).some(({ short, long }) => short !== 'wasm' || long !== 'wasm');
    clearTimeout(pause);
    pause = setTimeout(() => void decide().catch(() => undefined), gpuHasWon ? 0 : PAUSE_MS);
  }

  async function runOnBest(windows: readonly Int32Array[]): Promise<[Backend, Float32Array[]]> {
    const gpu = gpus.get(positionsIn(windows, weights.shape) >= LONG_TEXT ? choice.long : choice.short);
    try {
      if (gpu) return [gpu.backend, await gpu.run(windows)];
    } catch (error) {
      if (gpu) giveUp(gpu.backend, error);
    }
    return ['wasm', await wasm.run(windows)];
  }

  await loadGpus();
  // An empty call loads the network, so that the first real one does not wait for that.
  if (gpus.size === 0) await wasm.run([]);
  tell({ backend: gpus.has(chosen) ? chosen : 'wasm' });

  return {
    dispose() {
      for (const tagger of [wasm, ...gpus.values()]) tagger.dispose?.();
      gpus.clear();
    },
    async run(windows) {
      clearTimeout(pause);
      const [backend, logits] = await runOnBest(windows);
      tell({ backend });
      if (undecided) decideSoon();
      return logits;
    },
  };
}
