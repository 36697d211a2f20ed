// The one orchestration: Node runs it beside its `Service`, and the page against one in a worker.
import type { Segmentation } from '../text/segmentation.ts';
import type { Span } from '../text/span.ts';
import { abortable } from './abortable.ts';
import { resultKey, type Analysis, type Block } from './analysis.ts';
import type { OpenedJob, Service } from './hosting/service.ts';
import type { Job } from './job.ts';
import { distance, nextBatch, type Batch } from './scheduling/next-batch.ts';
import { startingBlocks } from './scheduling/starting-blocks.ts';

export interface AnalyseOptions {
  readonly signal?: AbortSignal;
  /** An earlier analysis of this document. Its blocks are reused wherever they still hold. */
  readonly previous?: Analysis;
  /** The part of the source in view, which is done first. It is asked for again before each batch. */
  readonly focus?: () => Span;
  /** Called as results come in, the last time with the whole. */
  readonly onUpdate?: (analysis: Analysis) => void;
  /**
   * Which stages of the model to run: the `last` alone unless given. With `both`, the first gives marks and the last
   * replaces them, if it can be loaded. With `first`, results of the last that are already known are still used.
   */
  readonly stages?: 'first' | 'both' | 'last';
  /** For this long, a later stage leaves alone the parts of a book that are far from the focus. */
  readonly restMs?: number;
}

/** A `Service` in this thread or in another. */
export type JobService = Pick<Service, 'open' | 'outlines' | 'prepare' | 'segment' | 'close'>;

/** Finds stored results by their `resultKey`s. */
export type CacheLookup = (keys: readonly string[]) => Promise<(Segmentation | undefined)[]>;

type Result = Pick<Block, 'stage' | 'segmentation'>;

/** With two calls under way, the pool computes one while the worker decodes the other. */
const LANES = 2;
const UPDATE_INTERVAL_MS = 500;
/** If the first marks come sooner than this, drawing the bare layout would only hold them up. */
const OUTLINE_DELAY_MS = 150;

/** During a rest, the focus may move to where there is work. */
const REST_CHECK_MS = 100;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** For each block, the best stored result that is of one of these ascending stages. */
async function storedResults(
  lookUp: CacheLookup,
  blocks: readonly Block[],
  stages: readonly number[],
): Promise<(Result | undefined)[]> {
  const found = await lookUp(blocks.flatMap(({ key }) => stages.map((stage) => resultKey({ key, stage }))));
  return blocks.map((_, index) =>
    stages
      .map((stage, at) => ({ stage, segmentation: found[index * stages.length + at] }))
      .findLast(({ segmentation }) => segmentation),
  );
}

