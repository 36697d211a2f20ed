import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { embeddingWidth } from '../../../src/network/tagger.ts';
import type { Batch } from './batch.ts';
import type { Recipe } from './options.ts';
import { Replica, type ReplicaSetup } from './replica.ts';
import { allocate, denseLength, sharedFloats, type TrainingState } from './state.ts';
import type { Task } from './task.ts';

export type Order = { readonly step: number } & ({ readonly batch: Batch } | { readonly pace: number });

/** A thread does not inherit the TypeScript loader, so it starts by asking for it. */
const THREAD_SOURCE = `import('tsx/esm/api').then(({ register }) => {
  register();
  return import(${JSON.stringify(new URL('replica-thread.ts', import.meta.url).href)});
})`;

/** A replica on this thread and one on each further thread, stepping together. */
export class Team {
  private readonly local: Replica;
  private readonly workers: Worker[];

  constructor({ shape, headWeights }: Task, recipe: Recipe, state: TrainingState) {
    const N = recipe.window * recipe.lanes;
    const contributions = Array.from({ length: recipe.threads }, () => ({
      gradients: allocate(shape, denseLength),
      ids: new Int32Array(new SharedArrayBuffer(4 * N * shape.slots.length)),
      dEmbeddings: sharedFloats(N * embeddingWidth(shape)),
    }));
    const [first, ...others] = contributions.map((_, index): ReplicaSetup => ({
      index,
      shape,
      headWeights,
      recipe,
      state,
      contributions,
    }));
    this.local = new Replica(first);
    this.workers = others.map((workerData) => new Worker(THREAD_SOURCE, { eval: true, workerData }));
  }

  /** Trains on one batch a thread, and returns their mean loss. */
  async step(nextBatch: () => Batch, step: number, pace: number): Promise<number> {
    const pending = this.ask(() => ({ step, batch: nextBatch() }));
    const losses = [this.local.computeGradient(nextBatch(), step), ...(await pending)];
    const updated = this.ask(() => ({ step, pace }));
    this.local.update(step, pace);
    await updated;
    return losses.reduce((sum, loss) => sum + loss) / losses.length;
  }

  async close(): Promise<void> {
    await Promise.all(this.workers.map((worker) => worker.terminate()));
  }

  private ask(order: () => Order): Promise<number[]> {
    return Promise.all(
      this.workers.map(async (worker) => {
        worker.postMessage(order());
        return ((await once(worker, 'message')) as [number])[0];
      }),
    );
  }
}
