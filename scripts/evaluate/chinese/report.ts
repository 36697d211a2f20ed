import { join } from 'node:path';
import type { Engine } from '../../../src/engine/node/engine.ts';
import { PAUSE_MARKS } from '../../../src/text/mark.ts';
import { readDocuments } from '../../train/chinese/corpus.ts';
import { writePlot } from '../plot.ts';
import {
  calibrationError,
  f1,
  noCounts,
  precision,
  printTable,
  recall,
  reliability,
  tally,
  type Counts,
} from '../../../src/evaluation/scores.ts';
import { scoreBenchmarks } from './benchmarks.ts';
import { scoreModernising, scoreProofreading, scoreRevealed, scoreScripts } from './conditions.ts';
import {
  breakForecasts,
  countBreaks,
  countMarks,
  countPairs,
  errorsInLeastSureTenth,
  INNER,
  markForecasts,
  type Outcome,
} from '../../../src/evaluation/chinese/metrics.ts';
import { predict } from './predict.ts';
import { referencesOf } from '../../../src/evaluation/chinese/reference.ts';

/** A little under the shipped model's scores on either split, so that a fault in the pipeline fails CI. */
const FLOORS = { Breaks: 89.2, Marks: 75.4, Quotations: 68, Titles: 53 };
const MOST_CALIBRATION_ERROR = 3;

export interface ChineseEvaluation {
  readonly engine: Engine;
  /** The folder that holds `lzh/`. */
  readonly corpus: string;
  readonly split: 'dev' | 'test';
  /** Only the headline scores. */
  readonly quick: boolean;
  /** Where to write the calibration plot, if anywhere. */
  readonly plots?: string;
}

const scoreRow = (counts: Counts) => ({
  Precision: precision(counts),
  Recall: recall(counts),
  F1: f1(counts),
});

function groupRows(outcomes: readonly Outcome[], field: 'genre' | 'script') {
  const names = [...new Set(outcomes.map(({ reference }) => reference.edition[field] ?? ''))].sort();
  return names.map((name) => {
    const group = outcomes.filter(({ reference }) => (reference.edition[field] ?? '') === name);
    const Characters = group.reduce((sum, { reference }) => sum + reference.gaps.length, 0);
    return { Text: name, Characters, Breaks: f1(countBreaks(group)), Marks: f1(countMarks(group)) };
  });
}

function countOneMark(outcomes: readonly Outcome[], mark: string): Counts {
  const counts = noCounts();
  for (const { reference, result } of outcomes) {
    const predicted = result.breaks.filter((gap) => gap.mark === mark).map(({ offset }) => offset);
    const expected = [...reference.marks.keys()].filter((offset) => reference.marks.get(offset) === mark);
    const inner = (offsets: number[]): number[] => offsets.filter((offset) => INNER(offset, reference));
    tally(counts, inner(predicted), inner(expected));
  }
  return counts;
}

/** Prints the shipped model's scores, and returns the floors that it missed. */
export async function evaluateChinese({
  engine,
  corpus,
  split,
  quick,
  plots,
}: ChineseEvaluation): Promise<string[]> {
  const references = referencesOf(readDocuments(join(corpus, `lzh/${split}.jsonl`)));
  const outcomes = await predict(engine, references);
  const headlines = {
    Breaks: countBreaks(outcomes),
    Marks: countMarks(outcomes),
    Quotations: countPairs(outcomes, 'quote'),
    Titles: countPairs(outcomes, 'title'),
  };
  const forecasts = { breaks: breakForecasts(outcomes), marks: markForecasts(outcomes) };
  printTable(
    `Classical Chinese, ${split}`,
    Object.entries(headlines).map(([Score, counts]) => ({ Score, ...scoreRow(counts) })),
    2,
  );
  printTable('Confidence', [
    {
      'Calibration error, breaks': calibrationError(forecasts.breaks),
      'Calibration error, marks': calibrationError(forecasts.marks),
      'Errors in the least sure tenth, %': errorsInLeastSureTenth(outcomes),
    },
  ]);

  if (!quick) {
    printTable('By script and genre', [...groupRows(outcomes, 'script'), ...groupRows(outcomes, 'genre')]);
    printTable(
      'By mark',
      PAUSE_MARKS.map((Mark) => ({ Mark, ...scoreRow(countOneMark(outcomes, Mark)) })),
    );
    printTable('The same text in other forms', await scoreScripts(engine, references), 2);
    printTable('Known gaps', [
      ...(await scoreRevealed(engine, outcomes)),
      await scoreModernising(engine, references),
    ]);
    printTable('Proofreading findings in 1,000 characters as published', [
      await scoreProofreading(engine, references),
    ]);
    if (split === 'test') printTable('Public benchmarks', await scoreBenchmarks(engine, join(corpus, 'lzh')));
  }
  if (plots !== undefined) {
    const curves = Object.entries(forecasts).map(([name, list]) => ({
      name,
      points: reliability(list).map(({ stated, observed }) => [stated, observed] as const),
    }));
    const ideal = {
      name: 'perfect',
      points: [
        [0, 0],
        [100, 100],
      ] as const,
    };
    const labels = { title: `Calibration on ${split}`, xLabel: 'Stated confidence, %', yLabel: 'Right, %' };
    writePlot(join(plots, 'chinese-calibration.svg'), { ...labels, series: [...curves, ideal] });
  }

  const missed = (Object.keys(FLOORS) as (keyof typeof FLOORS)[])
    .filter((name) => !(f1(headlines[name]) >= FLOORS[name]))
    .map((name) => `Chinese ${name.toLowerCase()}: F1 is under ${FLOORS[name]}`);
  if (calibrationError(forecasts.breaks) > MOST_CALIBRATION_ERROR) {
    missed.push(`Chinese calibration error is over ${MOST_CALIBRATION_ERROR} points`);
  }
  return missed;
}
