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
import type { ChineseTuning } from '../../../src/chinese/model/tuning.ts';
import type { Model } from '../../../src/network/manifest.ts';
import { readModel, readQuickest } from '../../model-folder.ts';
import { scoreCclue } from './cclue.ts';
import { countDetections, type Detections } from './detections.ts';
import { missedFloor } from '../floors.ts';
import { judgeNames, nameReferencesOf, type NameReference } from './names.ts';
import { loadNetwork } from './network.ts';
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

/** One paragraph in this many is in a sample, is read again in other forms, and is reviewed by the simulated scholar. */
const EVERY = { sampled: 3, reread: 5, reviewed: 10 };
const BEST_KNOWN = ['论语', '孟子'];

export interface ChineseEvaluation {
  readonly engine: Engine;
  /** The folder that the engine reads its models from. */
  readonly models: string;
  /** The folder that holds `lzh/`. */
  readonly corpus: string;
  readonly split: 'dev' | 'test';
  /** Whether the engine runs the draft. */
  readonly quick: boolean;
  /** Only the scores that have floors. */
  readonly headlines: boolean;
  /** Whether those are taken from a part of the text. */
  readonly isSampled: boolean;
  /** Where to write the calibration plot, if anywhere. */
  readonly plots?: string;
}

const oneIn = <Item>(every: number, items: readonly Item[]): Item[] =>
  items.filter((_, index) => index % every === 0);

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

async function judgeEngineNames(engine: Engine, references: readonly NameReference[]): Promise<Detections> {
  const results = await segmentAll(
    engine,
    references.map(({ text }) => ({ source: text })),
  );
  return judgeNames(
    references,
    results.map(({ names = [] }) => names),
  );
}

/** What the engine does not give, so the network is asked directly. */
async function printParagraphEnds(
  model: Model<ChineseTuning>,
  documents: readonly PunctuatedDocument[],
): Promise<void> {
  const ends = await judgeParagraphEnds(await loadNetwork(model), model.manifest.settings, documents);
  printTable('Paragraphs run together', [detectionRow('Their ends', ends)]);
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
  headlines,
  isSampled,
  plots,
}: ChineseEvaluation): Promise<string[]> {
  const read = (name: string): PunctuatedDocument[] => readDocuments(join(corpus, 'lzh', name));
  const documents = read(`${split}.jsonl`);
  const [network, text] = [quick ? 'draft' : 'large', isSampled ? 'sample' : split] as const;
  const every = isSampled ? EVERY.sampled : 1;
  const references = oneIn(every, referencesOf(documents));
  const judgeNamesIn = (form: 'punctuated' | 'bare'): Promise<Detections> =>
    judgeEngineNames(engine, oneIn(every, nameReferencesOf(read(`names-${split}.jsonl`), form)));
  const names = await judgeNamesIn('punctuated');
  const outcomes = await predict(engine, references);
  const counted = {
    Breaks: countBreaks(outcomes),
    Marks: countMarks(outcomes),
    Quotations: countPairs(outcomes, 'quote'),
    Titles: countPairs(outcomes, 'title'),
    Names: countDetections(names),
  };
  const forecasts = { breaks: breakForecasts(outcomes), marks: markForecasts(outcomes) };
  printTable(
    `Classical Chinese, ${network} network, ${text}`,
    Object.entries(counted).map(([Score, counts]) => ({ Score, ...scoreRow(counts) })),
    2,
  );
  printTable('Confidence', [
    {
      'Calibration error, breaks': calibrationError(forecasts.breaks),
      'Calibration error, marks': calibrationError(forecasts.marks),
      'Errors in the least sure tenth, %': errorsInLeastSureTenth(outcomes),
    },
  ]);

  if (!headlines) {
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
      detectionRow('In bare text', await judgeNamesIn('bare')),
    ]);
    await printParagraphEnds((quick ? readQuickest : readModel)(join(models, 'lzh')), documents);
    printTable(
      'By mark',
      PAUSE_MARKS.map((Mark) => ({ Mark, ...scoreRow(countOneMark(outcomes, Mark)) })),
    );
    const reread = oneIn(EVERY.reread, references);
    printTable('A part of the text in other forms', await scoreScripts(engine, reread), 2);
    printTable('Known gaps', [
      ...(await scoreRevealed(engine, oneIn(EVERY.reread, outcomes))),
      await scoreModernising(engine, reread),
    ]);
    printTable('Proofreading findings in 1,000 characters as published', [
      await scoreProofreading(engine, reread),
    ]);
    const reviewed = oneIn(EVERY.reviewed, references);
    printTable('To reach the edition’s breaks, in 1,000 characters', await countKeys(engine, reviewed));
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
    const labels = {
      title: `Calibration of the ${network} network on ${text}`,
      xLabel: 'Stated confidence, %',
      yLabel: 'Right, %',
    };
    writePlot(join(plots, 'chinese-calibration.svg'), { ...labels, series: [...curves, ideal] });
  }

  return [
    ...(['Breaks', 'Marks', 'Quotations', 'Titles', 'Names'] as const).flatMap((name) =>
      missedFloor(`lzh.${network}.${text}.${name.toLowerCase()}`, f1(counted[name])),
    ),
    ...missedFloor('lzh.calibration-error', calibrationError(forecasts.breaks)),
  ];
}
