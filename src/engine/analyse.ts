// The one orchestration: Node runs it beside its `Service`, and the page against one in a worker.
import type { Segmentation } from '../text/segmentation.ts';
import type { Span } from '../text/span.ts';
import type { Analysis, Block, Outline } from './analysis.ts';
import type { BlockSummary, OpenedJob, Service } from './hosting/service.ts';
import type { Job } from './job.ts';

export interface AnalyseOptions {
  readonly signal?: AbortSignal;
  /** An earlier analysis of this document. Its blocks are reused wherever they still hold. */
  readonly previous?: Analysis;
  /** The part of the source in view, which is done first. It is asked for again before each batch. */
  readonly focus?: () => Span;
  /** Called as results come in, the last time with the whole. */
  readonly onUpdate?: (analysis: Analysis) => void;
  /** Take results from the first part of the model, rather than wait while the rest of it is fetched. */
  readonly provisional?: boolean;
}

/** A `Service` in this thread or in another. */
export type JobService = Pick<Service, 'open' | 'outlines' | 'segment' | 'close'>;

/** Finds stored results by their blocks' keys. */
export type CacheLookup = (keys: readonly string[]) => Promise<(Segmentation | undefined)[]>;

/** Characters to a call. It bounds the wait after a scroll or a cancel, and the main thread's time in one message. */
const BATCH_SIZE = 16_384;
const OUTLINES_PER_CALL = 32;
/** With two calls under way, the pool computes one while the worker decodes the other. */
const LANES = 2;
const UPDATE_INTERVAL_MS = 500;
/** If the first marks come sooner than this, drawing the bare layout would only hold them up. */
const OUTLINE_DELAY_MS = 150;

/** Reading goes forward, so what lies ahead is nearer than what lies behind. */
const distance = ({ from, to }: Span, focus: Span): number =>
  Math.max(0, from - focus.to, 3 * (focus.from - to));

/** Removes the next blocks to run from `waiting`. Those in view go by themselves, to be back sooner. */
function takeBatch(waiting: Set<number>, blocks: readonly BlockSummary[], focus: Span): number[] {
  const nearest = [...waiting].sort((a, b) => distance(blocks[a], focus) - distance(blocks[b], focus));
  const inView = nearest.filter((index) => distance(blocks[index], focus) === 0);
  const batch: number[] = [];
  let size = 0;
  for (const index of inView.length > 0 ? inView : nearest) {
    if (size >= BATCH_SIZE) break;
    size += blocks[index].size;
    batch.push(index);
    waiting.delete(index);
  }
  return batch;
}

/** The job's blocks, with all that `previous` knows of them. */
async function startingBlocks(
  service: JobService,
  job: OpenedJob,
  options: AnalyseOptions,
): Promise<Block[]> {
  const earlier = options.previous?.blocks ?? [];
  const sameText = new Map(earlier.map((block) => [block.textKey, block]));
  const done = new Map(earlier.filter(({ pending }) => !pending).map((block) => [block.key, block]));
  const unknown = [...job.blocks.keys()].filter((index) => !sameText.has(job.blocks[index].textKey));
  const outlines: Outline[] = [];
  while (outlines.length < unknown.length) {
    options.signal?.throwIfAborted();
    outlines.push(
      ...(await service.outlines(
        job.id,
        unknown.slice(outlines.length, outlines.length + OUTLINES_PER_CALL),
      )),
    );
  }
  let next = 0;
  return job.blocks.map(({ from, to, key, textKey }) => {
    const known = done.get(key) ?? sameText.get(textKey);
    const { outline = outlines[next++], segmentation, provisional } = known ?? {};
    const pending = !done.has(key) || (provisional === true && !job.isProvisional);
    return { from, to, key, textKey, outline, segmentation, pending, ...(provisional && { provisional }) };
  });
}

/** Fills in an opened job's blocks, nearest the focus first. */
async function fillIn(
  service: JobService,
  source: string,
  job: OpenedJob,
  options: AnalyseOptions,
  lookUp?: CacheLookup,
): Promise<Analysis> {
  const { signal, previous, onUpdate, focus = () => ({ from: 0, to: 0 }) } = options;
  const blocks = await startingBlocks(service, job, options);
  const waiting = new Set([...blocks.keys()].filter((index) => blocks[index].pending));
  let lastUpdate = -Infinity;
  let failed = false;

  function publish(): Analysis {
    signal?.throwIfAborted();
    const left = blocks.reduce((sum, { from, to, pending }) => sum + (pending ? to - from || 1 : 0), 0);
    const progress = 1 - left / Math.max(1, source.length);
    const provisional = blocks.some((block) => block.provisional);
    const { language, reading, collation } = job;
    const analysis = { source, language, reading, blocks: [...blocks], progress, provisional, collation };
    lastUpdate = performance.now();
    onUpdate?.(analysis);
    return analysis;
  }

  async function runBatch(): Promise<void> {
    signal?.throwIfAborted();
    const batch = takeBatch(waiting, job.blocks, focus());
    const cached = (await lookUp?.(batch.map((index) => blocks[index].key))) ?? [];
    const missing = batch.filter((_, at) => !cached[at]);
    const computed = missing.length > 0 ? await service.segment(job.id, missing, options.provisional) : [];
    let next = 0;
    batch.forEach((index, at) => {
      const { from, to, key, textKey, outline } = blocks[index];
      const result = cached[at] ? { segmentation: cached[at] } : computed[next++];
      blocks[index] = { from, to, key, textKey, outline, ...result, pending: false };
    });
    const inView = batch.some((index) => distance(blocks[index], focus()) === 0);
    const due = inView || performance.now() - lastUpdate > UPDATE_INTERVAL_MS;
    if (due && !failed && blocks.some(({ pending }) => pending)) publish();
  }

  async function runLane(): Promise<void> {
    while (waiting.size > 0 && !failed) await runBatch();
  }

  // A new document can show its layout while the model loads. After an edit, this would blank the marks in view.
  const outline =
    previous || !onUpdate ? undefined : setTimeout(() => signal?.aborted || publish(), OUTLINE_DELAY_MS);
  try {
    if (waiting.size > 0) await runBatch();
    clearTimeout(outline);
    await Promise.all(Array.from({ length: LANES }, runLane));
  } catch (error) {
    failed = true;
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
  const opened = await service.open(job, options.provisional);
  try {
    return await fillIn(service, job.source, opened, options, lookUp);
  } finally {
    service.close(opened.id).catch(() => undefined);
  }
}
