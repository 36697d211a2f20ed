import { serve, type WorkerLike } from './connection.ts';

export interface FakeWorker extends WorkerLike {
  /** Ends it as an uncaught error would. */
  crash(): void;
}

/** Serves `api` through real message ports, as a worker would, but in this thread. */
export function fakeWorker(api: object): FakeWorker {
  const { port1, port2 } = new MessageChannel();
  serve(() => api, port2);
  return Object.assign(port1, {
    terminate: () => port1.close(),
    crash: () => void port1.dispatchEvent(new Event('error')),
  });
}
