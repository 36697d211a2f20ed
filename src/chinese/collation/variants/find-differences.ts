// Where two texts differ, character by character.
import type { Match } from '../anchors.ts';
import { chainsOf, extend, inOrder, NOTE_BIT } from './skeleton.ts';
import { ourLength, sizeOf, spanning, theirLength, type Difference, type Texts } from './difference.ts';
import { exactMatches } from './exact.ts';
import { LOSS_NOTE } from './losses.ts';

/** A shorter match is left to the exact comparison, which weighs it against its neighbours. */
const SURE_RUN = 8;
const MOST_CELLS = 1 << 20;
const MOST_DEPTH = 4;
/** A difference of this `size` is reconsidered with those that no longer `island` of matches parts from it. */
const AROUND = { size: 20, island: 100, cells: 1 << 18 };

/** What lies before, between and after some matches, empty or not. */
function gapsAround(matches: readonly Match[], within: Difference): Difference[] {
  let { from, theirFrom } = within;
  const gaps = matches.map(({ ours, theirs, length }) => {
    const gap = { from, to: ours, theirFrom, theirTo: theirs };
    [from, theirFrom] = [ours + length, theirs + length];
    return gap;
  });
  return [...gaps, { ...within, from, theirFrom }];
}

/** Adds the matches of a stretch to `found`: long ones by the aligner, and what is left between them exactly. */
function findMatches(texts: Texts, within: Difference, found: Match[], depth: number): void {
  const cells = ourLength(within) * theirLength(within);
  if (cells === 0 || (cells > MOST_CELLS && depth >= MOST_DEPTH)) return;
  if (cells <= MOST_CELLS) {
    for (const { ours, theirs } of exactMatches(texts, within)) extend(found, ours, theirs);
    return;
  }
  const { from, to, theirFrom, theirTo } = within;
  const chains = chainsOf(
    texts.ours.subarray(from, to),
    texts.theirs.subarray(theirFrom, theirTo),
    depth === 0 ? SURE_RUN : 1,
  );
  const runs = inOrder(chains, to - from).map((run) => ({
    ...run,
    ours: run.ours + from,
    theirs: run.theirs + theirFrom,
  }));
  if (runs.length === 0 && depth > 0) return;
  gapsAround(runs, within).forEach((gap, index) => {
    findMatches(texts, gap, found, depth + 1);
    if (index < runs.length) extend(found, runs[index].ours, runs[index].theirs, runs[index].length);
  });
}

/** Two texts that have nothing to do with each other still share a character here and there. */
function isChance(before: Difference, after: Difference): boolean {
  const island = after.from - before.to;
  const both = spanning(before, after);
  const facing = Math.min(ourLength(both), theirLength(both)) - island;
  return island < SURE_RUN && (facing >= 3 * island || Math.min(sizeOf(before), sizeOf(after)) >= 8 * island);
}

/** Parts a change to the main text from one to the commentary beside it. A page with many notes stays whole. */
function byLayer({ ours, theirs }: Texts, difference: Difference): Difference[] {
  const { from, to, theirFrom, theirTo } = difference;
  for (const layer of [0, NOTE_BIT]) {
    const [our, their] = [ours.subarray(from, to), theirs.subarray(theirFrom, theirTo)].map((keys) => {
      const count = keys.filter((key) => (key & NOTE_BIT) === layer).length;
      return keys.subarray(0, count).every((key) => (key & NOTE_BIT) === layer) ? count : -1;
    });
    if (our < 0 || their < 0) continue;
    return [
      { from, to: from + our, theirFrom, theirTo: theirFrom + their },
      { from: from + our, to, theirFrom: theirFrom + their, theirTo },
    ].filter((part) => sizeOf(part) > 0);
  }
  return [difference];
}

function rawDifferences(texts: Texts, within: Difference): Difference[] {
  const matches: Match[] = [];
  findMatches(texts, within, matches, 0);
  return gapsAround(matches, within).filter((gap) => sizeOf(gap) > 0);
}

/** Among formulae the aligner may take the wrong repeat beside a long difference, so its surroundings are compared again. */
function reconsidered(texts: Texts, differences: readonly Difference[]): Difference[] {
  const kept: Difference[] = [];
  const isWithinReach = (first: Difference, last: Difference, island: number): boolean =>
    island <= AROUND.island &&
    ourLength(spanning(first, last)) * theirLength(spanning(first, last)) <= AROUND.cells;
  for (let index = 0; index < differences.length; index++) {
    const own = differences[index];
    let [first, last] = [own, own];
    for (let isGrowing = sizeOf(own) >= AROUND.size; isGrowing;) {
      const [before, after] = [kept.at(-1), differences.at(index + 1)];
      const [back, on] = [first.from - (before?.to ?? -Infinity), (after?.from ?? Infinity) - last.to];
      if (before && back <= on && isWithinReach(before, last, back)) first = kept.splice(-1)[0];
      else if (after && back > on && isWithinReach(first, after, on)) last = differences[++index];
      else isGrowing = false;
    }
    kept.push(...(first === last ? [own] : rawDifferences(texts, spanning(first, last))));
  }
  return kept;
}

function withoutChance(differences: readonly Difference[]): Difference[] {
  const kept: Difference[] = [];
  for (let next of differences) {
    for (let last = kept.at(-1); last && isChance(last, next); last = kept.at(-1)) {
      next = spanning(last, next);
      kept.pop();
    }
    kept.push(next);
  }
  return kept;
}

export const matchedIn = (within: Difference, differences: readonly Difference[]): number =>
  differences.reduce((left, difference) => left - ourLength(difference), ourLength(within));

export function differencesOf(texts: Texts): Difference[] {
  const whole = { from: 0, to: texts.ours.length, theirFrom: 0, theirTo: texts.theirs.length };
  const [ours, theirs] = [texts.ours, texts.theirs].map((keys) => keys.map((key) => key & ~NOTE_BIT));
  return withoutChance(reconsidered(texts, rawDifferences(texts, whole))).flatMap((difference) => {
    // One copy may set as commentary what the other sets as text, or may not tell the two apart at all.
    const shorter = Math.min(ourLength(difference), theirLength(difference));
    const sides = [
      texts.ours.subarray(difference.from, difference.to),
      texts.theirs.subarray(difference.theirFrom, difference.theirTo),
    ];
    if (shorter === 0 || sides.every((keys) => keys.every((key) => key < NOTE_BIT))) return difference;
    // What a copy says it has lost may be either.
    if (sides.some((keys) => keys.every((key) => key === LOSS_NOTE))) return difference;
    const unlayered = withoutChance(rawDifferences({ ...texts, ours, theirs }, difference));
    return 2 * matchedIn(difference, unlayered) > shorter ? unlayered : byLayer(texts, difference);
  });
}
