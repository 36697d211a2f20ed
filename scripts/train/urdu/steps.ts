import { createTagger } from '../../../src/network/backend.ts';
import { taggerWeights, type Manifest, type Model } from '../../../src/network/manifest.ts';
import {
  dequantiseWeights,
  encodeWeights,
  quantiseWeights,
  type TaggerWeights,
} from '../../../src/network/weights.ts';
import { GapTagger } from '../../../src/urdu/model/gap-tagger.ts';
import { decodeJson, encodeJson } from '../../../src/urdu/model/json-file.ts';
import { decodeUrduModel, type UrduTuning } from '../../../src/urdu/model/model.ts';
import { encodePaperModel, type PaperModel } from '../../../src/urdu/paper/network.ts';
import { trainPaperModel, type CorpusParts } from '../../../src/urdu/paper/training.ts';
import { taggerShape } from '../../../src/urdu/input/tagger-input.ts';
import { vocabularyOf } from '../../../src/urdu/model/vocabulary.ts';
import { encodeWordPairs } from '../../../src/urdu/model/word-pairs.ts';
import { printTable } from '../../../src/evaluation/scores.ts';
import { splitOf, unseenDocuments } from '../../evaluate/urdu/documents.ts';
import { readLabels } from '../../evaluate/urdu/judgements.ts';
import { assembleModel } from '../../model-folder.ts';
import type { Recipe } from '../tagger/options.ts';
import { trainTagger } from '../tagger/train.ts';
import { trainClassifier } from './classifier.ts';
import { commonestWords } from './commonest-words.ts';
import { paperCorpusParts, readCorpus, readGold, readProseFolder, type Corpus } from './corpus.ts';
import { fitOutputs, unsilenced, withHelperHeads } from './helper-heads.ts';
import {
  labelGold,
  labelProse,
  recordOf,
  withCommasForStops,
  type GoldText,
  type LabelledText,
} from './labelled-text.ts';
import { commonestSpellings } from './spellings.ts';
import { taggerTask } from './tagger-task.ts';
import { fitEnds, tune, UNTUNED } from './tuning.ts';
import { countWordPairs } from './word-pairs.ts';
import { fitWordTable } from './word-table.ts';

const VOCABULARY_SIZE = 24_000;
/** This many of the commonest words are in no pair. More or fewer did no better on dev. */
const UNPAIRED_WORDS = 100;
const [LAYERS, HIDDEN] = [3, 128];
const DEV_SETS = ['dev-prose', 'dev-fiction', 'dev-udtb', 'dev-ntrex'];

/** Long windows, since the trainer cuts an example wherever a window ends. */
const RECIPE = {
  window: 256,
  lanes: 32,
  rate: 0.004,
  tableRate: 0.05,
  weightDecay: 0.08,
  embeddingDropout: 0.15,
  stateDropout: 0.1,
  cooldown: 0.8,
  evaluations: 8,
};

/** A user's text only nudges trained weights, or a little text would undo what a lot has taught. */
const GENTLE_RATES = { rate: 0.0005, tableRate: 0.01 };

export interface UrduTraining extends Pick<Recipe, 'seed' | 'threads' | 'engine'> {
  readonly command: string;
  /** How many times the tagger reads its text. */
  readonly passes: number;
  readonly checkpoints?: string;
}

type Dev = Record<string, LabelledText[]>;

interface TrainedTagger {
  readonly weights: TaggerWeights;
  readonly words: readonly string[];
  readonly training: Manifest['training'];
}

const taggerOf = (model: Model): TrainedTagger => ({
  weights: taggerWeights(model),
  words: decodeJson(model.files.vocabulary),
  training: model.manifest.training,
});

const loadGapTagger = async ({ weights, words }: TrainedTagger): Promise<GapTagger> =>
  new GapTagger(await createTagger(weights, 'wasm'), weights.shape, vocabularyOf(words));

interface Plan {
  readonly words: readonly string[];
  /** The tagger to go on from. */
  readonly start?: TrainedTagger;
  readonly rates?: Pick<Recipe, 'rate' | 'tableRate'>;
}

