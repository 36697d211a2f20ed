import { createTagger } from '../../network/backend.ts';
import { multiplyAddsPerPosition, type Tagger, type TaggerShape } from '../../network/tagger.ts';
import type { TaggerWeights } from '../../network/weights.ts';
import { connect, type WorkerLike } from './connection.ts';

/** Idle workers end after this long, unless another time is given, which gives their memory back. */
const IDLE_MS = 20_000;

export const positionsIn = (windows: readonly Int32Array[], { slots }: TaggerShape): number =>
  windows.reduce((sum, ids) => sum + ids.length, 0) / slots.length;

/** A network of up to this many multiply-adds a position is light: planning and decoding cost a good part of its time. */
const LIGHT = 1_500_000;

/** How many times a light network's work this one does for a position. */
export const weightOf = (shape: TaggerShape): number => Math.max(1, multiplyAddsPerPosition(shape) / LIGHT);

/** Characters in a call to a light network. It bounds the wait after a scroll or a cancel, and the size of a message. */
const LIGHT_BATCH = 16_384;
/** A heavy network's call is shorter, but gives each thread a few windows. */
const BATCH_PER_THREAD = 2048;

export const wasmBatchSize = (shape: TaggerShape, threads: number): number =>
  Math.max(Math.round(LIGHT_BATCH / weightOf(shape)), BATCH_PER_THREAD * threads);

/**
 * Ids in a share: two full windows, or several paragraphs, which go in step. That is 15 ms of a light network's work
 * and 150 ms of the large one's. Larger shares would gain little, and small ones let a faster core take more of them.
 */
const SHARE_IDS = 7000;
/** Shares sent ahead to a worker, so that it has work while this thread is busy decoding. */
const SHARES_AHEAD = 4;

/** Splits windows, in order, into shares of about so many ids. */
export function share(windows: readonly Int32Array[], shareIds = SHARE_IDS): Int32Array[][] {
  const shares: Int32Array[][] = [];
  let size = Infinity;
  for (const ids of windows) {
    if (size >= shareIds) {
      shares.push([]);
      size = 0;
    }
    shares[shares.length - 1].push(ids);
    size += ids.length;
  }
  return shares;
}

export interface Pool extends Tagger {
  /** Ends the workers. The next `run` starts new ones. */
  close(): void;
}

/** Workers that take shares from one queue, first come first served. */
function startCrew(weights: TaggerWeights, size: number, spawn: () => WorkerLike): Pool {
  const connections = Array.from({ length: size }, () => connect<Tagger>(spawn(), weights));
  type Place = (typeof connections)[number];
  const freePlaces = Array.from({ length: SHARES_AHEAD }, () => connections).flat();
  const waiting: ((place: Place) => void)[] = [];

  async function runShare(windows: Int32Array[]): Promise<Float32Array[]> {
    const place = freePlaces.shift() ?? (await new Promise<Place>((resolve) => waiting.push(resolve)));
    try {
      return await place.api.run(windows);
    } finally {
      const next = waiting.shift();
      if (next) next(place);
      else freePlaces.push(place);
    }
  }

  return {
    run: async (windows) => (await Promise.all(share(windows).map(runShare))).flat(),
    close: () => connections.forEach((connection) => connection.close()),
  };
}

/**
 * Runs the network on wasm in several workers. If one dies, the call fails and all of them end.
 * Calls are served in order: two that shared the workers would end together, and leave them idle while both are decoded.
 * Pools that share a set of `idlePools` save memory: one that starts ends those that are idle.
 */
export function createPool(
  weights: TaggerWeights,
  size: number,
  spawn: () => WorkerLike,
  idleMs = IDLE_MS,
  idlePools = new Set<() => void>(),
): Pool {
  let crew: Pool | undefined;
  let running = 0;
  let idle: ReturnType<typeof setTimeout> | undefined;

  function close(): void {
    clearTimeout(idle);
    idlePools.delete(close);
    crew?.close();
    crew = undefined;
  }

  return {
    close,
    async run(windows) {
      clearTimeout(idle);
      idlePools.delete(close);
      if (!crew) for (const end of idlePools) end();
      running++;
      try {
        return await (crew ??= startCrew(weights, size, spawn)).run(windows);
      } catch (error) {
        close();
        throw error;
      } finally {
        if (--running === 0 && crew) {
          idle = setTimeout(close, idleMs);
          idlePools.add(close);
        }
        // In Node, waiting to be idle must not keep a finished program running.
        idle?.unref?.();
      }
    },
  };
}

/** The network on wasm: in the pool for the calls that `isWorthSharing`, and otherwise, or once it has failed, in this thread. */
export function createWasmTagger(
  weights: TaggerWeights,
  pool: Pool | undefined,
  isWorthSharing: (windows: readonly Int32Array[]) => boolean,
): Tagger {
  let local: Promise<Tagger> | undefined;
  let latest: Promise<Float32Array[]> | undefined;
  return {
    async run(windows) {
      try {
        if (pool && isWorthSharing(windows)) return await (latest = pool.run(windows));
      } catch {
        pool = undefined;
      }
      return (await (local ??= createTagger(weights, 'wasm'))).run(windows);
    },
    dispose() {
      // The pool serves calls in order, so those under way have all ended with the latest.
      void Promise.allSettled([latest]).then(pool?.close);
      // A run on wasm never waits for a timer, so by the next one it has ended.
      void local?.then((tagger) => setTimeout(() => tagger.dispose?.()));
      pool = local = undefined;
    },
  };
}
