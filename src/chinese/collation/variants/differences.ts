// Where two texts differ, character by character.
import type { Match } from '../anchors.ts';
import { chainsOf, extend, inOrder, NOTE_BIT } from './skeleton.ts';

/** Our characters `from` to `to` stand where they have `theirFrom` to `theirTo`. */
export interface Difference {
  readonly from: number;
  readonly to: number;
  readonly theirFrom: number;
  readonly theirTo: number;
}

export interface Texts {
  readonly ours: Int32Array;
  readonly theirs: Int32Array;
  /** Whether two different codes are forms of one character. */
  readonly areForms: (ours: number, theirs: number) => boolean;
}

export const ourLength = ({ from, to }: Difference): number => to - from;
export const theirLength = ({ theirFrom, theirTo }: Difference): number => theirTo - theirFrom;
export const sizeOf = (difference: Difference): number =>
  Math.max(ourLength(difference), theirLength(difference));
export const spanning = (first: Difference, last: Difference): Difference => ({
  ...first,
  to: last.to,
  theirTo: last.theirTo,
});

/** A shorter match is left to the exact comparison, which weighs it against its neighbours. */
const SURE_RUN = 8;
const MOST_CELLS = 1 << 20;
const MOST_DEPTH = 4;
/** A gap is dear to open and cheap to lengthen, so that a lost page is not broken up by chance matches. */
const COST = { change: 4, open: 5, lengthen: 1 };
const [DIAGONAL, OURS_ONLY, THEIRS_ONLY, OURS_GO_ON, THEIRS_GO_ON] = [0, 1, 2, 4, 8];

/** The matches of the cheapest alignment of a short stretch, by Gotoh's method. */
function exactMatches({ ours, theirs, areForms }: Texts, within: Difference): Match[] {
  const { from, theirFrom } = within;
  const [rows, columns] = [ourLength(within) + 1, theirLength(within) + 1];
  const isSame = (row: number, column: number): boolean => {
    const [our, their] = [ours[from + row - 1], theirs[theirFrom + column - 1]];
    return our === their || areForms(our, their);
  };
  const never = 1 << 28;
  const steps = new Uint8Array(rows * columns);
  const best = new Array<number>(columns).fill(never);
  const down = [...best];
  for (let row = 0; row < rows; row++) {
    let [corner, across] = [never, never];
    for (let column = 0; column < columns; column++) {
      const left = column > 0 ? best[column - 1] : never;
      let step = down[column] <= best[column] + COST.open ? OURS_GO_ON : 0;
      if (across <= left + COST.open) step |= THEIRS_GO_ON;
      down[column] = Math.min(down[column], best[column] + COST.open) + COST.lengthen;
      across = Math.min(across, left + COST.open) + COST.lengthen;
      let diagonal = row + column === 0 ? 0 : never;
      if (row > 0 && column > 0) diagonal = corner + (isSame(row, column) ? -COST.change : COST.change);
      corner = best[column];
      const least = (best[column] = Math.min(diagonal, down[column], across));
      steps[row * columns + column] =
        step | (least === down[column] ? OURS_ONLY : least === across ? THEIRS_ONLY : DIAGONAL);
    }
  }
  const matches: Match[] = [];
  for (let row = rows - 1, column = columns - 1, gap = DIAGONAL; row > 0 && column > 0;) {
    const step = steps[row * columns + column];
    const way = gap || step & (OURS_ONLY | THEIRS_ONLY);
    gap = step & (way === OURS_ONLY ? OURS_GO_ON : THEIRS_GO_ON) ? way : DIAGONAL;
    if (way === DIAGONAL && isSame(row, column))
      matches.push({ ours: from + row - 1, theirs: theirFrom + column - 1, length: 1 });
    if (way !== THEIRS_ONLY) row--;
    if (way !== OURS_ONLY) column--;
  }
  return matches.reverse();
}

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
  return withoutChance(rawDifferences(texts, whole)).flatMap((difference) => {
    // One copy may set as commentary what the other sets as text, or may not tell the two apart at all.
    const shorter = Math.min(ourLength(difference), theirLength(difference));
    const sides = [
      texts.ours.subarray(difference.from, difference.to),
      texts.theirs.subarray(difference.theirFrom, difference.theirTo),
    ];
    if (shorter === 0 || sides.every((keys) => keys.every((key) => key < NOTE_BIT))) return difference;
    const unlayered = withoutChance(rawDifferences({ ...texts, ours, theirs }, difference));
    return 2 * matchedIn(difference, unlayered) > shorter ? unlayered : byLayer(texts, difference);
  });
}
