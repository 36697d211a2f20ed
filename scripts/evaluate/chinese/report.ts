import { join } from 'node:path';
import type { Engine } from '../../../src/engine/node/engine.ts';
import { PAUSE_MARKS } from '../../../src/text/mark.ts';
import { readDocuments, type PunctuatedDocument } from '../../train/chinese/corpus.ts';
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
import type { ChineseTuning } from '../../../src/chinese/tuning.ts';
import { vocabularyOf } from '../../../src/chinese/vocabulary.ts';
import { createTagger } from '../../../src/network/backend.ts';
import { taggerWeights } from '../../../src/network/manifest.ts';
import { readModel } from '../../model-folder.ts';
import { scoreCclue } from './cclue.ts';
import { countDetections, type Detections } from './detections.ts';
import { judgeNames, nameReferencesOf } from './names.ts';
import { judgeParagraphEnds } from './paragraph-ends.ts';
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
import { countKeys } from './scholar.ts';
import { predict, segmentAll } from './predict.ts';
import { referencesOf } from '../../../src/evaluation/chinese/reference.ts';

/** A little under the shipped model's scores, so that a fault in the pipeline fails CI. */
const FLOORS = {
  dev: { Breaks: 89.7, Marks: 76.2, Quotations: 69, Titles: 65, Names: 76 },
  test: { Breaks: 90.5, Marks: 77.8, Quotations: 75, Titles: 56, Names: 73 },
};
const MOST_CALIBRATION_ERROR = 3;
/** The simulated scholar is slow, and takes one paragraph in this many. */
const REVIEWED_EVERY = 10;
const BEST_KNOWN = ['论语', '孟子'];

export interface ChineseEvaluation {
  readonly engine: Engine;
  /** The folder that the engine reads its models from. */
  readonly models: string;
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

function groupRows(outcomes: readonly Outcome[], field: 'genre' | 'script' | 'work') {
  const names = [...new Set(outcomes.map(({ reference }) => reference.edition[field] ?? ''))].sort();
  return names.map((name) => {
    const group = outcomes.filter(({ reference }) => (reference.edition[field] ?? '') === name);
    return {
      Text: name,
      Characters: group.reduce((sum, { reference }) => sum + reference.gaps.length, 0),
      Breaks: f1(countBreaks(group)),
      Marks: f1(countMarks(group)),
      'Calibration, breaks': calibrationError(breakForecasts(group)),
      'Calibration, marks': calibrationError(markForecasts(group)),
    };
  });
}

function detectionRow(Score: string, detections: Detections) {
  return {
    Score,
    ...scoreRow(countDetections(detections)),
    Calibration: calibrationError(detections.forecasts),
  };
}

async function judgeEngineNames(
  engine: Engine,
  documents: readonly PunctuatedDocument[],
  form: 'punctuated' | 'bare',
) {
  const references = nameReferencesOf(documents, form);
  const results = await segmentAll(
    engine,
    references.map(({ text }) => ({ source: text })),
  );
  return judgeNames(
    references,
    results.map(({ names = [] }) => names),
  );
}

/** What the engine does not give: paragraph ends. */
async function printModelScores(folder: string, documents: readonly PunctuatedDocument[]): Promise<void> {
  const model = readModel<ChineseTuning>(folder);
  const { shape, settings } = model.manifest;
  const network = {
    shape,
    vocabulary: vocabularyOf(model),
    tagger: await createTagger(taggerWeights(model), 'wasm'),
  };
  printTable('Paragraphs run together', [
    detectionRow('Their ends', await judgeParagraphEnds(network, settings, documents)),
  ]);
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
  models,
  corpus,
  split,
  quick,
  plots,
}: ChineseEvaluation): Promise<string[]> {
  const read = (name: string): PunctuatedDocument[] => readDocuments(join(corpus, 'lzh', name));
  const documents = read(`${split}.jsonl`);
  const references = referencesOf(documents);
  const names = await judgeEngineNames(engine, read(`names-${split}.jsonl`), 'punctuated');
  const outcomes = await predict(engine, references);
  const headlines = {
    Breaks: countBreaks(outcomes),
    Marks: countMarks(outcomes),
    Quotations: countPairs(outcomes, 'quote'),
    Titles: countPairs(outcomes, 'title'),
    Names: countDetections(names),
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
      'Other genres',
      groupRows(await predict(engine, referencesOf(read(`${split}-genres.jsonl`))), 'genre'),
    );
    const canon = read('canon.jsonl.br').filter(({ work }) => BEST_KNOWN.includes(work));
    printTable(
      'Text that the model was trained on',
      groupRows(await predict(engine, referencesOf(canon)), 'work'),
    );
    printTable('Names', [
      detectionRow('In punctuated text', names),
      detectionRow('In bare text', await judgeEngineNames(engine, read(`names-${split}.jsonl`), 'bare')),
    ]);
    await printModelScores(join(models, 'lzh'), documents);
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
    const sample = references.filter((_, index) => index % REVIEWED_EVERY === 0);
    printTable('To reach the edition’s breaks, in 1,000 characters', await countKeys(engine, sample));
    if (split === 'test') printTable('CCLUE', [await scoreCclue(engine, read('bench-cclue-test.jsonl'))]);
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

  const floors = FLOORS[split];
  const missed = (Object.keys(floors) as (keyof typeof floors)[])
    .filter((name) => !(f1(headlines[name]) >= floors[name]))
    .map((name) => `Chinese ${name.toLowerCase()}: F1 is under ${floors[name]}`);
  if (calibrationError(forecasts.breaks) > MOST_CALIBRATION_ERROR) {
    missed.push(`Chinese calibration error is over ${MOST_CALIBRATION_ERROR} points`);
  }
  return missed;
}