/** Fills in an opened job's blocks, nearest the focus first. */
async function fillIn(
  service: JobService,
  source: string,
  job: OpenedJob,
  options: AnalyseOptions,
  lookUp?: CacheLookup,
): Promise<Analysis> {
  const { signal, previous, onUpdate, stages = 'last', focus = () => ({ from: 0, to: 0 }) } = options;
  const blocks = await startingBlocks(service, job, source, previous, signal);
  const lastStage = job.stages.length - 1;
  const batchSizes = job.stages.map(({ batchSize }) => batchSize);
  /** The stage that every block is to reach. */
  let goal = stages === 'first' ? 0 : lastStage;
  /** Until it is, only the first stage is run. */
  let isGoalLoaded = stages === 'last' || goal === 0 || job.stages[goal].isLoaded;
  let loading: Promise<void> | undefined;
  const taken = new Set<number>();
  const running = new Set<Promise<void>>();
  const restEnds = performance.now() + (options.restMs ?? 0);
  let lastUpdate = -Infinity;
  let hasFailed = false;

  /** A block never goes back to an earlier stage than it shows, since its marks would then change twice. */
  function stageFor({ pending, stage }: Block, index: number): number | undefined {
    if (!pending) return stage < goal ? goal : undefined;
    if (stages === 'last') return goal;
    return job.blocks[index].isConfirmed ? 0 : Math.min(stage, goal);
  }

  const hasWork = (): boolean => blocks.some((block, index) => stageFor(block, index) !== undefined);

  function publish(): Analysis {
    signal?.throwIfAborted();
    const shareWithout = (isLeftOut: (block: Block) => boolean): number =>
      1 -
      blocks.filter(isLeftOut).reduce((sum, { from, to }) => sum + (to - from || 1), 0) /
        (source.length || 1);
    const { language, reading, collation } = job;
    const analysis = {
      ...{ source, language, reading, collation, lastStage, blocks: [...blocks] },
      progress: shareWithout(({ pending }) => pending),
      refined: shareWithout(({ stage }) => stage < lastStage),
    };
    lastUpdate = performance.now();
    onUpdate?.(analysis);
    return analysis;
  }

  async function run({ indices, stage }: Batch): Promise<void> {
    const isFresh = blocks[indices[0]].pending;
    const own = indices.map((index) => blocks[index]);
    const stored =
      isFresh && lookUp ? await storedResults(lookUp, own, [...new Set([stage, lastStage])]) : [];
    const missing = indices.filter((_, at) => !stored[at]);
    signal?.throwIfAborted();
    const computed = missing.length > 0 ? await service.segment(job.id, missing, stage) : [];
    let next = 0;
    indices.forEach((index, at) => {
      // No later stage could change what is shown of confirmed text.
      const reached = job.blocks[index].isConfirmed ? lastStage : stage;
      const result = stored[at] ?? { stage: reached, segmentation: computed[next++] };
      blocks[index] = { ...own[at], ...result, pending: false };
      taken.delete(index);
    });
    const isDue =
      own.some((block) => distance(block, focus()) === 0) ||
      (isFresh && !blocks.some(({ pending }) => pending)) ||
      // What is not published is lost at the next change, which during a rest is likely.
      (stage > 0 && performance.now() < restEnds) ||
      performance.now() - lastUpdate > UPDATE_INTERVAL_MS;
    if (isDue && !hasFailed && hasWork()) publish();
  }

  /** Starts the most urgent work, if there is any that can start. */
  function startBatch(): boolean {
    const waiting = blocks.flatMap((block, index) => {
      const stage = stageFor(block, index);
      if (stage === undefined || taken.has(index) || (stage > 0 && !isGoalLoaded)) return [];
      return { ...job.blocks[index], index, stage, pending: block.pending };
    });
    const isMarking = blocks.some(({ pending }) => pending);
    const isResting = performance.now() < restEnds;
    const batch = nextBatch(waiting, { focus: focus(), batchSizes, isMarking, isResting });
    if (!batch) return false;
    for (const index of batch.indices) taken.add(index);
    const work: Promise<void> = run(batch).then(() => void running.delete(work));
    running.add(work);
    return true;
  }

  async function loadGoal(): Promise<void> {
    const { isLoaded, batchSize } = await service.prepare(job.id, goal);
    batchSizes[goal] = batchSize;
    if (!isLoaded) goal = 0;
    isGoalLoaded = true;
  }

  // A new document can show its layout while the model loads. After an edit, this would blank the marks in view.
  const outline =
    previous || !onUpdate ? undefined : setTimeout(() => signal?.aborted || publish(), OUTLINE_DELAY_MS);
  try {
    // The first marks have the machine and the connection to themselves.
    if (startBatch()) await abortable(Promise.all(running), signal);
    clearTimeout(outline);
    while (hasWork()) {
      signal?.throwIfAborted();
      if (!isGoalLoaded && blocks.some((block, index) => stageFor(block, index) === goal))
        loading ??= loadGoal();
      while (running.size < LANES && startBatch());
      const awaited = [...running, ...(loading && !isGoalLoaded ? [loading] : [])];
      await abortable(awaited.length > 0 ? Promise.race(awaited) : pause(REST_CHECK_MS), signal);
    }
  } catch (error) {
    hasFailed = true;
    clearTimeout(outline);
    throw error;
  }
  return publish();
}

/** Reads a job and finds its marks, reusing what `options.previous` and the cache hold. */
export async function analyse(
  service: JobService,
  job: Job,
  options: AnalyseOptions = {},
  lookUp?: CacheLookup,
): Promise<Analysis> {
  options.signal?.throwIfAborted();
  const opened = await service.open(job, (options.stages ?? 'last') === 'last' ? 'last' : 'first');
  try {
    return await fillIn(service, job.source, opened, options, lookUp);
  } finally {
    service.close(opened.id).catch(() => undefined);
  }
}
