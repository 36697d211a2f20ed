import { MAX_WINDOW } from './tagger.ts';

/** Where a window lies in a batch: position t is row (start + t) × lanes + lane. */
export interface Placement {
  readonly index: number;
  readonly lane: number;
  readonly start: number;
}

/** Lanes that advance together, each holding windows end to end. The fullest lane is the first. */
export interface Batch {
  readonly lanes: number;
  /** How far the fullest lane reaches: at most `MAX_WINDOW`. */
  readonly steps: number;
  readonly placements: readonly Placement[];
}

/** The bits that tell a kernel what a row is: part of a window, its first position, its last. Padding has none. */
export const ROLE = { text: 1, first: 2, last: 4 };

/** Places windows of the given lengths in batches of up to `mostLanes`. */
export function planBatches(lengths: readonly number[], mostLanes: number): Batch[] {
  const longestFirst = [...lengths.keys()].sort((a, b) => lengths[b] - lengths[a]);
  const batches: Batch[] = [];
  for (let next = 0; next < lengths.length;) {
    // Steps cost more than lanes do, so windows share a lane only once every lane has one.
    const filled = new Array<number>(Math.min(mostLanes, lengths.length - next)).fill(0);
    const placements: Placement[] = [];
    do {
      const index = longestFirst[next];
      const start = Math.min(...filled);
      const lane = filled.indexOf(start);
      if (start > 0 && start + lengths[index] > MAX_WINDOW) break;
      placements.push({ index, lane, start });
      filled[lane] += lengths[index];
    } while (++next < lengths.length);
    const fullestFirst = [...filled.keys()].sort((a, b) => filled[b] - filled[a]);
    batches.push({
      lanes: filled.length,
      steps: Math.max(...filled),
      placements: placements.map((placement) => ({
        ...placement,
        lane: fullestFirst.indexOf(placement.lane),
      })),
    });
  }
  return batches;
}

/** The `ROLE` bits of each row of a batch. */
export function rolesOf({ lanes, steps, placements }: Batch, lengths: readonly number[]): Int32Array {
  const roles = new Int32Array(steps * lanes);
  for (const { index, lane, start } of placements) {
    const last = start + lengths[index] - 1;
    for (let t = start; t <= last; t++) roles[t * lanes + lane] = ROLE.text;
    roles[start * lanes + lane] |= ROLE.first;
    roles[last * lanes + lane] |= ROLE.last;
  }
  return roles;
}
