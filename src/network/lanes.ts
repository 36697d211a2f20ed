import { MAX_WINDOW } from './tagger.ts';

/** Where a window lies in a batch: position t is row (start + t) × lanes + lane. */
export interface Placement {
  readonly index: number;
  readonly lane: number;
  readonly start: number;
}

/**
 * Lanes of `MAX_WINDOW` steps that advance together, each holding windows end to end. So whatever the windows'
 * lengths, a backend sees one shape for each number of lanes, and compiles its shaders once.
 */
export interface Batch {
  readonly lanes: number;
  /** How far the fullest lane reaches. The kernels stop there. */
  readonly steps: number;
  readonly placements: readonly Placement[];
}

/** Places windows of the given lengths, in batches whose widths come from the ascending `laneCounts`. */
export function planBatches(lengths: readonly number[], laneCounts: readonly number[]): Batch[] {
  const longestFirst = [...lengths.keys()].sort((a, b) => lengths[b] - lengths[a]);
  let remaining = lengths.reduce((sum, length) => sum + length, 0);
  const batches: Batch[] = [];
  for (let next = 0; next < lengths.length;) {
    // Steps cost a GPU more than lanes do, so aim for no more steps than the longest window needs.
    const wanted = remaining / lengths[longestFirst[next]];
    const lanes = laneCounts.find((count) => count >= wanted) ?? Math.max(...laneCounts);
    const filled = new Array<number>(lanes).fill(0);
    const placements: Placement[] = [];
    do {
      const index = longestFirst[next];
      const start = Math.min(...filled);
      const lane = filled.indexOf(start);
      if (start > 0 && start + lengths[index] > MAX_WINDOW) break;
      placements.push({ index, lane, start });
      filled[lane] += lengths[index];
      remaining -= lengths[index];
    } while (++next < lengths.length);
    batches.push({ lanes, steps: Math.max(...filled), placements });
  }
  return batches;
}
