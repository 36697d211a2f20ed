// When the model changes under a reader, by learning or by a later stage, the sentence at the cursor keeps its marks.
import { type Block, blocksAt, segmentationOf, withSoundNames } from '../../engine/analysis.ts';
import { moveSegmentation } from '../../engine/offsets.ts';
import type { Gap } from '../../text/mark.ts';
import type { Segmentation } from '../../text/segmentation.ts';
import { crosses, firstIndex, type Span } from '../../text/span.ts';
import { sentencesAt } from '../places/sentences.ts';
import { OVERHANG } from './shown.ts';
import type { Desk, Held } from '../state.ts';

/** A sentence is held still for at most this far on each side of the cursor. */
const REACH = 150;

const isModels = ({ origin = 'model' }: { readonly origin?: string }): boolean => origin === 'model';
const hasGap = ({ from, to }: Span, offset: number): boolean => from < offset && offset <= to;
const hasEnd = (span: Span, { from, to }: Span): boolean => hasGap(span, from + 1) || hasGap(span, to);

/** The model's results in `span`. */
function resultsIn(
  { breaks, declined, pairs, findings, names = [] }: Segmentation,
  span: Span,
): Segmentation {
  const gapsOf = (gaps: readonly Gap[]): Gap[] =>
    gaps.filter((gap) => isModels(gap) && hasGap(span, gap.offset));
  const spansOf = <Item extends Span>(items: readonly Item[]): Item[] =>
    items.filter((item) => isModels(item as object) && hasEnd(span, item));
  return {
    breaks: gapsOf(breaks),
    declined: gapsOf(declined),
    pairs: spansOf(pairs),
    names: spansOf(names),
    findings: findings.filter(({ to }) => hasGap(span, to)),
  };
}

/** What is shown of the sentence at the cursor, if anything. */
export function heldAtCursor(desk: Desk): Held | undefined {
  const { head } = desk.selection;
  const { current, previous } = sentencesAt(desk, head);
  const sentence = desk.lit && desk.lit.from < desk.lit.to ? desk.lit : (current ?? previous);
  if (!sentence) return undefined;
  const [from, to] = [Math.max(sentence.from, head - REACH), Math.min(sentence.to, head + REACH)];
  const own = blocksAt(desk.predictions, { from: from + 1, to: to - 1 });
  if (own.length === 0 || own.some(({ segmentation }) => !segmentation)) return undefined;
  const near = segmentationOf(blocksAt(desk.predictions, { from: from - OVERHANG, to }));
  return {
    from,
    to,
    stage: Math.min(...own.map(({ stage }) => stage)),
    segmentation: resultsIn(near, { from, to }),
  };
}

/** Whether these blocks would give the sentence that is `held` the marks of a later stage. */
export const isOvertaken = (held: Held, blocks: readonly Block[]): boolean =>
  blocksAt(blocks, held).some(({ stage }) => stage > held.stage);

/** Whether the cursor is no longer in what is held, or the text is no longer what it was held of. */
export function hasLeftHeld({ held, selection, content }: Desk, before: Desk): boolean {
  if (!held) return false;
  const { head } = selection;
  const inputs = ['source', 'language', 'reading', 'settings', 'like', 'withoutGlossary'] as const;
  return (
    (head !== before.selection.head && (head <= held.from || head > held.to)) ||
    inputs.some((input) => content[input] !== before.content[input])
  );
}

/** What is held of a block, counted from its start. */
function heldIn(block: Span, held: Held): Held | undefined {
  const start = Math.min(held.from, ...held.segmentation.pairs.map(({ from }) => from));
  if (block.to <= start || held.to <= block.from) return undefined;
  const segmentation = moveSegmentation(held.segmentation, -block.from);
  return { ...held, from: held.from - block.from, to: held.to - block.from, segmentation };
}

/** A block's results, with what is held in place of the model's own. A person's decisions still count. */
function mixed(fresh: Segmentation, held: Held, length: number): Segmentation {
  const before = held.segmentation;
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
    const old = kept.filter(isFree);
    const isInTheWay = (item: Item): boolean =>
      isModels(item as object) && old.some((other) => crosses(item, other));
    return [...staying.filter((item) => !isInTheWay(item)), ...old].sort((a, b) => a.from - b.from);
  };
  return withSoundNames({
    ...fresh,
    breaks: gaps(fresh.breaks, before.breaks),
    declined: gaps(fresh.declined, before.declined),
    pairs: spans(fresh.pairs, before.pairs),
    names: spans(fresh.names ?? [], before.names ?? []),
    findings: [
      ...fresh.findings.filter(({ to }) => !hasGap(held, to)),
      ...before.findings.filter(({ to }) => to > 0 && to <= length),
    ].sort((a, b) => a.from - b.from),
  });
}

/** The same results are given again for the same block, since much is remembered by their identity. */
const lastMixed = new WeakMap<Segmentation, { held: Held; segmentation: Segmentation }>();

export function withHeld(blocks: readonly Block[], held: Held | undefined): readonly Block[] {
  if (!held) return blocks;
  return blocks.map((block) => {
    const own = block.segmentation && heldIn(block, held);
    if (!block.segmentation || !own) return block;
    const last = lastMixed.get(block.segmentation);
    const segmentation =
      last?.held === held ? last.segmentation : mixed(block.segmentation, own, block.to - block.from);
    lastMixed.set(block.segmentation, { held, segmentation });
    return { ...block, segmentation };
  });
}

/** The stage whose marks are shown at an offset. */
export function stageAt({ held, predictions }: Pick<Desk, 'held' | 'predictions'>, offset: number): number {
  if (held && hasGap(held, offset)) return held.stage;
  return predictions[firstIndex(predictions.length, (index) => predictions[index].to >= offset)]?.stage ?? 0;
}
