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

/** How many of the ascending `waiting` windows are no longer than `room`. */
function countFitting(waiting: readonly number[], lengths: readonly number[], room: number): number {
  let [low, high] = [0, waiting.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (lengths[waiting[middle]] <= room) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Places windows of up to `MAX_WINDOW` in batches of up to `mostLanes`. */
export function planBatches(lengths: readonly number[], mostLanes: number): Batch[] {
  const waiting = [...lengths.keys()].sort((a, b) => lengths[a] - lengths[b]);
  const batches: Batch[] = [];
  while (waiting.length > 0) {
    const longest = lengths[waiting[waiting.length - 1]];
    const filled = [0];
    const placements: Placement[] = [];
    // The emptiest lane takes the longest window that fits. Steps cost more than lanes do, so a batch grows
    // longer than its longest window only once it can grow no wider.
    while (waiting.length > 0) {
      const canWiden = filled.length < mostLanes;
      const start = Math.min(...filled);
      const fitting = countFitting(waiting, lengths, (canWiden ? longest : MAX_WINDOW) - start);
      if (fitting === 0) {
        if (!canWiden) break;
        filled.push(0);
        continue;
      }
      const [index] = waiting.splice(fitting - 1, 1);
      const lane = filled.indexOf(start);
      placements.push({ index, lane, start });
      filled[lane] += lengths[index];
    }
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
