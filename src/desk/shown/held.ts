// When the model changes under a reader, by learning or by a later stage, the sentence at the cursor keeps its marks.
import { type Block, blocksAt, segmentationOf, withSoundNames } from '../../engine/analysis.ts';
import { moveSegmentation } from '../../engine/offsets.ts';
import type { Gap } from '../../text/mark.ts';
import { type Segmentation, SEGMENTATION } from '../../text/segmentation.ts';
import { crosses, firstIndex, type Span } from '../../text/span.ts';
import { jobChanges, jobOf } from '../content/content.ts';
import { sentencesAt } from '../places/sentences.ts';
import { OVERHANG } from './shown.ts';
import type { Desk, Held } from '../state.ts';

/** A sentence is held still for at most this far on each side of the cursor. */
const REACH = 150;

const isModels = (item: object): boolean => !('origin' in item) || (item.origin ?? 'model') === 'model';
const hasGap = ({ from, to }: Span, offset: number): boolean => from < offset && offset <= to;
const hasEnd = (span: Span, { from, to }: Span): boolean => hasGap(span, from + 1) || hasGap(span, to);

/** The model's results in `span`. */
const resultsIn = (segmentation: Segmentation, span: Span): Segmentation =>
  SEGMENTATION.filter(segmentation, {
    point: (gap) => isModels(gap) && hasGap(span, gap.offset),
    span: (item, list) =>
      list === 'findings' ? hasGap(span, item.to) : isModels(item) && hasEnd(span, item),
  });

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
  return (
    (head !== before.selection.head && (head <= held.from || head > held.to)) ||
    jobChanges(jobOf(content), jobOf(before.content)).some((field) => field !== 'decisions') ||
    content.withoutGlossary !== before.content.withoutGlossary
  );
}

/** What is held of a block, counted from its start. */
export function heldIn(block: Span, held: Held): Held | undefined {
  const start = Math.min(held.from, ...held.segmentation.pairs.map(({ from }) => from));
  if (block.to <= start || held.to <= block.from) return undefined;
  const segmentation = moveSegmentation(held.segmentation, -block.from);
  return { ...held, from: held.from - block.from, to: held.to - block.from, segmentation };
}

/** A block's results, with what is held in place of the model's own. A person's decisions still count. */
export function mixed(fresh: Segmentation, held: Held, length: number): Segmentation {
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
    const staying = own.filter((item) => !isModels(item) || !hasEnd(held, item));
    const isFree = ({ from, to }: Span): boolean =>
      from >= 0 && from < length && !staying.some((other) => other.from === from || other.to === to);
    const old = kept.filter(isFree);
    const isInTheWay = (item: Item): boolean => isModels(item) && old.some((other) => crosses(item, other));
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

/** The stage whose marks are shown at an offset. */
export function stageAt({ held, predictions }: Pick<Desk, 'held' | 'predictions'>, offset: number): number {
  if (held && hasGap(held, offset)) return held.stage;
  return predictions[firstIndex(predictions.length, (index) => predictions[index].to >= offset)]?.stage ?? 0;
}
