import { join } from 'node:path';
import { createTagger } from '../../../src/network/backend.ts';
import { taggerWeights, type Model } from '../../../src/network/manifest.ts';
import type { UrduSettings } from '../../../src/text/settings.ts';
import { createUrduSegmenter } from '../../../src/urdu/index.ts';
import { decodePaperModel, labelledMarks } from '../../../src/urdu/paper/network.ts';
import { scorePaperNetwork } from '../../../src/urdu/paper/training.ts';
import { readModel } from '../../model-folder.ts';
import { paperCorpusParts, readGold } from '../../train/urdu/corpus.ts';
import type { GoldText } from '../../train/urdu/labelled-text.ts';
import {
  calibrationError,
  f1,
  precision,
  printTable,
  recall,
  type Counts,
} from '../../../src/evaluation/scores.ts';
import { scoreStripped, type Segment } from '../../../src/evaluation/urdu/ends.ts';
import { readFiction } from './fiction.ts';
import { findingRates, JUDGEMENTS, scoreFaults, scoreMarks, scoreUnmarkedQuestions } from './measures.ts';

/** These catch a model that has got worse, so they lie a little short of its scores. The docs give the targets. */
const MOST_ERRORS = { hard: 18, crulp: 18, ntrex: 7, udtb: 3, prose: 12, cases: 0, fiction: 13 };
const LEAST_STRIPPED_F1 = { prose: 89, udtb: 95.3, fiction: 80 };
const MOST_FINDINGS = 2.8;
const LEAST_MISSING_RECALL = 69;

/** How many times the text is spoiled, each time in other places. */
const SEEDS = 5;

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value);

interface Bench {
  readonly folder: string;
  readonly split: 'dev' | 'test';
  readonly quick: boolean;
  readonly segmentWith: (settings: UrduSettings) => Segment;
  /** Notes a floor that was missed. */
  readonly demand: (holds: boolean, complaint: string) => void;
}

/** A set with its full name. Two have no dev and test parts. */
function readSet({ folder, split }: Bench, set: string): [name: string, records: GoldText[]] {
  if (set === 'fiction') return [set, readFiction()];
  const name = set === 'cases' ? set : `${split}-${set}`;
  return [name, readGold(folder, name)];
}

const scoreColumns = (counts: Counts): Record<string, number> => ({
  Precision: precision(counts),
  Recall: recall(counts),
  F1: f1(counts),
});

function reportPaper({ folder, demand }: Bench, model: Model): void {
  const paper = decodePaperModel(model.files.paper);
  const { test } = paperCorpusParts(folder);
  const isWellFormed = ({ token }: { token: number }): boolean =>
    !test[token].isReversed && ['SM', 'PM'].includes(test[token].tag ?? '');
  const selections = {
    'Followed by `<SM>` or `<PM>`': labelledMarks(test).filter(isWellFormed),
    'The same, using the given tags': labelledMarks(test, true).filter(isWellFormed),
    'With reversed tags and dots tagged as names': labelledMarks(test),
  };
  const rows = Object.entries(selections).map(([name, marks]) => {
    const score = scorePaperNetwork(paper, marks, paper.threshold);
    demand(
      score.f1 > score.baselineF1,
      `ur: the paper's network is no better than taking every mark (${name})`,
    );
    const { precision: Precision, recall: Recall, f1: F1 } = score;
    return {
      Marks: name,
      Count: score.marks,
      Precision,
      Recall,
      F1,
      'F1, every mark an end': score.baselineF1,
    };
  });
  const published = {
    Marks: "The paper's best, on its hand-cleaned copy",
    Precision: 93.05,
    Recall: 99.53,
    F1: 96.18,
  };
  printTable(
    `Urdu: the paper's network on the last 30% of its corpus, at threshold ${paper.threshold}`,
    [...rows, published],
    2,
  );
}

async function reportMarks(bench: Bench): Promise<void> {
  const { quick, segmentWith, demand } = bench;
  const rows = [];
  for (const [set, most] of Object.entries(MOST_ERRORS)) {
    if (quick && !['hard', 'udtb', 'cases', 'fiction'].includes(set)) continue;
    const [name, records] = readSet(bench, set);
    const { candidates, boundaries } = await scoreMarks(segmentWith({}), records);
    const errors = candidates.filter(({ isWrong }) => isWrong).length;
    demand(errors <= most, `ur: ${errors} candidate errors on ${name}, over ${most}`);
    const byPaper = quick ? undefined : await scoreMarks(segmentWith({ classifier: 'paper' }), records);
    rows.push({
      Set: name,
      Candidates: candidates.length,
      Errors: errors,
      ...(byPaper && {
        "Errors, the paper's network": byPaper.candidates.filter(({ isWrong }) => isWrong).length,
      }),
      'Boundary F1': f1(boundaries),
      'Calibration error': calibrationError(candidates),
    });
  }
  printTable('Urdu: marks as written', rows);
}

