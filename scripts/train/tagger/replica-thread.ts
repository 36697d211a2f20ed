import { parentPort, workerData } from 'node:worker_threads';
import { Replica, type ReplicaSetup } from '../../../src/network/fitting/replica.ts';
import { kernelsFor } from './engines.ts';
import type { Recipe } from './options.ts';
import type { Order } from './team.ts';

const setup = workerData as ReplicaSetup & { readonly recipe: Recipe };
const replica = new Replica(kernelsFor(setup.recipe.engine), setup);

parentPort?.on('message', (order: Order) => {
  parentPort?.postMessage(
    'batch' in order
      ? replica.computeGradient(order.batch, order.step)
      : replica.update(order.step, order.pace),
  );
});
