// Quotations, titles and names.
import { isOfType } from '../../text/decision.ts';
import { type MarkedSpan, type NameKind, type SpanKind, SPANS } from '../../text/mark.ts';
import { holds, overlaps, pointAt, type Span } from '../../text/span.ts';
import { pairRuling, startingIn } from '../content/decisions.ts';
import { isSamePlace } from '../shown/placement.ts';
import { rulesOf } from '../rules/index.ts';
import { shownAround, spansIn } from '../shown/shown.ts';
import { type Desk, selecting, spanOf } from '../state.ts';
import { stopsAlong, stopsNear } from '../places/stops.ts';
import { targetOf } from '../places/target.ts';
import type { Transaction } from '../transaction.ts';
import { review } from './navigation.ts';

export type Wanted = Pick<MarkedSpan, 'kind' | 'nameKind' | 'from' | 'to'>;

/** Whether a span that overlaps the one wanted must go: it crosses it, coincides with it, or is what it corrects. */
function givesWay(shown: MarkedSpan, wanted: Wanted): boolean {
  const kinds = [shown.kind, wanted.kind];
  // Marks and lines do not get in each other's way, but the same words are seldom both a name and a title.
  if (kinds.includes('name') && kinds.includes('quote')) return false;
  const sharesAnEnd = shown.from === wanted.from || shown.to === wanted.to;
  const isCorrected =
    !SPANS[shown.kind].nests || ((shown.origin === 'model' || shown.origin === 'edition') && sharesAnEnd);
  return (shown.kind === wanted.kind && isCorrected) || holds(shown, wanted) === holds(wanted, shown);
}

/** Pins a span, in place of any that gives way to it. */
export function pin(desk: Desk, wanted: Wanted, replaced?: MarkedSpan): Transaction | undefined {
  const { kind, from, to } = wanted;
  const shown = shownAround(desk, wanted);
  const isInside = (offset: number): boolean => from < offset && offset < to && !SPANS[kind].nests;
  const isBroken = (offset: number): boolean =>
    isInside(offset) && stopsAlong(desk, to).some((stop) => stop.to === offset);
  if (shown.breaks.some(({ offset, origin }) => origin === 'source' && isBroken(offset))) return undefined;
  const rivals = spansIn(shown).filter((each) => {
    const isReplaced = each.kind === replaced?.kind && isSamePlace(each, replaced);
    return overlaps(each, wanted) && (isReplaced || givesWay(each, wanted));
  });
  const nameKind =
    kind === 'name' ? (wanted.nameKind ?? rivals.find((each) => each.nameKind)?.nameKind) : undefined;
  const [earlier, other] = rivals.filter((each) => each.kind === kind && !isSamePlace(each, wanted));
  const resized = earlier && !other ? (replaced && desk.gesture?.resized) || earlier : undefined;
  return {
    drop: startingIn(desk.content.decisions, wanted)
      .filter(isOfType('gap'))
      .filter(({ offset }) => isBroken(offset)),
    make: [...rivals.map((each) => pairRuling(each, false)), pairRuling({ ...wanted, nameKind }, true)],
    selection: selecting(wanted),
    gesture: resized && { kind: 'moving', resized },
    recurs: true,
  };
}

/** The name that the cursor is in, or at the end of. */
export function nameAtCursor(desk: Desk): Span | undefined {
  const { anchor, head } = desk.selection;
  if (anchor !== head) return undefined;
  return shownAround(desk, pointAt(head)).names?.find(({ from, to }) => from < head && head <= to);
}

/** Makes the text in the selection a quotation, a title or a name. With none, the key for a name selects one. */
export function setPair(desk: Desk, kind: SpanKind): Transaction | undefined {
  const selected = spanOf(desk.selection);
  if (!rulesOf(desk).addsMarks) return undefined;
  if (selected.from === selected.to) {
    const name = kind === 'name' ? nameAtCursor(desk) : undefined;
    return name && review(name);
  }
  const first = stopsNear(desk, selected.from).find(({ lettersTo }) => lettersTo > selected.from);
  const last = stopsNear(desk, selected.to).findLast(({ from }) => from < selected.to);
  if (!first || !last || first.from > last.from) return undefined;
  if (SPANS[kind].nests)
    return pin(desk, {
      kind,
      from: first.from,
      to: Math.max(last.lettersTo, Math.min(last.to, selected.to)),
    });
  const isOneRun = stopsAlong(desk, last.to).some(({ from }) => from === first.from);
  return isOneRun ? pin(desk, { kind, from: first.from, to: last.lettersTo }) : undefined;
}

/** Says what the selected name is the name of. */
export function setNameKind(desk: Desk, nameKind: NameKind): Transaction | undefined {
  const target = targetOf(desk);
  return target?.type === 'pair' && target.pair.kind === 'name'
    ? pin(desk, { ...target.pair, nameKind })
    : undefined;
}

/** Moves a span's end by its kind's step, within its paragraph. */
export function movePairEnd(desk: Desk, pair: MarkedSpan, direction: 1 | -1): Transaction | undefined {
  const stops = stopsAlong(desk, pair.to);
  const around = { from: stops.at(0)?.from ?? pair.to, to: stops.at(-1)?.to ?? pair.to };
  const breaks = new Set(shownAround(desk, around).breaks.map(({ offset }) => offset));
  const places = stops.flatMap(({ lettersTo, to }) =>
    SPANS[pair.kind].step === 'character' ? lettersTo : breaks.has(to) ? to : [],
  );
  const to =
    direction > 0 ? places.find((place) => place > pair.to) : places.findLast((place) => place < pair.to);
  return to !== undefined && to > pair.from ? pin(desk, { ...pair, to }, pair) : undefined;
}
