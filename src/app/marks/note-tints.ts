import { stopsNear } from '../../desk/places/stops.ts';
import type { Page } from '../../desk/state.ts';
import type { Span } from '../../text/span.ts';
import type { Tint } from './drawn.ts';

/** Enough to see past a page mark. */
const REACH = 100;

/** A note on a point is shown on the edge of a neighbour, since a sign of its own would part joined letters. */
export function noteTints(desk: Page, span: Span): Tint[] {
  return desk.decided.ofType('note').flatMap(({ from, to }) => {
    if (to < span.from || from > span.to) return [];
    if (from < to) return { from, to, className: 'noted' };
    const stops = stopsNear(desk, to, REACH);
    const stop = stops.findLast((each) => each.from < to) ?? stops.at(0);
    return stop
      ? { from: stop.from, to: stop.to, className: stop.from < to ? 'noted-after' : 'noted-before' }
      : [];
  });
}
