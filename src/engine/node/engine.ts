import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import pLimit from 'p-limit';
import { analyse, type AnalyseOptions } from '../analyse.ts';
import { segmentedFrom, type Analysis, type Segmented } from '../analysis.ts';
import { EngineError } from '../error.ts';
import { Models, type Host } from '../hosting/models.ts';
import { wasmBatchSize } from '../hosting/pool.ts';
import { Service } from '../hosting/service.ts';
import type { Job } from '../job.ts';
import { createThreadedTagger, IS_BUNDLED, threadsHere } from './threads.ts';

export { EngineError, type Job, type Segmented };

export interface Engine extends Pick<
  Service,
  'inspect' | 'punctuatedText' | 'chineseText' | 'study' | 'fit'
> {
  /** Rejects with an `EngineError`, or with the signal's reason. */
  analyse(job: Job, options?: AnalyseOptions): Promise<Analysis>;
  segmentOne(job: Job): Promise<Segmented>;
  /** A result or an error for each job. */
  segment(jobs: readonly Job[]): Promise<(Segmented | EngineError)[]>;
}

export interface EngineOptions extends Pick<Host, 'fittingKernels' | 'quick'> {
  /** Holds `lzh/` and `ur/`. A model is loaded when its language is first met. */
  readonly modelFolder?: string;
  /** How many threads share long work: one for each core, unless given. */
  readonly threads?: number;
}

/** The installed package is a bundle in build/cli, and shares the built app's copy. */
export const SHIPPED_MODELS = fileURLToPath(
  new URL(IS_BUNDLED ? '../../dist/models' : '../../../public/models', import.meta.url),
);

/** Enough short texts to keep a pool busy. The rest wait, which bounds memory. */
const JOBS_AT_ONCE = 128;

/** The engine over any models. It plans and decodes in the calling thread. */
export function engineOver(models: Models): Engine {
  const service = new Service(models);
  const inTurn = pLimit(JOBS_AT_ONCE);

  async function analyseInTurn(job: Job, options: AnalyseOptions = {}): Promise<Analysis> {
    try {
      return await inTurn(() => analyse(service, job, options));
    } catch (error) {
      options.signal?.throwIfAborted();
      throw EngineError.from(error, 'inference-failed');
    }
  }

  const segmentOne = (job: Job): Promise<Segmented> => analyseInTurn(job).then(segmentedFrom);
  return {
    analyse: analyseInTurn,
    segmentOne,
    punctuatedText: (job, isJudou) => service.punctuatedText(job, isJudou),
    chineseText: (job) => service.chineseText(job),
    study: (job, study) => service.study(job, study),
    fit: (texts, onProgress) => service.fit(texts, onProgress),
    inspect: (job, offset, stage) => service.inspect(job, offset, stage),
    segment: (jobs) => Promise.all(jobs.map((job) => segmentOne(job).catch((error: EngineError) => error))),
  };
}

export function createEngine({
  modelFolder = SHIPPED_MODELS,
  threads = threadsHere(),
  ...choices
}: EngineOptions = {}): Engine {
  return engineOver(
    new Models({
      async read(language, path) {
        const { buffer, byteOffset, length } = await readFile(join(modelFolder, language, path));
        return new Uint8Array(buffer, byteOffset, length);
      },
      ...choices,
      batchSize: (shape) => wasmBatchSize(shape, threads),
      createTagger: async (weights) => createThreadedTagger(weights, threads),
    }),
  );
}
