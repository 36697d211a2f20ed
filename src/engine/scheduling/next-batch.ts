import type { Span } from '../../text/span.ts';
import type { BlockSummary } from '../hosting/service.ts';

/** A block that `stage` is to run. Unless it is `pending`, it has the marks of an earlier one. */
export interface Waiting extends BlockSummary {
  readonly index: number;
  readonly stage: number;
  readonly pending: boolean;
}

/** Blocks that go to one stage in one call. Either all of them are pending, or none is. */
export interface Batch {
  readonly indices: readonly number[];
  readonly stage: number;
}

/** Reading goes forward, so what lies ahead is nearer than what lies behind. */
export const distance = ({ from, to }: Span, focus: Span): number =>
  Math.max(0, from - focus.to, 3 * (focus.from - to));

/**
 * The text in view gets its first marks and then its best ones, by itself so as to be back sooner. Then the rest does,
 * nearest first. Its best ones wait while any text `isMarking`, so that two stages' pools do not hold memory at once.
 */
export function nextBatch(
  waiting: readonly Waiting[],
  batchSizes: readonly number[],
  focus: Span,
  isMarking: boolean,
): Batch | undefined {
  const rankOf = (block: Waiting): number => 2 * Math.sign(distance(block, focus)) + Number(!block.pending);
  const inOrder = waiting.toSorted(
    (a, b) => rankOf(a) - rankOf(b) || distance(a, focus) - distance(b, focus),
  );
  const first = inOrder.at(0);
  if (!first || (isMarking && !first.pending && distance(first, focus) > 0)) return undefined;
  const indices: number[] = [];
  let size = 0;
  for (const block of inOrder) {
    if (size >= batchSizes[first.stage] || rankOf(block) !== rankOf(first)) break;
    if (block.stage !== first.stage) continue;
    size += block.size;
    indices.push(block.index);
  }
  return { indices, stage: first.stage };
}
