import { parentPort, workerData } from 'node:worker_threads';
import { Replica } from '../../../src/network/fitting/replica.ts';
import { kernelsFor } from './engines.ts';
import { teaching } from './teacher.ts';
import type { Order, ThreadSetup } from './team.ts';

const setup = workerData as ThreadSetup;
const kernels = kernelsFor(setup.recipe.engine);
const replica = new Replica(kernels, setup);
const teach = teaching(kernels, setup.teacher, setup.recipe);

parentPort?.on('message', (order: Order) => {
  parentPort?.postMessage(
    'batch' in order
      ? replica.computeGradient(teach(order), order.step)
      : replica.update(order.step, order.pace),
  );
});
