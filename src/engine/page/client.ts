import pLimit, { type LimitFunction } from 'p-limit';
import type { Inspection } from '../../text/inspection.ts';
import { abortable } from '../abortable.ts';
import { analyse, type AnalyseOptions, type CacheLookup, type JobService } from '../analyse.ts';
import type { Analysis } from '../analysis.ts';
import { connect, type Connection, type Remote, type WorkerLike } from '../hosting/connection.ts';
import { EngineError } from '../error.ts';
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
  /** Adds to a job what is kept apart from its document, such as the glossary. */
  readonly complete?: (job: Job) => Promise<Job>;
  readonly spawn?: () => WorkerLike;
}

const spawnWorker = (): WorkerLike =>
  new Worker(new URL('../worker/worker.ts', import.meta.url), { type: 'module', name: 'engine' });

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
  private gpuSuspected = false;
  private onFitting?: (share: number) => void;
  private readonly openings = pLimit(1);
  private readonly inspections = pLimit(1);

  constructor(private readonly options: ClientOptions) {}

  /** Rejects with an `EngineError`, or with the signal's reason. */
  async analyse(job: Job, options: AnalyseOptions = {}): Promise<Analysis> {
    const { signal } = options;
    const sent = await this.completed(job);
    // If the worker dies, the next one goes on from what was done.
    let { previous } = options;
    const onUpdate = (analysis: Analysis): void => options.onUpdate?.((previous = analysis));
    return this.withWorker(signal, ({ open, outlines, prepare, segment, close }) => {
      const openInTurn: JobService['open'] = async (...values) => {
        const opened = await inTurn(this.openings, signal, () => open(...values));
        this.options.onNews?.({ defaults: opened.defaults });
        return opened;
      };
      const service = { open: openInTurn, outlines, prepare, segment, close };
      return analyse(service, sent, { ...options, previous, onUpdate }, this.options.lookUp);
    });
  }

  /** Details of the character or candidate mark that ends at `offset` or holds it, as a stage reads it. */
  async inspect(
    job: Job,
    offset: number,
    stage?: number,
    signal?: AbortSignal,
  ): Promise<Inspection | undefined> {
    const sent = await this.completed(job);
    return this.withWorker(signal, (service) =>
      inTurn(this.inspections, signal, () => service.inspect(sent, offset, stage)),
    );
  }

  punctuatedText(job: Job, isJudou?: boolean): Promise<string> {
    return this.withWorker(undefined, (service) => service.punctuatedText(fieldsOf(job), isJudou));
  }

  chineseText(job: Job): Promise<string> {
    return this.withWorker(undefined, (service) => service.chineseText(fieldsOf(job)));
  }

  study(job: Job, study: Study): Promise<Studied> {
    return this.withWorker(undefined, (service) => service.study(fieldsOf(job), study));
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

  private async completed(job: Job): Promise<Job> {
    const whole = (await this.options.complete?.(job)) ?? job;
    const { glossary, like, learnt } = whole;
    return { ...fieldsOf(whole), glossary, like, learnt };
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

/** A document is a job too, but the rest of it, such as a Word file's bytes, must not be copied to the worker. */
function fieldsOf({ source, language, reading, decisions, settings }: Job): Job {
  return { source, language, reading, decisions, settings };
}
