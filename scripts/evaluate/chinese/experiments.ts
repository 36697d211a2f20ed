import { join } from 'node:path';
import { Command } from 'commander';
import type { ChineseTuning } from '../../../src/chinese/model/tuning.ts';
import { CORPUS_FOLDER } from '../../corpus-files.ts';
import { readQuickest } from '../../model-folder.ts';
import { readDocuments } from '../../train/chinese/corpus.ts';
import { steps } from '../../train/chinese/tune.ts';
import { writePlot } from '../plot.ts';
import { printTable } from '../../../src/evaluation/scores.ts';
import { decodingScorer, PAPER_RESULTS, type Decoding } from './decoder-experiments.ts';
import { referencesOf } from '../../../src/evaluation/chinese/reference.ts';
import { loadNetwork } from './network.ts';
import { compareTraining } from './training-experiments.ts';

const { corpus, plots, characters } = new Command('npm run experiments:lzh --')
  .description(
    'Repeats the Chinese paper’s experiments, on the draft network and on a small one built as in the paper.',
  )
  .option('--corpus <folder>', 'the folder that holds lzh/', CORPUS_FOLDER)
  .option('--plots <folder>', 'where the plots go', 'docs/images')
  .option('--characters <n>', 'the length of each small run', Number, 4e6)
  .parse()
  .opts<{ corpus: string; plots: string; characters: number }>();

const read = (name: string) => readDocuments(join(corpus, 'lzh', name));
const model = readQuickest<ChineseTuning>('public/models/lzh');
const tuning = model.manifest.settings;
const draft = await loadNetwork(model);
const dev = read('dev.jsonl');
const networks = [
  await compareTraining({ training: read('train'), dev, vocabulary: draft.vocabulary }, characters),
  draft,
];
const names = ['As in the paper', 'Draft'];
const scorersOn = (documents: typeof dev) =>
  Promise.all(networks.map((network) => decodingScorer(network, tuning, referencesOf(documents))));

const onTest = await scorersOn(read('test.jsonl'));
const tuned = {
  name: `α ${tuning.alpha}, β ${tuning.beta}, merging beam`,
  decoding: { ...tuning, merge: true },
  paper: '',
};
printTable(
  'Break F1 on test',
  [...PAPER_RESULTS, tuned].map(({ name, decoding, paper }) => ({
    Decoder: name,
    'The paper’s figures': paper,
    ...Object.fromEntries(onTest.map((score, index) => [names[index], score(decoding)])),
  })),
);

const onDev = await scorersOn(dev);
const PAPER: Decoding = { alpha: 1.4, beta: 0.3, beamWidth: 6, merge: true };
printTable(
  'Break F1 on dev by beam width, at α 1.4 and β 0.3',
  [1, 2, 4, 6, 10, 50, 200].map((beamWidth) => ({
    Width: beamWidth,
    ...Object.fromEntries(
      onDev.map((score, index) => [names[index], score({ ...PAPER, beamWidth, merge: false })]),
    ),
    'Draft, merging': onDev[1]({ ...PAPER, beamWidth }),
  })),
);

const sweeps = [
  { key: 'alpha', xLabel: 'α, at β 0', values: steps(0, 3, 0.2), fixed: { beta: 0 } },
  { key: 'beta', xLabel: 'β, at α 1.4', values: steps(-0.9, 2.1, 0.3), fixed: {} },
];
for (const { key, xLabel, values, fixed } of sweeps) {
  const series = onDev.map((score, index) => ({
    name: names[index],
    points: values.map((value) => [value, score({ ...PAPER, ...fixed, [key]: value })] as const),
  }));
  writePlot(join(plots, `chinese-${key}.svg`), { title: 'Break F1 on dev', xLabel, yLabel: 'F1', series });
}
