import type { Gap } from '../../text/mark.ts';
import type { Segmentation } from '../../text/segmentation.ts';
import type { Span } from '../../text/span.ts';
import { withSoundNames } from '../analysis.ts';
import { moveSegmentation } from '../offsets.ts';

/** A span in which the model's results are to stay what they were, since a person is looking at them. */
export interface Held extends Span {
  readonly segmentation: Segmentation;
}

const isModels = ({ origin = 'model' }: { readonly origin?: string }): boolean => origin === 'model';
const hasGap = ({ from, to }: Span, offset: number): boolean => from < offset && offset <= to;
const hasEnd = (span: Span, { from, to }: Span): boolean => hasGap(span, from + 1) || hasGap(span, to);

/** The model's results in `span`, to be held. */
export function hold({ breaks, declined, pairs, names = [] }: Segmentation, span: Span): Held {
  const gapsOf = (gaps: readonly Gap[]): Gap[] =>
    gaps.filter((gap) => isModels(gap) && hasGap(span, gap.offset));
  const spansOf = <Item extends Span>(items: readonly Item[]): Item[] =>
    items.filter((item) => isModels(item as object) && hasEnd(span, item));
  const segmentation = {
    breaks: gapsOf(breaks),
    declined: gapsOf(declined),
    pairs: spansOf(pairs),
    names: spansOf(names),
    findings: [],
  };
  return { from: span.from, to: span.to, segmentation };
}

/** What is held of a block, counted from its start. */
export function heldIn(block: Span, held: Held | undefined): Held | undefined {
  if (!held) return undefined;
  const start = Math.min(held.from, ...held.segmentation.pairs.map(({ from }) => from));
  if (block.to <= start || held.to <= block.from) return undefined;
  const segmentation = moveSegmentation(held.segmentation, -block.from);
  return { from: held.from - block.from, to: held.to - block.from, segmentation };
}

/** A block's results, with what is held in place of the model's own. A person's decisions still count. */
export function withHeld(fresh: Segmentation, held: Held, length: number): Segmentation {
  const old = held.segmentation;
  const settled = new Set(
    [...fresh.breaks, ...fresh.declined].filter((gap) => !isModels(gap)).map(({ offset }) => offset),
  );
  const gaps = (own: readonly Gap[], kept: readonly Gap[]): Gap[] =>
    [
      ...own.filter((gap) => !isModels(gap) || !hasGap(held, gap.offset)),
      ...kept.filter(({ offset }) => offset > 0 && offset <= length && !settled.has(offset)),
    ].sort((a, b) => a.offset - b.offset);
  const spans = <Item extends Span>(own: readonly Item[], kept: readonly Item[]): Item[] => {
    const staying = own.filter((item) => !isModels(item as object) || !hasEnd(held, item));
    const isFree = ({ from, to }: Span): boolean =>
      from >= 0 && from < length && !staying.some((other) => other.from === from || other.to === to);
    return [...staying, ...kept.filter(isFree)].sort((a, b) => a.from - b.from);
  };
  return withSoundNames({
    ...fresh,
    breaks: gaps(fresh.breaks, old.breaks),
    declined: gaps(fresh.declined, old.declined),
    pairs: spans(fresh.pairs, old.pairs),
    names: spans(fresh.names ?? [], old.names ?? []),
  });
}
