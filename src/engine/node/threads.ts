import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { Worker, type Transferable } from 'node:worker_threads';
import type { Tagger } from '../../network/tagger.ts';
import type { TaggerWeights } from '../../network/weights.ts';
import type { WorkerLike } from '../hosting/connection.ts';
import { createPool, createWasmTagger, positionsIn, weightOf } from '../hosting/pool.ts';

/** The main thread prepares and decodes, which is a tenth of the work, so it cannot keep more than these busy. */
const MOST_THREADS = 12;
/** Threads take about as long to start as a light network takes for this many positions, so the first ones never wait for them. */
const POSITIONS_BEFORE_POOL = 10_000;
/** Fewer than this at once cannot be shared out. */
const SHAREABLE_POSITIONS = 2000;

export const threadsHere = (): number => Math.min(MOST_THREADS, availableParallelism());

/** Whether this is the installed package, and not the sources in a checkout. */
export const IS_BUNDLED = import.meta.url.endsWith('.js');

function startThread(): Worker {
  // The program's own flags, such as --input-type, may not suit a thread.
  if (IS_BUNDLED) return new Worker(new URL('pool-thread.js', import.meta.url), { execArgv: [] });
  const entry = JSON.stringify(new URL('pool-thread.ts', import.meta.url));
  const script = `import('tsx/esm/api').then((tsx) => tsx.tsImport(${entry}, ${entry}))`;
  return new Worker(script, { eval: true, execArgv: [] });
}

/** A thread that looks like a browser's worker, and does not by itself keep the program running. */
function spawnThread(): WorkerLike {
  const thread = startThread();
  const events = new EventTarget();
  const fail = (message: string): boolean =>
    events.dispatchEvent(Object.assign(new Event('error'), { message }));
  thread.on('message', (data) => events.dispatchEvent(new MessageEvent('message', { data })));
  thread.on('error', ({ message }) => fail(message));
  thread.on('exit', (status) => fail(`status ${status}`));
  thread.unref();
  return Object.assign(events, {
    postMessage: (message: unknown, transfers?: unknown) =>
      thread.postMessage(message, transfers as Transferable[]),
    terminate: () => void thread.terminate(),
  });
}

/** Runs the network in this thread, and in a pool once there is a book's worth of work, in one text or in many. */
export function createThreadedTagger(weights: TaggerWeights, threads: number): Tagger {
  let [asked, waiting] = [0, 0];
  const beforePool = Math.max(SHAREABLE_POSITIONS, POSITIONS_BEFORE_POOL / weightOf(weights.shape));
  const tagger = createWasmTagger(
    weights,
    threads > 1 ? createPool(weights, threads, spawnThread) : undefined,
    () => asked >= beforePool && waiting >= SHAREABLE_POSITIONS,
  );
  return {
    dispose: tagger.dispose,
    async run(windows) {
      const positions = positionsIn(windows, weights.shape);
      asked += positions;
      waiting += positions;
      try {
        // The other texts under way get to ask too, so that many short ones count as one long one.
        await setImmediate();
        return await tagger.run(windows);
      } finally {
        waiting -= positions;
      }
    },
  };
}
