import pLimit, { type LimitFunction } from 'p-limit';
import type { Inspection } from '../../text/inspection.ts';
import { abortable } from '../abortable.ts';
import { analyse, type AnalyseOptions, type CacheLookup, type JobService } from '../analyse.ts';
import type { Analysis } from '../analysis.ts';
import { connect, type Connection, type Remote, type WorkerLike } from '../hosting/connection.ts';
import { EngineError } from '../error.ts';
import { changeOfJob } from '../hosting/job-changes.ts';
import type { Job, LanguageSettings } from '../job.ts';
import type { Fitted, Study } from '../references/learnt.ts';
import type { Studied } from '../hosting/service.ts';
import type { WorkerNews, WorkerService, WorkerSetup } from '../worker/serve-engine.ts';

export interface ClientNews extends WorkerNews {
  /** A model's own values for the settings that a job leaves out. */
  readonly defaults?: LanguageSettings;
}

export interface ClientOptions {
  /** Asked for whenever a worker starts. */
  readonly setup: () => WorkerSetup;
  readonly onNews?: (news: ClientNews) => void;
  readonly lookUp?: CacheLookup;
  readonly spawn?: () => WorkerLike;
}

const spawnWorker = (): WorkerLike =>
  new Worker(new URL('../worker/worker.ts', import.meta.url), { type: 'module', name: 'engine' });

/** The id of any job that is not given one. */
const PASSING = 'passing';

/** Reading a book takes longer than a keystroke. Calls wait their turn here, where an outdated one can be dropped. */
function inTurn<Value>(
  queue: LimitFunction,
  signal: AbortSignal | undefined,
  call: () => Promise<Value>,
): Promise<Value> {
  return queue(() => {
    signal?.throwIfAborted();
    return call();
  });
}

/** The page's side of the engine. It starts the worker when first needed, and again if the worker dies. */
export class EngineClient {
  private connection?: Connection<WorkerService>;
  /** Workers that were ended on purpose. Their calls start again on the next one. */
  private readonly retired = new WeakSet<Connection<WorkerService>>();
  /** The job of each id, as the present worker holds it. */
  private held = new Map<string, Job>();
  private gpuSuspected = false;
  private onFitting?: (share: number) => void;
  private readonly openings = pLimit(1);
  private readonly inspections = pLimit(1);

  constructor(private readonly options: ClientOptions) {}

  /** Rejects with an `EngineError`, or with the signal's reason. Jobs that are versions of one document share an `id`. */
  analyse(job: Job, options: AnalyseOptions = {}, id = PASSING): Promise<Analysis> {
    const { signal } = options;
    // If the worker dies, the next one goes on from what was done.
    let { previous } = options;
    const onUpdate = (analysis: Analysis): void => options.onUpdate?.((previous = analysis));
    return this.withWorker(signal, (worker) => {
      const { outlines, prepare, segment, close } = worker;
      const openInTurn: JobService['open'] = async (_, startsWith) => {
        const opened = await inTurn(this.openings, signal, () =>
          worker.open(this.update(worker, id, job), startsWith),
        );
        this.options.onNews?.({ defaults: opened.defaults });
        return opened;
      };
      const service = { open: openInTurn, outlines, prepare, segment, close };
      return analyse(service, job, { ...options, previous, onUpdate }, this.options.lookUp);
    });
  }

  /** Details of the character or candidate mark that ends at `offset` or holds it, as a stage reads it. */
  inspect(
    job: Job,
    offset: number,
    stage?: number,
    signal?: AbortSignal,
    id = PASSING,
  ): Promise<Inspection | undefined> {
    return this.withWorker(signal, (service) =>
      inTurn(this.inspections, signal, () => service.inspect(this.update(service, id, job), offset, stage)),
    );
  }

  punctuatedText(job: Job, isJudou?: boolean): Promise<string> {
    return this.withWorker(undefined, (service) => service.punctuatedText(job, isJudou));
  }

  chineseText(job: Job): Promise<string> {
    return this.withWorker(undefined, (service) => service.chineseText(job));
  }

  study(job: Job, study: Study, id = PASSING): Promise<Studied> {
    return this.withWorker(undefined, (service) => service.study(this.update(service, id, job), study));
  }

  /** After an abort the worker is busy until the fitting ends, or until a `restart`. */
  fit(
    texts: readonly string[],
    onProgress?: (share: number) => void,
    signal?: AbortSignal,
  ): Promise<Fitted | undefined> {
    this.onFitting = onProgress;
    return this.withWorker(signal, (service) => service.fit(texts));
  }

  isSlowDevice(): Promise<boolean> {
    return this.withWorker(undefined, (service) => service.isSlowDevice());
  }

  /** Brings the worker's copy of a job up to date for the call that follows, and gives its id. */
  private update(worker: Remote<WorkerService>, id: string, job: Job): string {
    // A call that waited its turn may belong to a worker that has gone. It fails by itself, as this would.
    if (worker !== this.connection?.api) return id;
    worker.update(id, changeOfJob(this.held.get(id), job)).catch(() => undefined);
    this.held.set(id, job);
    return id;
  }

  /** Ends the worker, so that the next one takes a new setup. */
  restart(): void {
    this.gpuSuspected = false;
    this.retire();
  }

  private retire(): void {
    if (this.connection) this.retired.add(this.connection);
    this.connection?.close();
    this.options.onNews?.({ download: undefined });
  }

  private connected(): Connection<WorkerService> {
    if (this.connection && !this.connection.closed) return this.connection;
    const { setup, onNews, spawn = spawnWorker } = this.options;
    const chosen = { ...setup(), ...(this.gpuSuspected && { preference: 'wasm' }) };
    const hear = (news: WorkerNews): void =>
      news.fitting === undefined ? onNews?.(news) : this.onFitting?.(news.fitting);
    this.held = new Map();
    return (this.connection = connect<WorkerService, WorkerNews>(spawn(), chosen, hear));
  }

  private async withWorker<Value>(
    signal: AbortSignal | undefined,
    work: (service: Remote<WorkerService>) => Promise<Value>,
  ): Promise<Value> {
    for (let retried = false; ;) {
      signal?.throwIfAborted();
      const connection = this.connected();
      try {
        return await abortable(work(connection.api), signal);
      } catch (error) {
        if (!(error instanceof EngineError)) throw error;
        if (error.code === 'worker-failed' && this.retired.has(connection)) continue;
        if (error.code === 'unknown-script' || error.code === 'too-long') throw error;
        // A worker remembers a script that failed to load, so only a new one can try again.
        if (connection === this.connection) this.retire();
        if (retried || error.code.startsWith('model-')) throw error;
        retried = this.gpuSuspected = true;
      }
    }
  }
}
