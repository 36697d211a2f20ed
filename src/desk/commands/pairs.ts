// Quotations and titles.
import type { Pair, PairKind } from '../../text/mark.ts';
import type { Span } from '../../text/span.ts';
import { pairRuling } from '../decisions.ts';
import { holds, isSamePlace, overlaps } from '../placement.ts';
import { rulesOf } from '../rules/index.ts';
import { shownAround } from '../shown.ts';
import { type Desk, selecting, spanOf } from '../state.ts';
import { stopsAlong, stopsNear } from '../stops.ts';
import type { Transaction } from '../transaction.ts';

/** Pins a quotation or title, in place of any that it crosses, coincides with, or corrects at one end. */
function pin(desk: Desk, span: Span, kind: PairKind, replaced?: Pair): Transaction {
  const { pairs, offered } = shownAround(desk.blocks, span);
  const rivals = [...pairs, ...offered].filter((pair) => {
    const isCorrected =
      pair.kind === kind && pair.origin === 'model' && (pair.from === span.from || pair.to === span.to);
    const isReplaced = pair.kind === replaced?.kind && isSamePlace(pair, replaced);
    return overlaps(pair, span) && (isReplaced || isCorrected || holds(pair, span) === holds(span, pair));
  });
  return {
    make: [...rivals.map((pair) => pairRuling(pair, false)), pairRuling({ ...span, kind }, true)],
    selection: selecting(span),
    recurs: true,
  };
}

/** Makes the text in the selection a quotation or a title. */
export function setPair(desk: Desk, kind: PairKind): Transaction | undefined {
  const selected = spanOf(desk.selection);
  if (!rulesOf(desk).addsMarks || selected.from === selected.to) return undefined;
  const first = stopsNear(desk, selected.from).find(({ lettersTo }) => lettersTo > selected.from);
  const last = stopsNear(desk, selected.to).findLast(({ from }) => from < selected.to);
  if (!first || !last || first.from > last.from) return undefined;
  return pin(desk, { from: first.from, to: Math.max(last.lettersTo, Math.min(last.to, selected.to)) }, kind);
}

/** A title's end moves by a character, and a quotation's by a clause, within its paragraph. */
export function movePairEnd(desk: Desk, pair: Pair, direction: 1 | -1): Transaction | undefined {
  const stops = stopsAlong(desk, pair.to);
  const around = { from: stops.at(0)?.from ?? pair.to, to: stops.at(-1)?.to ?? pair.to };
  const breaks = new Set(shownAround(desk.blocks, around).breaks.map(({ offset }) => offset));
  const places = stops.flatMap(({ lettersTo, to }) =>
    pair.kind === 'title' ? lettersTo : breaks.has(to) ? to : [],
  );
  const to =
    direction > 0 ? places.find((place) => place > pair.to) : places.findLast((place) => place < pair.to);
  return to !== undefined && to > pair.from ? pin(desk, { from: pair.from, to }, pair.kind, pair) : undefined;
}