async function reportStripped(bench: Bench): Promise<void> {
  const { quick, segmentWith, demand } = bench;
  const rows = [];
  for (const [set, least] of Object.entries(LEAST_STRIPPED_F1)) {
    if (quick && set === 'prose') continue;
    const [name, records] = readSet(bench, set);
    const { counts, forecasts } = await scoreStripped(segmentWith({}), records);
    demand(f1(counts) >= least, `ur: F1 ${f1(counts).toFixed(1)} on ${name} without marks, under ${least}`);
    rows.push({ Set: name, ...scoreColumns(counts), 'Calibration error': calibrationError(forecasts) });
  }
  printTable('Urdu: every terminator removed', rows);
}

async function reportFindings({ folder, split, segmentWith, demand }: Bench): Promise<void> {
  const records = readGold(folder, `${split}-prose`);
  const rates = await findingRates(segmentWith({}), records);
  const rows = [];
  for (const [index, kind] of JUDGEMENTS.entries()) {
    const { counts, forecasts } = await scoreFaults(segmentWith({}), records, kind, SEEDS);
    const isMissed = kind === 'missing-terminator' && recall(counts) < LEAST_MISSING_RECALL;
    demand(
      !isMissed,
      `ur: ${recall(counts).toFixed(1)}% of removed marks found, under ${LEAST_MISSING_RECALL}%`,
    );
    rows.push({
      Kind: kind,
      'Per 100 untouched sentences': rates[index].toFixed(2),
      Faults: counts.expected,
      ...scoreColumns(counts),
      'Calibration error': calibrationError(forecasts),
    });
  }
  const { questions, found } = await scoreUnmarkedQuestions(segmentWith({}), records);
  rows.push({ Kind: 'wrong-terminator, only ۔ for ؟', Faults: questions, Recall: (100 * found) / questions });
  const total = sum(rates);
  demand(
    total <= MOST_FINDINGS,
    `ur: ${total.toFixed(2)} findings per 100 untouched sentences, over ${MOST_FINDINGS}`,
  );
  printTable(`Urdu: findings on ${split}-prose, untouched and with one mark in ten spoiled`, [
    ...rows,
    { Kind: 'all three', 'Per 100 untouched sentences': total.toFixed(2) },
  ]);
}

async function reportThresholds({ folder, split, segmentWith }: Bench): Promise<void> {
  const records = readGold(folder, `${split}-prose`);
  const rows = [];
  for (const findingThreshold of [0.55, 0.65]) {
    const segment = segmentWith({ findingThreshold });
    const rates = await findingRates(segment, records);
    const { counts } = await scoreFaults(segment, records, 'missing-terminator', SEEDS);
    rows.push({
      'Finding threshold': String(findingThreshold),
      'All three, per 100 untouched sentences': sum(rates).toFixed(2),
      'Removed marks found': recall(counts),
    });
  }
  printTable('Urdu: findings at other thresholds', rows);
}

/**
 * Prints the scores of the shipped Urdu model, and returns the floors that it missed.
 * `corpus` is the folder that holds `ur/`. A quick run leaves out the larger sets.
 */
export async function evaluateUrdu(
  options: { corpus: string } & Pick<Bench, 'split' | 'quick'>,
): Promise<string[]> {
  const model = readModel(join(import.meta.dirname, '../../../public/models/ur'));
  const segmenter = createUrduSegmenter(model, await createTagger(taggerWeights(model), 'wasm'));
  const missed: string[] = [];
  const bench: Bench = {
    folder: join(options.corpus, 'ur'),
    split: options.split,
    quick: options.quick,
    segmentWith: (settings) => (texts) =>
      segmenter.segment(
        texts.map((text) => ({ text, role: 'prose', decisions: [] })),
        settings,
      ),
    demand: (holds, complaint) => void (holds || missed.push(complaint)),
  };
  // Its threshold was chosen on dev, so only the test lines can score it.
  if (options.split === 'test') reportPaper(bench, model);
  await reportMarks(bench);
  await reportStripped(bench);
  if (!options.quick) {
    await reportFindings(bench);
    await reportThresholds(bench);
  }
  return missed;
}
