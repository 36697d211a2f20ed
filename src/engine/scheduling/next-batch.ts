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

/** How far from the view a reader may soon be. */
const WITHIN_REACH = 8000;
/** Less text than this is soon finished, and so never rests. */
const LEAST_RESTED = 50_000;

export interface Situation {
  readonly focus: Span;
  /** For each stage, how many characters make a call. */
  readonly batchSizes: readonly number[];
  /** Whether any block is pending, or is being run for that reason. */
  readonly isMarking: boolean;
  /** Whether a person is at work, and should have the processor. */
  readonly isResting: boolean;
}

function mayStart(
  block: Waiting,
  waiting: readonly Waiting[],
  { focus, isMarking, isResting }: Situation,
): boolean {
  const away = distance(block, focus);
  if (block.stage === 0 || away === 0) return true;
  // Two stages' pools would hold their memory at once.
  if (isMarking && !block.pending) return false;
  return !isResting || away < WITHIN_REACH || waiting.reduce((sum, { size }) => sum + size, 0) < LEAST_RESTED;
}

/**
 * The text in view gets its first marks and then its best ones, by itself so as to be back sooner. Then the rest does,
 * nearest first.
 */
export function nextBatch(waiting: readonly Waiting[], situation: Situation): Batch | undefined {
  const { focus, batchSizes } = situation;
  const rankOf = (block: Waiting): number => 2 * Math.sign(distance(block, focus)) + Number(!block.pending);
  const inOrder = waiting.toSorted(
    (a, b) => rankOf(a) - rankOf(b) || distance(a, focus) - distance(b, focus),
  );
  const first = inOrder.at(0);
  if (!first || !mayStart(first, waiting, situation)) return undefined;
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
