// Commands that move the cursor or change the view, and leave the document alone.
import { pointAt, type Span } from '../../text/span.ts';
import { adjacentDoubt } from '../shown/doubts.ts';
import { isOpening, isPaired } from '../shown/placement.ts';
import { doubtRuleOf } from '../rules/index.ts';
import { OVERHANG, shownAround } from '../shown/shown.ts';
import { caretAt, type Desk, selecting, showsEdition, spanOf, type View } from '../state.ts';
import { stopsNear } from '../places/stops.ts';
import { spanOfTarget, targetOf } from '../places/target.ts';
import type { Transaction } from '../transaction.ts';

/** Selects a span, or with an empty one a gap, for review. */
export const review = (span: Span): Transaction => ({ selection: selecting(span), reviewing: true });

/** Selects a span in the present mode, leaving a view that has no cursor. */
export const show = ({ view }: Desk, span: Span): Transaction => ({
  selection: selecting(span),
  view: view === 'sentences' ? 'text' : view,
});

/** Edit shows the source, and Review goes back to the view that was left for it. */
export const setMode = ({ left }: Desk, reviewing: boolean): Transaction => ({
  reviewing,
  view: reviewing ? left : undefined,
});

export function goToDoubt(desk: Desk, direction: 1 | -1): Transaction {
  const { order } = desk.queue;
  const target = targetOf(desk);
  const here = { ...(target ? spanOfTarget(target) : spanOf(desk.selection)), sureness: 0 };
  const current = order === 'reading' ? here : desk.walked;
  const doubt = adjacentDoubt(desk.blocks, doubtRuleOf(desk), { order, direction, current });
  const walked = order === 'reading' ? undefined : doubt;
  return { ...(doubt && review(doubt)), reviewing: true, readsThrough: false, walked };
}

export function goToNearestDoubt(desk: Desk, offset: number): Transaction | undefined {
  const current = { ...pointAt(offset), sureness: 0 };
  const [nearest] = ([1, -1] as const)
    .flatMap(
      (direction) =>
        adjacentDoubt(desk.blocks, doubtRuleOf(desk), { order: 'reading', direction, current }) ?? [],
    )
    .sort((a, b) => Math.abs(a.to - offset) - Math.abs(b.to - offset));
  return nearest && review(nearest);
}

/** Moves the cursor by a character, or in Urdu a word. With `extend`, that end of the selection. */
export function step(desk: Desk, direction: 1 | -1, extend: boolean): Transaction {
  const { anchor, head } = desk.selection;
  const stops = stopsNear(desk, head);
  // A selection that grows backwards begins at the start of a character, which markup may part from the last gap.
  const places = stops
    .filter(({ from, to }) => extend || to === head || from >= head || to < head)
    .map(({ from, to }) => (extend && to <= anchor ? from : to));
  if (extend) places.push(anchor);
  places.sort((a, b) => a - b);
  const next =
    direction > 0 ? places.find((place) => place > head) : places.findLast((place) => place < head);
  const moved = next ?? (direction < 0 ? Math.min(head, stops.at(0)?.from ?? head) : head);
  return { selection: { anchor: extend ? anchor : moved, head: moved } };
}

/** Selects the gap of a mark that was pressed, or the quotation or title that it opens or closes. */
export function selectMark(desk: Desk, offset: number, mark: string): Transaction {
  const { pairs, offered } = shownAround(desk, { from: offset - 9 * OVERHANG, to: offset });
  const kind = /[《》]/.test(mark) ? 'title' : 'quote';
  const pair = [...pairs, ...offered].find(
    (each) => isPaired(mark) && each.kind === kind && offset === (isOpening(mark) ? each.from : each.to),
  );
  return review(pair ?? pointAt(offset));
}

/**
 * A view opens at the cursor. Where that is out of sight, or only where a paste left it, it opens at the start of
 * what was `inSight`.
 */
export function showView(desk: Desk, view: View, inSight?: Span): Transaction {
  const { head } = desk.selection;
  const isIdle = !desk.reviewing && head >= desk.content.source.trimEnd().length;
  const isAstray = inSight && (isIdle || head < inSight.from || head > inSight.to);
  return {
    view,
    reviewing: view === 'text' ? desk.reviewing : showsEdition(view),
    selection: isAstray ? caretAt(inSight.from) : undefined,
  };
}
