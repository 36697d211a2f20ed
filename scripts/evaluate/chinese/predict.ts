import { EngineError, type Engine, type Job } from '../../../src/engine/node/engine.ts';
import type { Segmentation } from '../../../src/text/segmentation.ts';
import { outcomesOf, type Outcome } from '../../../src/evaluation/chinese/metrics.ts';
import type { Reference } from '../../../src/evaluation/chinese/reference.ts';

/** Segments texts as the app and the command line do. */
export async function segmentAll(engine: Engine, jobs: readonly Job[]): Promise<Segmentation[]> {
  const results = await engine.segment(jobs.map((job) => ({ language: 'lzh', ...job })));
  return results.map((result) => {
    if (result instanceof EngineError) throw result;
    return result.segmentation;
  });
}

/** Each paragraph is one input: its bare text, with whatever `extra` adds to the job. */
export async function predict(
  engine: Engine,
  references: readonly Reference[],
  extra: (reference: Reference) => Partial<Job> = () => ({}),
): Promise<Outcome[]> {
  const jobs = references.map((reference) => ({ source: reference.text, ...extra(reference) }));
  return outcomesOf(references, await segmentAll(engine, jobs));
}
