import { editBetween } from '../../text/change.ts';
import type { Span } from '../../text/span.ts';
import { blocksAt, type Analysis, type Block, type Outline } from '../analysis.ts';
import type { OpenedJob, Service } from '../hosting/service.ts';

const OUTLINES_PER_CALL = 32;
/** More new text than this is a paste, whose first marks should not wait for a slow stage. */
const LONGEST_CORRECTION = 500;

/** A function that gives the stage that was shown in a span of `source`, if a correction is all that has changed it. */
function stagesThroughEdit(previous: Analysis, source: string): (span: Span) => number {
  const { from, to, replacement } = editBetween(previous.source, source);
  if (replacement.length > Math.min(LONGEST_CORRECTION, source.length / 2)) return () => 0;
  const before = (offset: number): number =>
    offset <= from ? offset : Math.max(from, offset - replacement.length + to - from);
  return (span) =>
    blocksAt(previous.blocks, { from: before(span.from), to: before(span.to) }).reduce(
      (best, { stage }) => Math.max(best, stage),
      0,
    );
}

/** The job's blocks, with all that `previous` knows of them. */
export async function startingBlocks(
  service: Pick<Service, 'outlines'>,
  job: OpenedJob,
  source: string,
  previous?: Analysis,
  signal?: AbortSignal,
): Promise<Block[]> {
  const earlier = previous?.blocks ?? [];
  const sameText = new Map(earlier.map((block) => [block.textKey, block]));
  const done = new Map(earlier.filter(({ pending }) => !pending).map((block) => [block.key, block]));
  const unknown = [...job.blocks.keys()].filter((index) => !sameText.has(job.blocks[index].textKey));
  const outlines: Outline[] = [];
  while (outlines.length < unknown.length) {
    signal?.throwIfAborted();
    const asked = unknown.slice(outlines.length, outlines.length + OUTLINES_PER_CALL);
    outlines.push(...(await service.outlines(job.id, asked)));
  }
  const stageAt = previous?.lastStage && unknown.length > 0 ? stagesThroughEdit(previous, source) : () => 0;
  const lastStage = job.stages.length - 1;
  let next = 0;
  return job.blocks.map(({ from, to, key, textKey }) => {
    const known = done.get(key) ?? sameText.get(textKey);
    const { outline = outlines[next++], segmentation, stage = stageAt({ from, to }) } = known ?? {};
    const pending = !done.has(key);
    return { from, to, key, textKey, outline, segmentation, pending, stage: Math.min(stage, lastStage) };
  });
}
