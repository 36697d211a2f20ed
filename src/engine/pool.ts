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

/** Splits windows, in order, into at most `count` shares of about equal length. */
function share(windows: readonly Int32Array[], count: number): Int32Array[][] {
  const total = windows.reduce((sum, ids) => sum + ids.length, 0);
  const shares = Array.from({ length: count }, (): Int32Array[] => []);
  let before = 0;
  for (const ids of windows) {
    shares[Math.floor(((before + ids.length / 2) / total) * count)].push(ids);
    before += ids.length;
  }
  return shares.filter((part) => part.length > 0);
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

  async function runShare(windows: Int32Array[], index: number): Promise<Float32Array[]> {
    if (!workers[index]) {
      const connection = connect<PoolWorker>(spawn());
      workers[index] = { connection, loaded: connection.api.load(weights) };
    }
    const { connection, loaded } = workers[index];
    await loaded;
    return connection.api.run(windows);
  }

  return {
    close,
    async run(windows) {
      clearTimeout(idle);
      running++;
      try {
        return (await Promise.all(share(windows, size).map(runShare))).flat();
      } catch (error) {
        close();
        throw error;
      } finally {
        if (--running === 0 && workers.length > 0) idle = setTimeout(close, IDLE_MS);
      }
    },
  };
}
