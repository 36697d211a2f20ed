import { join } from 'node:path';
import { Command } from 'commander';
import { fitPaperNetwork, labelledMarks, type HeldOutScore } from '../../../src/urdu/paper/network.ts';
import { readTokens } from '../../../src/urdu/paper/tagged-text.ts';
import { PAPER_THRESHOLDS, scorePaperNetwork } from '../../../src/urdu/paper/training.ts';
import { CORPUS_FOLDER } from '../../corpus-files.ts';
import { readPaperCorpus } from '../../train/urdu/corpus.ts';
import { writePlot } from '../plot.ts';
import { printTable } from '../../../src/evaluation/scores.ts';

/** The share of the corpus's words, in per cent, on which each of the paper's experiments trains. */
const SPLITS = [50, 60, 70];

/** The paper shows its curves only as pictures. These are the figures in its text. */
const PUBLISHED = {
  best: { precision: 93.05, recall: 99.53, f1: 96.18 },
  mean: { precision: 90.15, recall: 97.29 },
};
const MEASURES = { precision: 'Precision', recall: 'Recall', f1: 'F1' } as const;
type Measure = keyof typeof MEASURES;

const { corpus, out } = new Command('npm run experiments:ur --')
  .description("Repeats the Urdu paper's experiments.")
  .option('--corpus <folder>', 'the folder that holds ur/', CORPUS_FOLDER)
  .option('--out <folder>', 'where to write the plots', 'docs/images')
  .parse()
  .opts<{ corpus: string; out: string }>();

const tokens = readTokens(readPaperCorpus(join(corpus, 'ur')));
const results = SPLITS.map((share) => {
  const cut = Math.round((tokens.length * share) / 100);
  const network = fitPaperNetwork(tokens.slice(0, cut));
  const [seen, unseen] = [tokens.slice(0, cut), tokens.slice(cut)].map((part) => {
    const marks = labelledMarks(part);
    return PAPER_THRESHOLDS.map((threshold) => scorePaperNetwork(network, marks, threshold));
  });
  return { name: `${share}/${100 - share}`, seen, unseen };
});

const columns = (score: Partial<HeldOutScore>): Record<string, number | string> =>
  Object.fromEntries(Object.entries(MEASURES).map(([key, name]) => [name, score[key as Measure] ?? '']));
const mean = (measure: Measure): number =>
  results.reduce((sum, { unseen }) => sum + unseen[0][measure], 0) / results.length;

printTable(
  'At threshold 0.1, on the unseen part',
  [
    ...results.map(({ name, seen, unseen: [score] }) => ({
      Split: name,
      ...columns(score),
      'F1, every mark an end': score.baselineF1,
      'F1 on the training part': seen[0].f1,
    })),
    { Split: 'Mean', ...columns({ precision: mean('precision'), recall: mean('recall') }) },
    { Split: "The paper's mean", ...columns(PUBLISHED.mean) },
    { Split: "The paper's best", ...columns(PUBLISHED.best) },
  ],
  2,
);
printTable(
  'F1 on the unseen part, by threshold',
  PAPER_THRESHOLDS.map((threshold, index) => ({
    Threshold: String(threshold),
    ...Object.fromEntries(results.map(({ name, unseen }) => [name, unseen[index].f1])),
  })),
  2,
);

for (const [measure, label] of Object.entries(MEASURES) as [Measure, string][]) {
  const line = (name: string, valueAt: (index: number) => number) => ({
    name,
    points: PAPER_THRESHOLDS.map((threshold, index) => [threshold, valueAt(index)] as const),
  });
  writePlot(join(out, `urdu-${measure}.svg`), {
    title: `${label} of the paper's network on unseen text`,
    xLabel: 'Threshold',
    yLabel: `${label} (%)`,
    series: [
      ...results.map(({ name, unseen }) => line(`${name} split`, (index) => unseen[index][measure])),
      line("The paper's best", () => PUBLISHED.best[measure]),
    ],
  });
}