async function fitTagger(
  corpus: Corpus,
  dev: Dev,
  run: UrduTraining,
  { words, start, rates }: Plan,
): Promise<TrainedTagger> {
  const { command, passes, ...options } = run;
  const { layers = LAYERS, hidden = HIDDEN } = start?.weights.shape ?? {};
  const shape = taggerShape(words.length, layers, hidden);
  const task = taggerTask(corpus, dev, withHelperHeads(shape), vocabularyOf(words));
  const initial =
    start &&
    fitOutputs(fitWordTable(unsilenced(dequantiseWeights(start.weights)), start.words, words), task.shape);
  const result = await trainTagger(task, {
    ...RECIPE,
    ...options,
    ...rates,
    initial,
    origin: initial,
    positions: passes * task.words,
  });
  const training = {
    command,
    positions: result.positions + (start?.training.positions ?? 0),
    cpuHours: Number((result.cpuHours + (start?.training.cpuHours ?? 0)).toFixed(3)),
  };
  return { weights: quantiseWeights(shape, fitOutputs(result.parameters, shape)), words, training };
}

function fitPaper(parts: CorpusParts): PaperModel {
  const paper = trainPaperModel(parts);
  printTable(
    `The paper's network on held-out marks, at threshold ${paper.threshold}`,
    [{ ...paper.heldOut }],
    2,
  );
  return paper;
}

const assemble = (
  { weights, words, training }: TrainedTagger,
  files: Record<string, Uint8Array>,
  settings: UrduTuning,
): Model =>
  assembleModel(
    { shape: weights.shape, tableBits: {}, settings, training },
    { ...files, weights: encodeWeights(weights), vocabulary: encodeJson(words) },
  );

/** The held-out documents of careful writers, but for those on which findings are scored. */
const heldOutDocuments = ({ heldOutProse }: Corpus): GoldText[][] =>
  heldOutProse
    .filter(({ isLoose, source }) => !isLoose && splitOf(source) === 'dev')
    .map(({ paragraphs }) => paragraphs.map(recordOf));

/** Trains every part on a corpus folder. The tagger can instead be another model's, kept as it is or trained further. */
export async function trainOnCorpus(
  folder: string,
  run: UrduTraining,
  { keep, further }: { keep?: Model; further?: Model } = {},
): Promise<Model> {
  const corpus = readCorpus(folder);
  const dev = Object.fromEntries(DEV_SETS.map((name) => [name, readGold(folder, name).map(labelGold)]));
  dev['dev-prose with commas for stops'] = readGold(folder, 'dev-prose')
    .map(withCommasForStops)
    .map(labelGold);
  const tagger = keep
    ? taggerOf(keep)
    : await fitTagger(corpus, dev, run, {
        words: commonestWords(corpus, VOCABULARY_SIZE),
        start: further && taggerOf(further),
      });
  const paper = fitPaper(paperCorpusParts(folder));
  const classifier = await trainClassifier(corpus, await loadGapTagger(tagger), paper.lexicon, run.seed);
  const files = {
    paper: encodePaperModel(paper),
    classifier: encodeJson(classifier),
    spellings: encodeJson(commonestSpellings(corpus, tagger.words)),
    wordPairs: encodeWordPairs(countWordPairs(corpus, new Set(tagger.words.slice(0, UNPAIRED_WORDS)))),
  };
  const real = { documents: unseenDocuments(folder, corpus.heldOutProse, 'dev'), labels: readLabels('dev') };
  const more = [readGold(folder, 'dev-fiction'), ...heldOutDocuments(corpus)];
  return assemble(
    tagger,
    files,
    await tune(assemble(tagger, files, UNTUNED), readGold(folder, 'dev-prose'), more, real),
  );
}

/** Trains a model's tagger further on a folder of punctuated prose, and calibrates it there. */
export async function adaptToProse(model: Model, folder: string, run: UrduTraining): Promise<Model> {
  const { tuning } = decodeUrduModel(model);
  const corpus = readProseFolder(folder);
  const heldOut = corpus.heldOutProse.flatMap(({ paragraphs }) => paragraphs);
  const dev = { 'held-out': heldOut.map(labelProse) };
  const start = taggerOf(model);
  const tagger = await fitTagger(corpus, dev, run, { words: start.words, start, rates: GENTLE_RATES });
  // So little text has too few slips of any sort to fit the findings on.
  const blind = await fitEnds(await loadGapTagger(tagger), dev['held-out']);
  return assemble(tagger, model.files, { ...tuning, blind });
}

/** Puts the paper's network, trained on another tagged corpus, into a model. */
export function adaptToTags({ manifest, files }: Model, parts: CorpusParts): Model {
  return assembleModel(manifest, { ...files, paper: encodePaperModel(fitPaper(parts)) });
}
