import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Batch } from '../../../src/network/fitting/batch.ts';
import { kernelsFor } from './engines.ts';
import type { Recipe } from './options.ts';
import { newContribution, Replica, type ReplicaSetup } from '../../../src/network/fitting/replica.ts';
import type { TrainingState } from '../../../src/network/fitting/state.ts';
import type { Task } from './task.ts';
import { teaching, type Exercise, type Teacher } from './teacher.ts';

export type Order = { readonly step: number } & (Exercise | { readonly pace: number });

export interface ThreadSetup extends ReplicaSetup {
  readonly recipe: Recipe;
  readonly teacher?: Teacher;
}

/** A thread does not inherit the TypeScript loader, so it starts by asking for it. */
const THREAD_SOURCE = `import('tsx/esm/api').then(({ register }) => {
  register();
  return import(${JSON.stringify(new URL('replica-thread.ts', import.meta.url).href)});
})`;

/** A replica on this thread and one on each further thread, stepping together. */
export class Team {
  private readonly local: Replica;
  private readonly teach: (exercise: Exercise) => Batch;
  private readonly workers: Worker[];

  constructor({ shape, headWeights, teacher }: Task, recipe: Recipe, state: TrainingState) {
    const contributions = Array.from({ length: recipe.threads }, () => newContribution(shape, recipe));
    const [first, ...others] = contributions.map((_, index): ThreadSetup => ({
      index,
      shape,
      headWeights,
      recipe,
      state,
      contributions,
      teacher: teacher?.network,
    }));
    const kernels = kernelsFor(recipe.engine);
    this.local = new Replica(kernels, first);
    this.teach = teaching(kernels, first.teacher, recipe);
    this.workers = others.map((workerData) => new Worker(THREAD_SOURCE, { eval: true, workerData }));
  }

  /** Trains on one batch a thread, and returns their mean loss. */
  async step(nextExercise: () => Exercise, step: number, pace: number): Promise<number> {
    const pending = this.ask(() => ({ step, ...nextExercise() }));
    const losses = [this.local.computeGradient(this.teach(nextExercise()), step), ...(await pending)];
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
