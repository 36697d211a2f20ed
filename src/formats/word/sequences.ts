import { DIFF_DELETE, DIFF_EQUAL, DIFF_INSERT, makeDiff } from '@sanity/diff-match-patch';

/** A stretch that two sequences share: where it starts in the one that was, and in the one that is now. */
export interface Match {
  was: number;
  now: number;
  length: number;
}

/** The library compares strings, so each number becomes a code unit below the surrogates. */
const spelt = (keys: readonly number[]): string =>
  new TextDecoder('utf-16le').decode(Uint16Array.from(keys, (key) => key % 0xd000));

/** What two lists have in common, in order. Past `deadline` it settles for less. */
export function matchesOf(was: readonly number[], now: readonly number[], deadline: number): Match[] {
  const matches: Match[] = [];
  const options = { timeout: Math.max(0.01, (deadline - Date.now()) / 1000), checkLines: false };
  let [inWas, inNow] = [0, 0];
  for (const [operation, { length }] of makeDiff(spelt(was), spelt(now), options)) {
    // Two numbers may be spelt alike.
    for (let start = 0, end = 0; operation === DIFF_EQUAL && end <= length; end++) {
      if (end < length && was[inWas + end] === now[inNow + end]) continue;
      if (end > start) matches.push({ was: inWas + start, now: inNow + start, length: end - start });
      start = end + 1;
    }
    if (operation !== DIFF_INSERT) inWas += length;
    if (operation !== DIFF_DELETE) inNow += length;
  }
  return matches;
}

/**
 * Where its two ends are alike, an insertion or a deletion can be placed in several ways. This moves each to where
 * `edge` finds its ends most natural. The first and last matches must be at the ends of the lists, even if empty.
 */
export function slide(
  matches: readonly Match[],
  keys: Record<'was' | 'now', readonly number[]>,
  edge: (side: 'was' | 'now', index: number) => number,
): void {
  for (let index = 1; index < matches.length; index++) {
    const [before, after] = [matches[index - 1], matches[index]];
    const sides = (['was', 'now'] as const).filter((side) => before[side] + before.length < after[side]);
    if (sides.length !== 1) continue;
    const [side] = sides;
    const [list, from, to] = [keys[side], before[side] + before.length, after[side]];
    let [least, most] = [0, 0];
    while (-least < before.length && list[from + least - 1] === list[to + least - 1]) least--;
    while (most < after.length && list[from + most] === list[to + most]) most++;
    const score = (by: number): number => edge(side, from + by) + edge(side, to + by);
    let shift = 0;
    for (let by = least; by <= most; by++) if (score(by) > score(shift)) shift = by;
    before.length += shift;
    after.was += shift;
    after.now += shift;
    after.length -= shift;
  }
}

/** A number for each different string. */
export function numbering(): (text: string) => number {
  const numbers = new Map<string, number>();
  return (text) => numbers.get(text) ?? numbers.set(text, numbers.size).size - 1;
}
