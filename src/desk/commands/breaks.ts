// Moving a break, and adopting a whole reading of a sentence.
import type { GapDecision } from '../../text/decision.ts';
import { overlapping } from '../../text/span.ts';
import { gapRuling } from '../content/decisions.ts';
import {
  insideWrittenQuote,
  marksAt,
  quotesClosingAt,
  ruleOnGap,
  rulingAsShown,
  rulingsAt,
} from './gap-rulings.ts';
import { rulesOf } from '../rules/index.ts';
import { shownAround } from '../shown/shown.ts';
import { caretAt, type Desk } from '../state.ts';
import { stopsAlong } from '../places/stops.ts';
import { gapAt, type GapTarget, inspectedOffset } from '../places/target.ts';
import type { Transaction } from '../transaction.ts';

/** Each place that a mark can take among the closing quotes of one gap, in order. */
function placesIn(desk: Desk, target: GapTarget, mark: string): GapDecision[] {
  const offsets = [insideWrittenQuote(desk, target) ?? [], target.offset, target.stop?.to ?? []].flat();
  return [...new Set(offsets.sort((a, b) => a - b))].flatMap((offset) => {
    const { length } = quotesClosingAt(desk, offset);
    const ruling = gapRuling(offset, mark);
    if (length === 0) return ruling;
    return Array.from({ length: length + 1 }, (_, passed) => ({ ...ruling, inside: length - passed }));
  });
}

/** Moves an added break past a closing quote, or else to the next gap of its paragraph. */
export function moveBreak(desk: Desk, target: GapTarget, direction: 1 | -1): Transaction | undefined {
  const { offset, gap, isBreak } = target;
  if (!rulesOf(desk).addsMarks || !isBreak || !gap || gap.origin === 'source') return undefined;
  const origin = desk.gesture?.origin ?? offset;
  const gesture = { kind: 'moving', origin } as const;
  const drop = rulingsAt(desk, target);

  const places = placesIn(desk, target, gap.mark);
  const { inside } = rulingAsShown(desk, offset, gap.mark);
  const beside =
    places[places.findIndex((each) => each.offset === offset && each.inside === inside) + direction];
  if (beside) return { drop, make: [beside], selection: caretAt(beside.offset), gesture };

  const stops = stopsAlong(desk, offset);
  const stop = stops[stops.findLastIndex(({ from }) => from < offset) + direction];
  const next = stop && gapAt(desk, stop.to);
  if (!next || next.gap?.origin === 'source' || marksAt(desk, next)) return undefined;
  const isOrigin = (each: GapTarget): boolean =>
    each.offset === origin || (each.stop !== undefined && each.stop.from < origin && origin <= each.stop.to);
  if (rulingsAt(desk, next).length > 0 && !isOrigin(next)) return { objection: 'pinned' };
  // Only the gap that the break came from is ruled out. Those that it passes go back to the model.
  const arrival = ruleOnGap(desk, next, gap.mark);
  return {
    ...arrival,
    drop: [...drop, ...(arrival.drop ?? [])],
    make: [...(isOrigin(next) ? [] : [gapRuling(origin, null)]), ...(arrival.make ?? [])],
    gesture,
  };
}

/** Pins every break of a reading on show, and rules out the sentence's others. */
export function adoptReading(desk: Desk, index: number): Transaction | undefined {
  const { inspection, content } = desk.inspected ?? {};
  if (!inspection || !('readings' in inspection) || content?.source !== desk.content.source) return undefined;
  const { sentence } = inspection;
  const isInSentence = (offset: number): boolean => offset > sentence.from && offset <= sentence.to;
  const reading = inspection.readings.at(index);
  if (!reading || !isInSentence(inspectedOffset(desk) ?? -1)) return undefined;

  const stops = stopsAlong(desk, sentence.to);
  const isOwn = ({ offset }: { offset: number }): boolean =>
    isInSentence(offset) && stops.some(({ from, to }) => from < offset && offset <= to);
  const { breaks } = shownAround(desk, sentence);
  const written = new Set(breaks.filter(({ origin }) => origin === 'source').map(({ offset }) => offset));
  const rulings = [...breaks.filter(isOwn).map(({ offset }) => ({ offset, mark: null })), ...reading.breaks];
  return {
    drop: overlapping(desk.decided.ofType('reading'), sentence),
    make: [
      ...rulings
        .filter(({ offset }) => !written.has(offset))
        .map(({ offset, mark }) => rulingAsShown(desk, offset, mark)),
      { type: 'reading', from: sentence.from, to: sentence.to },
    ],
  };
}
