import type { Tagger, TaggerShape } from '../network/tagger.ts';
import type { TaggerWeights } from '../network/weights.ts';
import { connect, type Connection, type WorkerLike } from './connection.ts';
import type { PoolWorker } from './pool-worker.ts';

/** Each worker holds its own copy of the weights, so more would pass the memory that a phone can spare. */
const MOST_WORKERS = 4;
/** Idle workers end after this long, which gives their memory back. */
const IDLE_MS = 20_000;

/** More than a screen's blocks hold. Below it, starting the workers would cost more than they save. */
const BULK_POSITIONS = 10_000;

export const positionsIn = (windows: readonly Int32Array[], { slots }: TaggerShape): number =>
  windows.reduce((sum, ids) => sum + ids.length, 0) / slots.length;

export const isBulk = (windows: readonly Int32Array[], shape: TaggerShape): boolean =>
  positionsIn(windows, shape) >= BULK_POSITIONS;

export const poolSize = (): number => Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 1);

const spawnPoolWorker = (): WorkerLike =>
  new Worker(new URL('./pool-worker.ts', import.meta.url), { type: 'module', name: 'pool' });

/** Ids in a share: about 20 ms of work. Small shares let a faster core take more of them. */
const SHARE_IDS = 2048;
/** Shares sent ahead to a worker, so that it has work while this thread is busy decoding. */
const SHARES_AHEAD = 2;

/** Splits windows, in order, into shares of about `SHARE_IDS`. */
function share(windows: readonly Int32Array[]): Int32Array[][] {
  const shares: Int32Array[][] = [];
  let size = Infinity;
  for (const ids of windows) {
    if (size >= SHARE_IDS) {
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

/** Runs the network on wasm in several workers. If one dies, the call fails and all of them end. */
export function createPool(weights: TaggerWeights, size = poolSize(), spawn = spawnPoolWorker): Pool {
  let workers: { connection: Connection<PoolWorker>; loaded: Promise<void> }[] = [];
  let running = 0;
  let idle: ReturnType<typeof setTimeout> | undefined;

  function close(): void {
    clearTimeout(idle);
    for (const { connection } of workers) connection.close();
    workers = [];
  }

  function start(): (typeof workers)[number] {
    const connection = connect<PoolWorker>(spawn());
    return { connection, loaded: connection.api.load(weights) };
  }

  async function runShares(shares: Int32Array[][]): Promise<Float32Array[]> {
    while (workers.length < size) workers.push(start());
    const results: Float32Array[][] = [];
    let next = 0;
    const takeShares = async ({ connection, loaded }: (typeof workers)[number]): Promise<void> => {
      await loaded;
      while (next < shares.length) {
        const index = next++;
        results[index] = await connection.api.run(shares[index]);
      }
    };
    await Promise.all(Array.from({ length: SHARES_AHEAD }, () => workers.map(takeShares)).flat());
    return results.flat();
  }

  return {
    close,
    async run(windows) {
      clearTimeout(idle);
      running++;
      try {
        return await runShares(share(windows));
      } catch (error) {
        close();
        throw error;
      } finally {
        if (--running === 0 && workers.length > 0) idle = setTimeout(close, IDLE_MS);
      }
    },
  };
}
