import { firstIndex } from '../../text/span.ts';

/** Shorter stretches would spend more on margins; longer ones would slow the answer to a decision. */
const SHORTEST = 2048;
export const LONGEST = 4096;

/** A hash of the characters at `offset`. The lowest wins, and any start of a word beats the rest. */
function rank(text: string, offset: number): number {
  let hash = 0;
  for (let index = offset; index < offset + 4; index++) {
    hash = Math.imul(hash ^ (hash >>> 15) ^ text.charCodeAt(index), 0x9e3779b1);
  }
  return (hash >>> 3) + (text[offset - 1] === ' ' ? 0 : 2 ** 29);
}

/**
 * Chooses among `stops`, the places in order where `text` may be cut. The choice rests on the characters at each
 * stop and not on its offset, so that an edit moves only the cuts near it. The result runs from 0 to the text's end.
 */
export function chooseCuts(text: string, stops: ArrayLike<number>): number[] {
  const cuts = [0];
  for (let last = 0; text.length - last > LONGEST; cuts.push(last)) {
    let best = firstIndex(stops.length, (index) => stops[index] >= last + SHORTEST);
    if (best === stops.length || stops[best] >= text.length) break;
    let lowest = Infinity;
    for (let index = best; index < stops.length && stops[index] <= last + LONGEST; index++) {
      const value = rank(text, stops[index]);
      if (value < lowest) [best, lowest] = [index, value];
    }
    last = stops[best];
  }
  return [...cuts, text.length];
}
