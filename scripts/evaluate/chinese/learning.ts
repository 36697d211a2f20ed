// What learning from the start of a work does for the text that follows.
import { learnFrom } from '../../../src/api/references.ts';
import type { Engine } from '../../../src/engine/node/engine.ts';
import { paragraphsOf, type PunctuatedDocument } from '../../../src/evaluation/chinese/document.ts';
import {
  breakForecasts,
  countBreaks,
  countMarks,
  markForecasts,
  type Outcome,
} from '../../../src/evaluation/chinese/metrics.ts';
import { referencesOf } from '../../../src/evaluation/chinese/reference.ts';
import { calibrationError, f1, printTable } from '../../../src/evaluation/scores.ts';
import { predict } from './predict.ts';

/** A work is used if it has this much left after the lesson, and is scored on at most the greater amount. */
const REST = { least: 5500, most: 12_000 };

/** Gaps with a break missing, a break too many, or the wrong mark. */
function errorsIn(outcomes: readonly Outcome[]): number {
  const [breaks, marks] = [countBreaks(outcomes), countMarks(outcomes)];
  return breaks.predicted + breaks.expected - breaks.right - marks.right;
}

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Prints each work's scores before and after a lesson of its first `length` characters. */
export async function evaluateLearning(
  engine: Engine,
  works: readonly (readonly PunctuatedDocument[])[],
  length: number,
): Promise<void> {
  const all: Record<'before' | 'after', Outcome[]> = { before: [], after: [] };
  const rows = [];
  for (const documents of works) {
    const references = referencesOf(documents);
    let count = 0;
    const starts = references.map(({ gaps }) => (count += gaps.length) - gaps.length);
    if (count < length + REST.least) continue;
    const lesson = documents.flatMap(paragraphsOf).filter((_, index) => starts[index] < length);
    const rest = references.filter(
      (_, index) => starts[index] >= length && starts[index] < length + REST.most,
    );
    const started = cpuSeconds();
    const learnt = await learnFrom(engine, lesson.join('\n'));
    const seconds = cpuSeconds() - started;
    const [before, after] = [await predict(engine, rest), await predict(engine, rest, () => ({ learnt }))];
    all.before.push(...before);
    all.after.push(...after);
    rows.push({
      Work: `${documents[0].work} (${documents[0].genre})`,
      'Marks before': f1(countMarks(before)),
      'Marks after': f1(countMarks(after)),
      'Fewer errors, %': 100 * (1 - errorsIn(after) / errorsIn(before)),
      'CPU seconds': seconds,
    });
  }
  if (rows.length === 0) return;
  const title = `Learning from ${length.toLocaleString('en')} characters`;
  const changes = rows.map((row) => row['Marks after'] - row['Marks before']);
  const calibration = (forecasts: typeof breakForecasts): string =>
    [all.before, all.after].map((outcomes) => calibrationError(forecasts(outcomes)).toFixed(1)).join(' → ');
  printTable(title, rows);
  printTable(`${title}, over all`, [
    {
      Works: rows.length,
      'Fewer errors, mean %': rows.reduce((sum, row) => sum + row['Fewer errors, %'], 0) / rows.length,
      'Least change in F1': Math.min(...changes),
      'Most change in F1': Math.max(...changes),
      'Calibration, breaks': calibration(breakForecasts),
      'Calibration, marks': calibration(markForecasts),
      'Most CPU seconds': Math.max(...rows.map((row) => row['CPU seconds'])),
    },
  ]);
}
