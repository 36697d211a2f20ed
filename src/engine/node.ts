import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Marked } from '../formats/index.ts';
import { createTagger } from '../network/backend.ts';
import type { Segmentation } from '../text/segmentation.ts';
import { segmentationOf } from './analysis.ts';
import { EngineError } from './error.ts';
import type { Job } from './job.ts';
import { Models } from './models.ts';
import { planJob, type Plan } from './plan.ts';
import { runTasks, tasksOf, type Task } from './task.ts';

export { EngineError, type Job };

/** A job's result, at offsets into its source. */
export type Segmented = Required<Pick<Marked, 'source' | 'language' | 'reading' | 'segmentation'>>;

export interface Engine {
  /** A result or an error for each job. Many at once run faster. */
  segment(jobs: readonly Job[]): Promise<(Segmented | EngineError)[]>;
  segmentOne(job: Job): Promise<Segmented>;
}

/** The installed command is a bundle in build/cli, and shares the built app's copy. */
const SITE_FILES = import.meta.url.endsWith('.js') ? '../../dist/' : '../../public/';
const SHIPPED_MODELS = join(fileURLToPath(import.meta.url), '..', SITE_FILES, 'models');

/** About 40,000 characters to a call: enough to fill the network's batches, and a bound on memory. */
const CALL_SIZE = 40_000;

function* calls(tasks: readonly Task[]): Generator<Task[]> {
  let [call, size]: [Task[], number] = [[], 0];
  for (const task of tasks) {
    call.push(task);
    size += task.to - task.from;
    if (size < CALL_SIZE) continue;
    yield call;
    [call, size] = [[], 0];
  }
  if (call.length > 0) yield call;
}

/** The engine over any models, in the calling thread. */
export function engineOver(models: Models): Engine {
  /** Jobs with one language and the same settings. */
  async function segmentAlike(group: readonly { job: Job; plan: Plan }[]): Promise<Segmented[]> {
    const { language } = group[0].plan;
    const segmenter = await models.segmenter(language);
    const tasks = group.flatMap(({ job, plan }) => tasksOf(plan, job.decisions));
    const answers: Segmentation[] = [];
    for (const call of calls(tasks)) {
      for (const answer of await runTasks(segmenter, call, group[0].job.settings?.[language] ?? {}))
        answers.push(answer);
    }
    let next = 0;
    return group.map(({ plan: { source, layout, blocks } }) => ({
      source,
      language,
      reading: layout.reading,
      segmentation: segmentationOf(blocks.map(({ from }) => ({ from, segmentation: answers[next++] }))),
    }));
  }

  async function segment(jobs: readonly Job[]): Promise<(Segmented | EngineError)[]> {
    const results: (Segmented | EngineError)[] = [];
    const groups = new Map<string, { index: number; job: Job; plan: Plan }[]>();
    jobs.forEach((job, index) => {
      try {
        const plan = planJob(job);
        const kind = JSON.stringify([plan.language, job.settings?.[plan.language]]);
        const group = groups.get(kind) ?? [];
        group.push({ index, job, plan });
        groups.set(kind, group);
      } catch (error) {
        results[index] = EngineError.from(error, 'inference-failed');
      }
    });
    for (const group of groups.values()) {
      const outcome = await segmentAlike(group).catch((error: unknown) =>
        EngineError.from(error, 'inference-failed'),
      );
      group.forEach(
        ({ index }, at) => (results[index] = outcome instanceof EngineError ? outcome : outcome[at]),
      );
    }
    return results;
  }

  return {
    segment,
    async segmentOne(job) {
      const [result] = await segment([job]);
      if (result instanceof EngineError) throw result;
      return result;
    },
  };
}

/** `modelFolder` holds `lzh/` and `ur/`. A model is loaded when its language is first met. */
export function createEngine({ modelFolder = SHIPPED_MODELS }: { modelFolder?: string } = {}): Engine {
  return engineOver(
    new Models({
      // The copy starts at the head of its own buffer, as the weights need; Node's may not.
      read: async (language, path) => new Uint8Array(await readFile(join(modelFolder, language, path))),
      createTagger: (weights) => createTagger(weights, 'wasm'),
    }),
  );
}
