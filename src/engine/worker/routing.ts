import { LONG_TEXT, timeBackends, type BackendChoice } from '../../network/auto.ts';
import {
  BackendError,
  createTagger,
  type Backend,
  type BackendFault,
  type LoadedTagger,
} from '../../network/backend.ts';
import { hardwareBackends } from '../../network/hardware.ts';
import { multiplyAddsPerPosition, type Tagger, type TaggerShape } from '../../network/tagger.ts';
import type { TaggerWeights } from '../../network/weights.ts';
import { createWasmTagger, positionsIn, share, wasmBatchSize, weightOf } from '../hosting/pool.ts';
import { createWorkerPool, isBulk, poolSize } from './web-pool.ts';

export type BackendPreference = 'auto' | Backend;

/** What "Auto" has found, under a key that names the network's size and the GPUs compared. */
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
/** A network that does this many times a light one's work would lose more by waiting for a pause than by being timed. */
const HEAVY = 4;
/** Characters in a call that fills a GPU. */
const WEBGPU_BATCH = 32_768;

/** Ids in a call to a GPU that is only imitated in software: about a window. */
const SOFTWARE_SHARE_IDS = 3000;

const ON_WASM: BackendChoice = { short: 'wasm', long: 'wasm' };

/** The length of the tables is no part of it, so a fitted network is run as the one that it came from. */
const sizeOf = (shape: TaggerShape): string =>
  `${shape.layers}×${shape.hidden} ${multiplyAddsPerPosition(shape)}:`;

const usesGpu = ({ short, long }: BackendChoice): boolean => short !== 'wasm' || long !== 'wasm';

/** Chooses backends for each of a worker's networks. One that fails is given up for all of them. */
export class Router {
  private readonly preference: BackendPreference;
  private readonly timings: Record<string, BackendChoice>;
  private readonly failed = new Set<Backend>();
  /** The sizes of network whose long text goes to WebGPU on real hardware. */
  private readonly onWebGpu = new Set<string>();
  private hardware?: Promise<readonly Backend[]>;

  constructor(
    setup: { readonly preference: BackendPreference; readonly timings: Timings },
    private readonly tell: (news: RoutingNews) => void,
  ) {
    this.preference = setup.preference;
    this.timings = { ...setup.timings };
  }

  batchSize(shape: TaggerShape): number {
    const fillsGpu =
      weightOf(shape) >= HEAVY && this.onWebGpu.has(sizeOf(shape)) && !this.failed.has('webgpu');
    return fillsGpu ? WEBGPU_BATCH : wasmBatchSize(shape, poolSize());
  }

  /** A tagger that sends each call to the best sound backend, and to wasm when that fails. */
  async createTagger(weights: TaggerWeights): Promise<Tagger> {
    const { shape } = weights;
    const gpus = new Map<Backend, LoadedTagger>();
    const pool = poolSize() > 1 ? createWorkerPool(weights) : undefined;
    const wasm = createWasmTagger(weights, pool, (windows) => isBulk(windows, shape));
    let choice = ON_WASM;
    let state: 'undecided' | 'decided' | 'disposed' = 'undecided';
    let pause: ReturnType<typeof setTimeout> | undefined;

    function unload(backend: Backend): void {
      try {
        gpus.get(backend)?.dispose();
      } catch {
        // A lost device has nothing left to free.
      }
      gpus.delete(backend);
    }

    /** Until this ends, wasm does the work. */
    const decide = async (): Promise<void> => {
      state = 'decided';
      choice = await this.choose(weights).catch(() => ON_WASM);
      for (const backend of new Set([choice.short, choice.long])) {
        if (backend === 'wasm' || this.failed.has(backend)) continue;
        try {
          gpus.set(backend, await createTagger(weights, backend));
        } catch (error) {
          this.giveUp(backend, error);
        }
        if (isDisposed()) unload(backend);
      }
    };
    const isDisposed = (): boolean => state === 'disposed';

    const runOnBest = async (windows: readonly Int32Array[]): Promise<[Backend, Float32Array[]]> => {
      const backend = positionsIn(windows, shape) >= LONG_TEXT ? choice.long : choice.short;
      const gpu = gpus.get(backend);
      try {
        if (gpu && !this.failed.has(backend)) return [backend, await this.runOnGpu(gpu, windows)];
      } catch (error) {
        if (!isDisposed()) this.giveUp(backend, error);
      }
      unload(backend);
      return ['wasm', await wasm.run(windows)];
    };

    // A light network's first marks never wait for Auto. A GPU that has won before is taken up just after them.
    const earlier = Object.entries(this.timings).filter(([key]) => key.startsWith(sizeOf(shape)));
    const gpuHasWon = earlier.some(([, known]) => usesGpu(known));
    const isUrgent = weightOf(shape) >= HEAVY && (gpuHasWon || earlier.length === 0);
    if (this.preference !== 'auto' || isUrgent) await decide();
    // An empty call loads the network, so that the first real one does not wait for that.
    if (!gpus.has(choice.short)) await wasm.run([]);
    this.tell({ backend: gpus.has(choice.short) ? choice.short : 'wasm' });

    return {
      dispose() {
        state = 'disposed';
        clearTimeout(pause);
        wasm.dispose?.();
        [...gpus.keys()].forEach(unload);
      },
      run: async (windows) => {
        clearTimeout(pause);
        const [backend, logits] = await runOnBest(windows);
        this.tell({ backend });
        clearTimeout(pause);
        if (state === 'undecided') pause = setTimeout(() => void decide(), gpuHasWon ? 0 : PAUSE_MS);
        return logits;
      },
    };
  }

  /** A software GPU can take minutes over one call. It reports as it goes, or the page would take the worker for stuck. */
  private async runOnGpu(gpu: LoadedTagger, windows: readonly Int32Array[]): Promise<Float32Array[]> {
    if ((await this.hardware)?.includes(gpu.backend)) return gpu.run(windows);
    const logits: Float32Array[] = [];
    for (const part of share(windows, SOFTWARE_SHARE_IDS)) {
      logits.push(...(await gpu.run(part)));
      this.tell({ backend: gpu.backend });
    }
    return logits;
  }

  private async choose(weights: TaggerWeights): Promise<BackendChoice> {
    const { preference } = this;
    if (preference === 'wasm') return ON_WASM;
    const hardware = await (this.hardware ??= hardwareBackends());
    const size = sizeOf(weights.shape);
    let choice: BackendChoice;
    if (preference === 'auto') {
      const key = size + hardware.join();
      choice = this.timings[key] ??= await timeBackends(weights, hardware, poolSize());
      this.tell({ timings: { [key]: choice } });
    } else choice = { short: preference, long: preference };
    if (choice.long === 'webgpu' && hardware.includes('webgpu')) this.onWebGpu.add(size);
    return choice;
  }

  private giveUp(backend: Backend, error: unknown): void {
    if (this.failed.has(backend)) return;
    this.failed.add(backend);
    this.tell({ fallback: { backend, fault: error instanceof BackendError ? error.fault : 'lost' } });
  }
}
