import { expose, transferHandlers, wrap, type Endpoint } from 'comlink';
import { EngineError, type EngineErrorCode } from '../error.ts';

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

type Methods = Record<string, (...values: unknown[]) => unknown>;

/** An object with every method, each of which goes to `call`. */
const forwarding = (call: (name: string, values: unknown[]) => unknown): object =>
  new Proxy(
    {},
    {
      get:
        (_, name: string) =>
        (...values: unknown[]) =>
          call(name, values),
    },
  );

/** What a worker says besides its answers. */
interface Notice<News> {
  /** It listens from now on. Whatever was sent while its code was loading has been lost. */
  readonly ready?: true;
  /** The name of a lock that it holds for life, since no event tells a page that its worker has ended. */
  readonly lifeline?: string;
  readonly news?: News;
}

/** The worker's side. The first message is the setup, from which `create` makes the object that answers the rest. */
export function serve<Setup>(create: (setup: Setup) => object, endpoint?: Endpoint): void {
  const port = endpoint ?? (globalThis as Endpoint);
  const start = (event: Event): void => {
    port.removeEventListener('message', start);
    expose(create((event as MessageEvent<Setup>).data), port);
  };
  port.addEventListener('message', start);
  port.postMessage({ ready: true });
  if (endpoint) return;
  const lifeline = `caesura-worker-${Math.random()}`;
  navigator.locks
    ?.request(lifeline, () => new Promise(() => port.postMessage({ lifeline })))
    .catch(() => undefined);
}

/** The caller's side. `onNews` gets what the worker posts as `{ news }`. */
export function connect<Api, News = never>(
  worker: WorkerLike,
  setup: unknown,
  onNews?: (news: News) => void,
): Connection<Api> {
  const remote = wrap<Methods>(worker);
  const unanswered = new Set<(error: EngineError) => void>();
  let failure: EngineError | undefined;
  let watchdog: ReturnType<typeof setInterval> | undefined;
  let silence = 0;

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
  const started = new Promise<void>((resolve) => {
    worker.addEventListener('message', (event) => {
      const { ready, lifeline, news } = (event as MessageEvent<Notice<News>>).data;
      silence = 0;
      if (ready) resolve(worker.postMessage(setup));
      if (lifeline) void navigator.locks.request(lifeline, () => close());
      if (news && !failure) onNews?.(news);
    });
  });

  /** Ticks are counted, not the clock, so that a laptop's sleep is not taken for silence. They also keep Node running. */
  function watch(): void {
    silence = 0;
    watchdog = setInterval(() => ++silence > SILENCE_LIMIT_S && close('no answer'), 1000);
  }

  const call = (name: string, values: unknown[]): Promise<unknown> =>
    new Promise((resolve, reject) => {
      if (failure) throw failure;
      if (unanswered.add(reject).size === 1) watch();
      void started
        .then(() => remote[name](...values))
        .finally(() => unanswered.delete(reject) && unanswered.size === 0 && clearInterval(watchdog))
        .then(resolve, reject);
    });

  return {
    api: forwarding(call) as Remote<Api>,
    get closed() {
      return failure !== undefined;
    },
    close,
  };
}
