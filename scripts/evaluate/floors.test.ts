import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FLOORS, isAsGood, missedFloor, valueOf, type Floor } from './floors.ts';

type Floors = Readonly<Record<string, Floor>>;

/** Whether the changelog has the row: name, a stricter value, the present one, and a reason. */
function isAnnounced(changelog: string, name: string, floor: Floor, now: number | 'none'): boolean {
  return changelog.split('\n').some((line) => {
    const [, named, from, to, why] = line.split('|').map((cell) => cell.trim());
    if (named !== `\`${name}\`` || to !== String(now) || !why) return false;
    return now === 'none' || (Number(from) !== now && isAsGood(floor, Number(from), now));
  });
}

/** The floors that stand below an earlier value of their own, or are gone, with nothing said in the changelog. */
function silentFalls(floors: Floors, earlier: readonly Floors[], changelog: string): string[] {
  const names = [floors, ...earlier].flatMap(Object.entries).flatMap(([name, old]: [string, Floor]) => {
    const now = name in floors ? valueOf(floors[name]) : 'none';
    const holds = now !== 'none' && [old.best, valueOf(old)].every((value) => isAsGood(old, now, value));
    return holds || isAnnounced(changelog, name, old, now) ? [] : [name];
  });
  return [...new Set(names)];
}

/** Every committed state of the table, so that lowering `best` along with a floor hides nothing. An archive has none. */
function committedTables(): Floors[] {
  const path = 'scripts/evaluate/floors.json';
  const git = (...words: string[]): string => spawnSync('git', words, { encoding: 'utf8' }).stdout ?? '';
  const commits = git('log', '--format=%H', '--diff-filter=AM', '--', path).match(/\w+/g) ?? [];
  return commits.map((commit) => JSON.parse(git('show', `${commit}:./${path}`)) as Floors);
}

test('no floor has fallen without a row in the changelog', () => {
  expect(silentFalls(FLOORS, committedTables(), readFileSync('CHANGELOG.md', 'utf8'))).toEqual([]);
});

test('a floor that has risen is recorded as its own best', () => {
  const stale = Object.entries(FLOORS).filter(([, floor]) => !isAsGood(floor, floor.best, valueOf(floor)));
  expect(stale).toEqual([]);
});

test.each<[string, Floors, string, string[]]>([
  ['a floor that holds', { f1: { least: 90, best: 90 } }, '', []],
  ['a floor that has risen', { f1: { least: 91, best: 91 } }, '', []],
  ['a fall', { f1: { least: 88, best: 90 } }, '', ['f1']],
  ['a fall with its row', { f1: { least: 88, best: 90 } }, '| `f1` | 90 | 88 | A harder set. |', []],
  ['a row with no reason', { f1: { least: 88, best: 90 } }, '| `f1` | 90 | 88 | |', ['f1']],
  ['a second fall', { f1: { least: 87, best: 90 } }, '| `f1` | 90 | 88 | A harder set. |', ['f1']],
  ['a fall that takes `best` with it', { f1: { least: 88, best: 88 } }, '', ['f1']],
  ['more errors allowed', { f1: { least: 90, best: 90 }, errors: { most: 22, best: 18 } }, '', ['errors']],
  ['a removal', {}, '', ['f1']],
  ['a removal with its row', {}, '| `f1` | 90 | none | The set is now trained on. |', []],
])('the check judges %s', (_, floors, changelog, silent) => {
  expect(silentFalls(floors, [{ f1: { least: 90, best: 90 } }], changelog)).toEqual(silent);
});

test('a score is held to its floor from the right side, and a missing score or floor never passes', () => {
  expect(missedFloor('ur.test.errors.cases', 0)).toEqual([]);
  expect(missedFloor('ur.test.errors.cases', 1)).toEqual(['ur.test.errors.cases is 1, over 0']);
  expect(missedFloor('lzh.witness.marks', 100)).toEqual([]);
  expect(missedFloor('lzh.witness.marks', 50)).toEqual([expect.stringContaining('is 50, under')]);
  expect(missedFloor('lzh.witness.marks', NaN)).toHaveLength(1);
  expect(() => missedFloor('lzh.unknown', 100)).toThrow('no floor');
});
