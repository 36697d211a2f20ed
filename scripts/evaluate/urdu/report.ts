import { join } from 'node:path';
import { createTagger } from '../../../src/network/backend.ts';
import { taggerWeights, type Model } from '../../../src/network/manifest.ts';
import type { Finding } from '../../../src/text/finding.ts';
import { createUrduSegmenter } from '../../../src/urdu/index.ts';
import { SLIP_RATES, type Slip } from '../../../src/urdu/model/slip-rates.ts';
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
import { hasFloor, missedFloor } from '../floors.ts';
import { reportJudgements } from './report-judgements.ts';
import { scoreDictation, scoreMarks } from './measures.ts';
import { segmentWith } from './segment.ts';
import { slipOf, trySlip, type Trial } from './slips.ts';

/** How many times the text is spoiled, each time in other places. */
const DRAWS = 10;
/** A slip that is stated to be commoner than this is planted at this rate, to see how many are found alone. */
const SPARSE = 0.1;

interface Bench {
  readonly folder: string;
  readonly split: 'dev' | 'test';
  readonly headlines: boolean;
  readonly segment: Segment;
  /** With the paper's network for the classifier. */
  readonly segmentByPaper: Segment;
  /** With the commas of lists asked for. */
  readonly segmentWithLists: Segment;
  /** Gathers the complaints. */
  readonly missed: string[];
}

/** A set with its full name. One has no dev and test parts. */
function readSet({ folder, split }: Bench, set: string): [name: string, records: GoldText[]] {
  const name = set === 'cases' ? set : `${split}-${set}`;
  return [name, readGold(folder, name)];
}

const scoreColumns = (counts: Counts): Record<string, number> => ({
  Precision: precision(counts),
  Recall: recall(counts),
  F1: f1(counts),
});

function reportPaper({ folder, missed }: Bench, model: Model): void {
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
    if (!(score.f1 > score.baselineF1))
      missed.push(`ur: the paper's network is no better than taking every mark (${name})`);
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
  const { headlines, segment, segmentByPaper, split, missed } = bench;
  const rows = [];
  for (const set of ['hard', 'crulp', 'ntrex', 'udtb', 'prose', 'cases', 'fiction']) {
    if (headlines && !['hard', 'udtb', 'cases', 'fiction'].includes(set)) continue;
    const [name, records] = readSet(bench, set);
    const { candidates, boundaries } = await scoreMarks(segment, records);
    const errors = candidates.filter(({ isWrong }) => isWrong).length;
    missed.push(...missedFloor(`ur.${split}.errors.${set}`, errors));
    const byPaper = headlines ? undefined : await scoreMarks(segmentByPaper, records);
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
  const { headlines, segment, split, missed } = bench;
  const rows = [];
  for (const set of ['prose', 'udtb', 'fiction']) {
    if (headlines && set === 'prose') continue;
    const [name, records] = readSet(bench, set);
    const { counts, forecasts } = await scoreStripped(segment, records);
    missed.push(...missedFloor(`ur.${split}.stripped.${set}`, f1(counts)));
    rows.push({ Set: name, ...scoreColumns(counts), 'Calibration error': calibrationError(forecasts) });
  }
  printTable('Urdu: every terminator removed', rows);
}

const countsOf = ({ planted, forecasts }: Trial): Counts => ({
  right: forecasts.filter(({ happened }) => happened).length,
  predicted: forecasts.length,
  expected: planted,
});

async function reportFindings(bench: Bench): Promise<void> {
  const { split, missed } = bench;
  const [name, records] = readSet(bench, 'prose');
  const sentences = records.reduce((sum, { ends }) => sum + ends.length, 0);
  const rateOf = async (segment: Segment, counts: (finding: Finding) => boolean): Promise<number> => {
    const untouched = await segment(records.map(({ text }) => text));
    return (100 * untouched.flatMap(({ findings }) => findings).filter(counts).length) / sentences;
  };
  const RATE = 'Per 100 untouched sentences';
  const rows: Record<string, string | number>[] = [];
  for (const slip of Object.keys(SLIP_RATES) as Slip[]) {
    const segment = slip === 'list' ? bench.segmentWithLists : bench.segment;
    const draws = SLIP_RATES[slip] > SPARSE ? 2 * DRAWS : DRAWS;
    const trial = await trySlip(segment, records, slip, draws, Math.min(SLIP_RATES[slip], SPARSE));
    const counts = countsOf(trial);
    if (hasFloor(`ur.found.${slip}`)) missed.push(...missedFloor(`ur.found.${slip}`, recall(counts)));
    rows.push({
      Slip: slip === 'list' ? 'list, when asked for' : slip,
      [RATE]: (await rateOf(segment, (finding) => slipOf(finding) === slip)).toFixed(2),
      Planted: trial.planted,
      Found: recall(counts),
      'Fixed as written': recall({ ...counts, right: trial.restored }),
    });
  }
  for (const group of ['terminator', 'comma', 'comma-for-stop']) {
    const rate = await rateOf(bench.segment, ({ kind }) => kind.endsWith(group));
    missed.push(...missedFloor(`ur.${split}.findings.${group}`, rate));
    if (!(group in SLIP_RATES)) rows.push({ Slip: `every ${group} finding`, [RATE]: rate.toFixed(2) });
  }
  printTable(`Urdu: findings on ${name}, untouched and with slips planted`, rows);
}

async function reportDictation(bench: Bench): Promise<void> {
  const rows = [];
  for (const set of ['prose', 'fiction']) {
    const [name, records] = readSet(bench, set);
    for (const [Mark, counts] of Object.entries(await scoreDictation(bench.segment, records)))
      rows.push({ Set: name, Mark, Count: counts.expected, ...scoreColumns(counts) });
  }
  printTable('Urdu: all punctuation removed', rows);
}

/**
 * Prints the scores of the shipped Urdu model, and returns the floors that it missed.
 * `corpus` is the folder that holds `ur/`. The headlines leave out the larger sets.
 */
export async function evaluateUrdu(
  options: { corpus: string } & Pick<Bench, 'split' | 'headlines'>,
): Promise<string[]> {
  const model = readModel(join(import.meta.dirname, '../../../public/models/ur'));
  const tagger = await createTagger(taggerWeights(model), 'wasm');
  const missed: string[] = [];
  const bench: Bench = {
    folder: join(options.corpus, 'ur'),
    split: options.split,
    headlines: options.headlines,
    segment: segmentWith(model, tagger),
    segmentByPaper: segmentWith(model, tagger, { classifier: 'paper' }),
    segmentWithLists: segmentWith(model, tagger, { listCommas: true }),
    missed,
  };
  // Its threshold was chosen on dev, so only the test lines can score it.
  if (options.split === 'test') reportPaper(bench, model);
  await reportMarks(bench);
  await reportStripped(bench);
  if (!options.headlines) {
    missed.push(...(await reportJudgements(createUrduSegmenter(model, tagger), bench.folder, bench.split)));
    await reportFindings(bench);
    await reportDictation(bench);
  }
  return missed;
}
