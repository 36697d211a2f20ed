import { expose, transferHandlers, wrap, type Endpoint } from 'comlink';
import { EngineError, type EngineErrorCode } from './error.ts';

/** An object in another thread: its methods, each returning a promise. */
export type Remote<Api> = {
  readonly [Name in keyof Api]: Api[Name] extends (...values: infer Values) => infer Result
    ? (...values: Values) => Promise<Awaited<Result>>
    : never;
};

/** As much of a `Worker` as is needed. */
export interface WorkerLike extends Endpoint {
  terminate(): void;
}

export interface Connection<Api> {
  /** Calls reject with `worker-failed` once the worker is gone, whatever the cause. */
  readonly api: Remote<Api>;
  readonly closed: boolean;
  close(): void;
}

/** A worker with calls to answer that has said nothing for this long is taken to be stuck. */
const SILENCE_LIMIT_S = 90;

// Comlink keeps only the message of what is thrown, and the app needs the code.
const thrown = transferHandlers.get('throw');
if (thrown) {
  transferHandlers.set('throw', {
    canHandle: thrown.canHandle,
    serialize(wrapper) {
      const { code, detail } = EngineError.from((wrapper as { value: unknown }).value, 'inference-failed');
      return [{ code, detail }, []];
    },
    deserialize(fields) {
      const { code, detail } = fields as { code: EngineErrorCode; detail?: string };
      throw new EngineError(code, detail);
    },
  });
}

const lockManager = (): LockManager | undefined => globalThis.navigator?.locks;

/** The worker's side. It holds a lock for life, since no event tells a page that its worker has ended. */
export function serve(api: object, endpoint: Endpoint = globalThis as Endpoint): void {
  expose(api, endpoint);
  const lifeline = `caesura-worker-${Math.random()}`;
  lockManager()
    ?.request(lifeline, () => new Promise(() => endpoint.postMessage({ lifeline })))
    .catch(() => undefined);
}

/** The caller's side. `onNews` gets what the worker posts as `{ news }`. */
export function connect<Api, News = never>(
  worker: WorkerLike,
  onNews?: (news: News) => void,
): Connection<Api> {
  const remote = wrap<Record<string, (...values: unknown[]) => unknown>>(worker);
  const unanswered = new Set<(error: EngineError) => void>();
  let failure: EngineError | undefined;
  let silence = 0;

  // Ticks are counted, not the clock, so that a laptop's sleep is not taken for silence.
  const watchdog = setInterval(() => {
    silence = unanswered.size > 0 ? silence + 1 : 0;
    if (silence > SILENCE_LIMIT_S) close('no answer');
  }, 1000);

  function close(reason?: string): void {
    failure ??= new EngineError('worker-failed', reason);
    clearInterval(watchdog);
    worker.terminate();
    for (const reject of unanswered) reject(failure);
  }

  worker.addEventListener('error', (event) => {
    event.preventDefault();
    close((event as ErrorEvent).message);
  });
  worker.addEventListener('message', (event) => {
    const { lifeline, news } = (event as MessageEvent<{ lifeline?: string; news?: News }>).data;
    silence = 0;
    if (lifeline) void lockManager()?.request(lifeline, () => close());
    if (news && !failure) onNews?.(news);
  });

  const call = (name: string, values: unknown[]): Promise<unknown> =>
    new Promise((resolve, reject) => {
      if (failure) throw failure;
      unanswered.add(reject);
      void remote[name](...values)
        .then(resolve, reject)
        .finally(() => unanswered.delete(reject));
    });

  return {
    api: new Proxy({} as Remote<Api>, {
      get:
        (_, name: string) =>
        (...values: unknown[]) =>
          call(name, values),
    }),
    get closed() {
      return failure !== undefined;
    },
    close,
  };
}
