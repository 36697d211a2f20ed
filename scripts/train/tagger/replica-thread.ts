import { parentPort, workerData } from 'node:worker_threads';
import { Replica, type ReplicaSetup } from './replica.ts';
import type { Order } from './team.ts';

const replica = new Replica(workerData as ReplicaSetup);

parentPort?.on('message', (order: Order) => {
  parentPort?.postMessage(
    'batch' in order
      ? replica.computeGradient(order.batch, order.step)
      : replica.update(order.step, order.pace),
  );
});
