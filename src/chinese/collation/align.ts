// Aligns two texts as a read is mapped to a genome: exact matches, chained where they follow on in both.
// Each chain stands alone, so the other text may have only a part of ours, in any order.
import type { Match } from './anchors.ts';

/** Runs that follow one another in both texts. */
export type Chain = readonly Match[];

/** A chain passes over at most this much of either text, such as a commentary. */
const LONGEST_SKIP = 512;
const MOST_PREDECESSORS = 12;
/** The characters to pass over in our text and in theirs at a variant, likeliest first. */
const SKIPS = [
  [1, 1],
  [1, 0],
  [0, 1],
  [2, 2],
  [2, 1],
  [1, 2],
  [2, 0],
  [0, 2],
  [3, 3],
];

/** In matched characters, what it costs to pass over some. Text that differs costs more than text that one side lacks. */
function costOf(ours: number, theirs: number): number {
  return 0.8 * Math.log2(1 + Math.min(ours, theirs)) + 0.35 * Math.log2(1 + Math.abs(ours - theirs));
}

/** How many characters of our text and of theirs lie between two runs. */
export const between = (a: Match, b: Match): [ours: number, theirs: number] => [
  b.ours - a.ours - a.length,
  b.theirs - a.theirs - a.length,
];

const partOf = (run: Match, from: number, to = run.length): Match => ({
  ours: run.ours + from,
  theirs: run.theirs + from,
  length: to - from,
});

/** What is left of `run` past the end of `before` in both texts. Its length may be negative. */
const past = (before: Match, run: Match): Match => partOf(run, -Math.min(0, ...between(before, run)));

export function scoreOf(chain: Chain): number {
  return chain.reduce(
    (sum, run, index) => sum + run.length - (index > 0 ? costOf(...between(chain[index - 1], run)) : 0),
    0,
  );
}

/** For each anchor, the score of the best chain that ends with it, and the anchor before it there. */
function link(anchors: readonly Match[]): { scores: number[]; befores: number[] } {
  const [scores, befores]: number[][] = [[], []];
  const byRegion = new Map<number, number[]>();
  const regionOf = (theirs: number): number => Math.floor(theirs / LONGEST_SKIP);
  anchors.forEach((anchor, index) => {
    [scores[index], befores[index]] = [anchor.length, -1];
    for (
      let region = regionOf(anchor.theirs) - 1;
      region <= regionOf(anchor.theirs + anchor.length);
      region++
    ) {
      for (const other of byRegion.get(region)?.slice(-MOST_PREDECESSORS) ?? []) {
        const rest = past(anchors[other], anchor);
        const [ours, theirs] = between(anchors[other], rest);
        const score = scores[other] + rest.length - costOf(ours, theirs);
        if (rest.length > 0 && Math.max(ours, theirs) <= LONGEST_SKIP && score > scores[index])
          [scores[index], befores[index]] = [score, other];
      }
    }
    const region = regionOf(anchor.theirs + anchor.length);
    if (!byRegion.get(region)?.push(index)) byRegion.set(region, [index]);
  });
  return { scores, befores };
}

/** The chains that `isBelieved`, of which no two share a character of ours. The best has the first claim. */
export function align(
  ours: Int32Array,
  theirs: Int32Array,
  anchors: readonly Match[],
  isBelieved: (chain: Chain) => boolean,
): Chain[] {
  const taken = new Uint8Array(ours.length);

  /** The part of a run that no chain has yet, or the first such part. */
  function freePart(run: Match): Match {
    const own = taken.subarray(run.ours, run.ours + run.length);
    const from = own.indexOf(0);
    const to = own.indexOf(1, from);
    return from < 0 ? partOf(run, run.length) : partOf(run, from, to < 0 ? run.length : to);
  }

  /** Runs too short to be anchors, which lead on from `run` in one direction and stop short of `limit`. */
  function creep(run: Match, step: 1 | -1, limit?: Match): Match[] {
    const edgeOf = (of: Match, side: number): [number, number] =>
      side > 0 ? [of.ours + of.length - 1, of.theirs + of.length - 1] : [of.ours, of.theirs];
    const [ourLimit, theirLimit] = limit
      ? edgeOf(limit, -step)
      : step > 0
        ? [ours.length, theirs.length]
        : [-1, -1];
    const isSame = (at: number, place: number): boolean =>
      step * (ourLimit - at) > 0 &&
      step * (theirLimit - place) > 0 &&
      !taken[at] &&
      ours[at] === theirs[place];
    const found: Match[] = [];
    for (let next: Match | undefined = run; next;) {
      const [ourEdge, theirEdge] = edgeOf(next, step);
      next = undefined;
      for (const [ourSkip, theirSkip] of SKIPS) {
        const [at, place] = [ourEdge + step * (ourSkip + 1), theirEdge + step * (theirSkip + 1)];
        let length = 0;
        while (isSame(at + step * length, place + step * length)) length++;
        if (length < 2) continue;
        const back = step > 0 ? 0 : length - 1;
        found.push((next = { ours: at - back, theirs: place - back, length }));
        break;
      }
    }
    return step > 0 ? found : found.reverse();
  }

  function filledOut(runs: Chain): Chain {
    const chain: Match[] = [];
    runs.forEach((run, index) => {
      chain.push(...creep(run, -1, chain.at(-1)), run, ...creep(run, 1, runs[index + 1]));
    });
    return chain;
  }

  const { scores, befores } = link(anchors);
  const isUsed = new Uint8Array(anchors.length);
  const chains: Chain[] = [];
  for (const end of [...anchors.keys()].sort((a, b) => scores[b] - scores[a])) {
    const runs: Match[] = [];
    for (let index = end; index >= 0 && !isUsed[index]; index = befores[index]) {
      isUsed[index] = 1;
      const run = freePart(
        befores[index] < 0 ? anchors[index] : past(anchors[befores[index]], anchors[index]),
      );
      if (run.length > 0) runs.push(run);
    }
    const chain = filledOut(runs.reverse());
    if (chain.length === 0 || !isBelieved(chain)) continue;
    for (const { ours: at, length } of chain) taken.fill(1, at, at + length);
    chains.push(chain);
  }
  return chains;
}
