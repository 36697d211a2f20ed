// The paper's last proposal, sub-models by age and kind, as one network that is told the genre of what it reads.
import { join } from 'node:path';
import { Command } from 'commander';
import { decodeTexts } from '../../../src/chinese/decoding/decode-texts.ts';
import { readCharacters } from '../../../src/chinese/input/characters.ts';
import { chineseShape, sizesOf, SLOTS } from '../../../src/chinese/input/features.ts';
import { segmentationOf } from '../../../src/chinese/results/segmentation.ts';
import type { ChineseTuning } from '../../../src/chinese/model/tuning.ts';
import { vocabularyOf } from '../../../src/chinese/input/vocabulary.ts';
import { createTagger } from '../../../src/network/backend.ts';
import type { Model } from '../../../src/network/manifest.ts';
import { resizeRows } from '../../../src/network/rows.ts';
import type { Tagger, TaggerShape } from '../../../src/network/tagger.ts';
import { quantiseWeights } from '../../../src/network/weights.ts';
import { CORPUS_FOLDER } from '../../corpus-files.ts';
import { readQuickest } from '../../model-folder.ts';
import { readDocuments, type PunctuatedDocument } from '../../train/chinese/corpus.ts';
import { inherit } from '../../train/chinese/inherit.ts';
import { samplesOf } from '../../train/chinese/mix.ts';
import { scaleNgrams } from '../../train/chinese/ngram-tables.ts';
import { chineseTask, type ChineseData } from '../../train/chinese/task.ts';
import type { Task } from '../../train/tagger/task.ts';
import { trainTagger } from '../../train/tagger/train.ts';
import { f1, printTable } from '../../../src/evaluation/scores.ts';
import {
  countBreaks,
  countMarks,
  outcomesOf,
  type Outcome,
} from '../../../src/evaluation/chinese/metrics.ts';
import { referencesOf } from '../../../src/evaluation/chinese/reference.ts';

const UNTOLD = 0;
const HIDDEN_SHARE = 0.3;
/** The wider input makes each character this much dearer. */
const TOLD_COST = 1.02;
const RECIPE = {
  threads: 1,
  window: 512,
  lanes: 16,
  rate: 0.0012,
  tableRate: 0.02,
  cooldown: 1,
  evaluations: 1,
};

type Teller = (document: PunctuatedDocument) => number;

function withKind(ids: Int32Array, kind: number): Int32Array {
  const widened = resizeRows(ids, SLOTS, SLOTS + 1);
  for (let at = SLOTS; at < widened.length; at += SLOTS + 1) widened[at] = kind;
  return widened;
}

/** Naive Bayes over a document's characters. */
function guesser({ training, vocabulary: [characters] }: ChineseData, kindOf: Teller, kinds: number): Teller {
  const rowsOf = ({ text }: PunctuatedDocument): Int32Array =>
    readCharacters(text).codes.map((code) => characters.row(code));
  const counts = Array.from({ length: kinds }, () => new Float64Array(characters.rows).fill(0.1));
  for (const document of training.filter((_, index) => index % 5 === 0)) {
    for (const row of rowsOf(document)) counts[kindOf(document)][row]++;
  }
  const totals = counts.map((row) => row.reduce((sum, count) => sum + count));
  return (document) => {
    const rows = rowsOf(document);
    const scores = counts.map((count, kind) =>
      rows.reduce((sum, row) => sum + Math.log(count[row] / totals[kind]), 0),
    );
    return scores.indexOf(Math.max(...scores));
  };
}

/** Trains on from `origin`, told the genre or not, and scores each dev file. */
async function runKinds(
  origin: Model<ChineseTuning>,
  data: ChineseData,
  characters: number,
  isTold: boolean,
): Promise<Record<string, string | number>[]> {
  const { training, dev, vocabulary } = data;
  const genres = [...new Set(training.map(({ genre }) => genre))];
  const kindOf: Teller = ({ genre }) => genres.indexOf(genre) + 1;
  const plain = chineseShape(vocabulary, sizesOf(origin.manifest.shape));
  const kinds = { name: 'kinds', rows: genres.length + 1, width: 16 };
  const shape: TaggerShape = isTold
    ? { ...plain, tables: [...plain.tables, kinds], slots: [...plain.slots, plain.tables.length] }
    : plain;
  const telling = (tagger: Tagger, kind: number): Tagger =>
    isTold ? { run: (windows) => tagger.run(windows.map((ids) => withKind(ids, kind))) } : tagger;

  const base = chineseTask(plain, data, 0.15);
  const samples = samplesOf(training);
  const task: Task = {
    ...base,
    shape,
    example(index, random) {
      const { inputs, targets } = base.example(index, random);
      const kind = random() < HIDDEN_SHARE ? UNTOLD : kindOf(samples[index].edition);
      return { inputs: isTold ? withKind(inputs, kind) : inputs, targets };
    },
    // The run's last weights are wanted, whatever they score.
    evaluate: async () => ({ time: performance.now() }),
  };
  const { parameters, cpuHours } = await trainTagger(task, {
    ...RECIPE,
    tableRates: { bigrams: 0.05, trigrams: 0.05 },
    positions: characters,
    initial: scaleNgrams(inherit(origin, shape, vocabulary), 0.7),
  });
  const tagger = await createTagger(quantiseWeights(shape, parameters), 'wasm');

  const tellers: Record<string, Teller> = isTold
    ? {
        'told the genre': kindOf,
        'told a guess': guesser(data, kindOf, kinds.rows),
        'told nothing': () => UNTOLD,
      }
    : { 'never told': () => UNTOLD };
  const rows = [];
  for (const [Run, tell] of Object.entries(tellers)) {
    const outcomes: Outcome[] = [];
    for (const document of dev) {
      const references = referencesOf([document]);
      const network = { shape: plain, vocabulary, tagger: telling(tagger, tell(document)) };
      const allDecoded = await decodeTexts(
        network,
        origin.manifest.settings,
        references.map(({ text }) => text),
      );
      outcomes.push(
        ...outcomesOf(
          references,
          allDecoded.map((decoded) => segmentationOf(decoded, {})),
        ),
      );
    }
    const scores = [...new Set(dev.map(({ file }) => file))].flatMap((file) => {
      const group = outcomes.filter(({ reference }) => reference.edition.file === file);
      return [
        [`${file}, breaks`, f1(countBreaks(group))],
        [`${file}, marks`, f1(countMarks(group))],
      ];
    });
    rows.push({ Run, 'CPU seconds': Math.round(3600 * cpuHours), ...Object.fromEntries(scores) });
  }
  return rows;
}

const options = new Command('npm run experiments:genre --')
  .description('Trains on from a model with and without a genre input, for equal CPU time.')
  .option('--from <folder>', 'the model to start from: its draft, if it has one', 'public/models/lzh')
  .option('--corpus <paths...>', 'training text whose documents have a genre', [
    join(CORPUS_FOLDER, 'lzh/train'),
  ])
  .option('--characters <n>', 'the length of the plain run', Number, 8e6)
  .parse()
  .opts<{ from: string; corpus: string[]; characters: number }>();

const origin = readQuickest<ChineseTuning>(options.from);
const data = {
  training: options.corpus.flatMap(readDocuments),
  dev: ['dev', 'dev-genres'].flatMap((name) => readDocuments(join(CORPUS_FOLDER, `lzh/${name}.jsonl`))),
  vocabulary: vocabularyOf(origin),
};
printTable('F1', [
  ...(await runKinds(origin, data, options.characters, false)),
  ...(await runKinds(origin, data, options.characters / TOLD_COST, true)),
]);
