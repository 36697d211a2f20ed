// How often the changes that learnt phrases make are right, by how the phrases were taught.
import { readCharacters } from '../../../src/chinese/input/characters.ts';
import { precedentFinder, type Habit } from '../../../src/chinese/learning/habits.ts';
import type { Engine, Job } from '../../../src/engine/node/engine.ts';
import type { Study } from '../../../src/engine/references/learnt.ts';
import { paragraphsOf, type PunctuatedDocument } from '../../../src/evaluation/chinese/document.ts';
import type { Outcome } from '../../../src/evaluation/chinese/metrics.ts';
import { referencesOf } from '../../../src/evaluation/chinese/reference.ts';
import { printTable } from '../../../src/evaluation/scores.ts';
import type { Decision } from '../../../src/text/decision.ts';
import { predict } from './predict.ts';

/** A work's first half is the lesson, up to this many characters, and at most twice as many are scored. */
const LESSON = 6000;
const SHORTEST_WORK = 3000;
const FEW_RULINGS = 50;
/** The per cent of changes that must be right, and how many it takes to tell. */
const FLOOR = { right: 80, changes: 50 };

const marksOf = ({ result }: Outcome): Map<number, string> =>
  new Map(result.breaks.map(({ offset, mark }) => [offset, mark]));

/** A scholar's work on `read`, which is one document: the rulings that mend its errors, and those that confirm it. */
function lessonsFrom(read: readonly Outcome[], supplied: string): Record<string, [Job, Study]> {
  const source = read.map(({ reference }) => reference.text).join('\n');
  const [corrections, confirmed]: Decision[][] = [[], []];
  let start = 0;
  for (const outcome of read) {
    const { text, gaps, marks } = outcome.reference;
    const shown = marksOf(outcome);
    for (const offset of gaps) {
      const ruling = { type: 'gap', offset: start + offset, mark: marks.get(offset) ?? null } as const;
      if (shown.get(offset) !== marks.get(offset)) corrections.push(ruling);
      if (ruling.mark) confirmed.push(ruling);
    }
    confirmed.push({ type: 'confirmation', from: start, to: start + text.length });
    start += text.length + 1;
  }
  const job = (decisions: Decision[]): Job => ({ source, language: 'lzh', decisions });
  return {
    [`${FEW_RULINGS} lone corrections`]: [job(corrections.slice(0, FEW_RULINGS)), {}],
    'Every error corrected': [job(corrections), {}],
    'Confirmed text': [job(confirmed), {}],
    'Supplied text': [{ source: '', language: 'lzh' }, { supplied }],
  };
}

/** For each gap that differs, whether it now has the editor's mark, or at least the editor's break which it lacked. */
function judgeChanges(before: Outcome, after: Outcome): boolean[] {
  const [old, fresh] = [before, after].map(marksOf);
  const { gaps, marks } = before.reference;
  return gaps
    .filter((offset) => old.get(offset) !== fresh.get(offset))
    .map((offset) => (old.has(offset) ? fresh.get(offset) === marks.get(offset) : marks.has(offset)));
}

/** Prints the table, and returns the floors that were missed. Nothing is fitted, so every change is a phrase's. */
export async function evaluateHabits(
  engine: Engine,
  works: readonly (readonly PunctuatedDocument[])[],
): Promise<string[]> {
  const changes = new Map<string, boolean[]>();
  for (const documents of works) {
    let count = 0;
    const references = referencesOf(documents);
    const starts = references.map(({ gaps }) => (count += gaps.length) - gaps.length);
    if (count < SHORTEST_WORK) continue;
    const outcomes = await predict(
      engine,
      references.filter((_, index) => starts[index] < 3 * LESSON),
    );
    const cut = starts.filter((start) => start < Math.min(LESSON, count / 2)).length;
    const supplied = documents.flatMap(paragraphsOf).slice(0, cut).join('\n');
    const rest = outcomes.slice(cut);
    for (const [name, [job, study]] of Object.entries(lessonsFrom(outcomes.slice(0, cut), supplied))) {
      // The large network rereads only a little at each pause, so this is the lesson after the first.
      const { habits: learnt } = await engine.study(job, study);
      const unread = habitsMayTouch(rest, learnt.phrases);
      const after = await predict(
        engine,
        unread.map(({ reference }) => reference),
        () => ({ learnt }),
      );
      const judged = after.flatMap((outcome, index) => judgeChanges(unread[index], outcome));
      changes.set(name, [...(changes.get(name) ?? []), ...judged]);
    }
  }
  const rows = Array.from(changes, ([Lesson, all]) => ({
    Lesson,
    Changes: all.length,
    'Right, %': (100 * all.filter(Boolean).length) / Math.max(1, all.length),
  }));
  printTable('What learnt phrases change', rows);
  return rows
    .filter((row) => row.Changes >= FLOOR.changes && row['Right, %'] < FLOOR.right)
    .map(
      ({ Lesson }) => `${Lesson}: under ${FLOOR.right}% of the changes that learnt phrases make are right.`,
    );
}

/** Only the paragraphs that hold a phrase need be read again. */
function habitsMayTouch(outcomes: readonly Outcome[], habits: readonly Habit[]): Outcome[] {
  const find = precedentFinder(habits);
  return outcomes.filter(({ reference }) => find(readCharacters(reference.text)).length > 0);
}
