// Floors lie a little short of the shipped scores, so that a fault fails CI and a change in rounding does not.
// One may fall only with a row under "Floors" in CHANGELOG.md, which floors.test.ts demands.
import table from './floors.json' with { type: 'json' };

/** A score must be at `least` one value, or a count of faults at `most` one. `best` is the strictest that it has ever been. */
export type Floor = ({ readonly least: number } | { readonly most: number }) & { readonly best: number };

export const FLOORS: Readonly<Record<string, Floor>> = table;

export const valueOf = (floor: Floor): number => ('least' in floor ? floor.least : floor.most);

/** Whether `value` is as good as `standard`, in the direction that this floor counts as good. */
export const isAsGood = (floor: Floor, value: number, standard: number): boolean =>
  'least' in floor ? value >= standard : value <= standard;

export const hasFloor = (name: string): boolean => name in FLOORS;

/** A complaint, if the score is worse than its floor. */
export function missedFloor(name: string, score: number): string[] {
  if (!hasFloor(name)) throw new Error(`floors.json has no floor named ${name}.`);
  const floor = FLOORS[name];
  if (isAsGood(floor, score, valueOf(floor))) return [];
  return [`${name} is ${Number(score.toFixed(2))}, ${'least' in floor ? 'under' : 'over'} ${valueOf(floor)}`];
}
