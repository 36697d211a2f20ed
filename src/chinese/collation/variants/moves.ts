// Finds the words that a witness has in another place.
import { ourLength, sizeOf, spanning, theirLength, type Difference } from './difference.ts';

export interface Placed extends Difference {
  readonly moved?: true;
  /** The other half of a distant move. */
  readonly other?: Difference;
}

/** Fewer characters than this may be dropped here and added far off by chance. */
const SHORTEST_DISTANT = 6;
const SEED = 4;
const MOST_CANDIDATES = 8;
/** A move is one substitution if it passes over no more than this. */
const reachOf = (length: number): number => Math.min(300, Math.max(3, 4 * length));

/** Whether two texts are made of nearly the same pairs of characters, wherever in the ring each begins. */
function areAlike(ours: Int32Array, theirs: Int32Array): boolean {
  const pairsOf = (codes: Int32Array): string[] =>
    Array.from(codes, (code, index) => `${code},${codes[(index + 1) % codes.length]}`);
  const left = new Map<string, number>();
  for (const pair of pairsOf(ours)) left.set(pair, (left.get(pair) ?? 0) + 1);
  const shared = pairsOf(theirs).filter((pair) => {
    const count = left.get(pair) ?? 0;
    left.set(pair, count - 1);
    return count > 0;
  });
  return shared.length >= 0.7 * Math.max(ours.length, theirs.length);
}

export function withMoves(
  differences: readonly Difference[],
  ours: Int32Array,
  theirs: Int32Array,
): Placed[] {
  const isMove = (dropped: Difference, added: Difference): boolean =>
    areAlike(ours.subarray(dropped.from, dropped.to), theirs.subarray(added.theirFrom, added.theirTo));
  const areHalves = (dropped: Difference, added: Difference): boolean =>
    theirLength(dropped) === 0 && ourLength(added) === 0 && isMove(dropped, added);

  const placed: Placed[] = [];
  for (const next of differences) {
    const last = placed.at(-1);
    const isNear = last && next.from - last.to <= reachOf(sizeOf(next));
    if (isNear && (areHalves(last, next) || areHalves(next, last)))
      placed[placed.length - 1] = { ...spanning(last, next), moved: true };
    else
      placed.push(
        ourLength(next) > 1 && theirLength(next) > 1 && isMove(next, next) ? { ...next, moved: true } : next,
      );
  }

  const additions = new Map<string, number[]>();
  const seedAt = (codes: Int32Array, at: number): string => codes.subarray(at, at + SEED).join();
  placed.forEach((added, index) => {
    if (ourLength(added) > 0 || theirLength(added) < SHORTEST_DISTANT) return;
    for (let at = added.theirFrom; at + SEED <= added.theirTo; at += SEED / 2) {
      const own = additions.get(seedAt(theirs, at)) ?? [];
      if (own.length < MOST_CANDIDATES) additions.set(seedAt(theirs, at), [...own, index]);
    }
  });
  placed.forEach((dropped, index) => {
    if (theirLength(dropped) > 0 || ourLength(dropped) < SHORTEST_DISTANT) return;
    const candidates = new Set<number>();
    for (let at = dropped.from; at + SEED <= dropped.to && candidates.size < MOST_CANDIDATES; at++)
      for (const other of additions.get(seedAt(ours, at)) ?? [])
        if (!placed[other].moved) candidates.add(other);
    const other = [...candidates].find((each) => isMove(dropped, placed[each]));
    if (other === undefined) return;
    placed[index] = { ...dropped, moved: true, other: placed[other] };
    placed[other] = { ...placed[other], moved: true, other: dropped };
  });
  return placed;
}
