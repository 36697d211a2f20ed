// Reading what is shown. `overlay.ts` makes it.
import { type Block, blocksAt, segmentationOf } from '../../engine/analysis.ts';
import type { Decision } from '../../text/decision.ts';
import type { Finding } from '../../text/finding.ts';
import { type MarkedSpan, type Pair, spanOfName } from '../../text/mark.ts';
import type { Segmentation } from '../../text/segmentation.ts';
import type { Span } from '../../text/span.ts';
import { Memo } from '../memo.ts';
import type { Held, Page } from '../state.ts';

/** How far a quotation or a stretch of markup is taken to run past the block in which it starts. */
export const OVERHANG = 1000;
const MOST_RUNS = 8;

/** Predictions with a person's decisions laid over them. */
export interface Shown extends Segmentation {
  /** Quotations and titles proposed for a text's own punctuation. Like findings, they wait to be accepted. */
  readonly offered: readonly Pair[];
  /** The offsets of the writer's marks that a person has ruled on, or whose finding they have dismissed. */
  readonly settled: ReadonlySet<number>;
}

export interface ShownBlock extends Block {
  readonly segmentation?: Shown;
  /** What `segmentation` was made from. The decisions are counted from the block's start. */
  readonly laid: {
    readonly predicted?: Segmentation;
    readonly decisions: readonly Decision[];
    readonly held?: Held;
    readonly offersPairs: boolean;
  };
  /** It lasts for as long as `segmentation` does, so what it keeps must not depend on where the block stands. */
  readonly memo: Memo;
}

function spansOf<Item extends Span>(
  blocks: readonly ShownBlock[],
  pick: (shown: Shown) => readonly Item[],
): Item[] {
  return blocks.flatMap(({ from: start, segmentation }) =>
    (segmentation ? pick(segmentation) : []).map((item) => ({
      ...item,
      from: start + item.from,
      to: start + item.to,
    })),
  );
}

export const findingsOf = (blocks: readonly ShownBlock[]): Finding[] =>
  spansOf(blocks, ({ findings }) => findings);

export const offeredPairsOf = (blocks: readonly ShownBlock[]): Pair[] =>
  spansOf(blocks, ({ offered }) => offered);

function shownIn(blocks: readonly ShownBlock[]): Shown {
  const settled = blocks.flatMap((block) =>
    Array.from(block.segmentation?.settled ?? [], (offset) => block.from + offset),
  );
  return { ...segmentationOf(blocks), offered: offeredPairsOf(blocks), settled: new Set(settled) };
}

/** What is shown in `span` and near it, at offsets into the source. */
export function shownAround({ blocks: all, memo }: Page, { from, to }: Span): Shown {
  // Every button, and every gap of a sentence being confirmed, asks about the same few blocks.
  const joined = memo.keep(shownAround, [all], () => new Map<string, Shown>());
  const blocks = blocksAt(all, { from: from - OVERHANG, to });
  const key = `${blocks.at(0)?.from} ${blocks.length}`;
  const shown = joined.get(key) ?? shownIn(blocks);
  if (joined.size > MOST_RUNS) joined.clear();
  joined.set(key, shown);
  return shown;
}

/** Every quotation, title and name that can be selected. */
export const spansIn = ({ pairs, offered, names = [] }: Shown): MarkedSpan[] => [
  ...pairs,
  ...offered,
  ...names.map(spanOfName),
];
