// Reading what is shown. `overlay.ts` makes it.
import { type Block, blocksAt, segmentationOf } from '../../engine/analysis.ts';
import type { Finding } from '../../text/finding.ts';
import { type MarkedSpan, type Pair, spanOfName } from '../../text/mark.ts';
import type { Segmentation } from '../../text/segmentation.ts';
import type { Span } from '../../text/span.ts';

/** How far a quotation or a stretch of markup is taken to run past the block in which it starts. */
export const OVERHANG = 1000;

/** Predictions with a person's decisions laid over them. */
export interface Shown extends Segmentation {
  /** Quotations and titles proposed for a text's own punctuation. Like findings, they wait to be accepted. */
  readonly offered: readonly Pair[];
  /** The offsets of the writer's marks that a person has ruled on, or whose finding they have dismissed. */
  readonly settled: ReadonlySet<number>;
}

export interface ShownBlock extends Block {
  readonly segmentation?: Shown;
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

/** Every button, and every gap of a sentence being confirmed, asks about the same few blocks. */
const joinedRuns = new WeakMap<readonly ShownBlock[], Map<string, Shown>>();
const MOST_RUNS = 8;

/** What is shown in `span` and near it, at offsets into the source. */
export function shownAround(all: readonly ShownBlock[], { from, to }: Span): Shown {
  const blocks = blocksAt(all, { from: from - OVERHANG, to });
  const key = `${blocks.at(0)?.from} ${blocks.length}`;
  const runs = joinedRuns.get(all) ?? new Map<string, Shown>();
  const shown = runs.get(key) ?? shownIn(blocks);
  if (runs.size > MOST_RUNS) runs.clear();
  joinedRuns.set(all, runs.set(key, shown));
  return shown;
}

/** Every quotation, title and name that can be selected. */
export const spansIn = ({ pairs, offered, names = [] }: Shown): MarkedSpan[] => [
  ...pairs,
  ...offered,
  ...names.map(spanOfName),
];
