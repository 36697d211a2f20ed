import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chineseShape, sizesOf } from '../../../src/chinese/input/features.ts';
import type { ChineseTuning } from '../../../src/chinese/model/tuning.ts';
import {
  decodeVocabulary,
  encodeVocabulary,
  vocabularyOf,
  type Vocabulary,
} from '../../../src/chinese/input/vocabulary.ts';
import type { Model } from '../../../src/network/manifest.ts';
import { multiplyAddsPerPosition } from '../../../src/network/tagger.ts';
import { readDraft, readModel } from '../../model-folder.ts';
import { hasCheckpoint } from '../tagger/checkpoint.ts';
import { trainTagger } from '../tagger/train.ts';
import { parseArguments, type Arguments } from './arguments.ts';
import type { PunctuatedDocument } from './corpus.ts';
import { countTransitions, countVocabulary } from './count.ts';
import { checkDestination, exportNetwork } from './destination.ts';
import { packModel, shippedWeights, tuneModel } from './export.ts';
import { inherit } from './inherit.ts';
import { scaleNgrams } from './ngram-tables.ts';
import { pretrain } from './pretrain.ts';
import { recordRun } from './provenance.ts';
import { chineseTask } from './task.ts';
import { chineseTeacher } from './teacher.ts';
import { readDev, readText } from './text.ts';
import { startingTuning } from './tune.ts';

interface ChineseTraining {
  readonly argv: readonly string[];
  readonly options: Arguments;
  readonly origin?: Model<ChineseTuning>;
  readonly log: (line: string) => void;
  readonly signal?: AbortSignal;
}

/** A network in the form that it is shipped in, and the text to tune it on. */
interface Untuned {
  readonly model: Model<ChineseTuning>;
  readonly dev: readonly PunctuatedDocument[];
}

function readOrigin({ from, fromDraft }: Arguments): Model<ChineseTuning> | undefined {
  if (from === undefined) return undefined;
  const origin = fromDraft ? readDraft<ChineseTuning>(from) : readModel<ChineseTuning>(from);
  if (!origin) throw new Error(`The model in ${from} has no draft.`);
  return origin;
}

/** Counted once and kept with the checkpoints, whose rows depend on it. */
function vocabularyOfRun(options: Arguments, training: readonly PunctuatedDocument[]): Vocabulary {
  const path = join(options.run, 'vocabulary.bin');
  if (!existsSync(path)) {
    mkdirSync(options.run, { recursive: true });
    writeFileSync(path, encodeVocabulary(countVocabulary([...new Set(training)], options.vocabulary)));
  }
  return decodeVocabulary(readFileSync(path));
}

/** The origin's own files: rounding its weights a second time would change them. */
function takeIn({ argv, options, origin }: ChineseTraining): Untuned {
  if (!origin) throw new Error('--characters 0 only tunes a model. Name one with --from.');
  const dev = readDev(options);
  if (dev.length === 0) throw new Error('Tuning needs held-out text. Name some with --dev.');
  const training = recordRun(origin.manifest.training, argv, { positions: 0, cpuHours: 0 });
  return { model: { ...origin, manifest: { ...origin.manifest, training } }, dev };
}

/** Undefined if the run was stopped. */
async function train({ argv, options, origin, log, signal }: ChineseTraining): Promise<Untuned | undefined> {
  const text = readText(options);
  const teacher =
    options.teacher === undefined
      ? undefined
      : chineseTeacher(readModel(options.teacher), text.training, options.teacherShare);
  const vocabulary =
    origin && !options.recount ? vocabularyOf(origin) : vocabularyOfRun(options, text.training);
  const shape = chineseShape(vocabulary, origin ? sizesOf(origin.manifest.shape) : options);
  const data = { ...text, vocabulary };
  log(`${text.training.length} documents; ${multiplyAddsPerPosition(shape)} multiply-adds a character.`);

  const recipe = {
    ...options,
    tableRates: { bigrams: options.ngramRate, trigrams: options.ngramRate },
    tableHalfLives: { bigrams: options.ngramHalfLife, trigrams: options.ngramHalfLife },
    log,
    signal,
  };
  const inherited = origin && inherit(origin, shape, vocabulary);
  let initial = inherited && scaleNgrams(inherited, options.ngramKeep);
  if (options.pretrain > 0 && !origin && !hasCheckpoint(options.run)) {
    initial = (await pretrain(shape, data, { ...recipe, positions: options.pretrain })).parameters;
  }
  const task = { ...chineseTask(shape, data, options.dropout), teacher };
  const result = await trainTagger(task, {
    ...recipe,
    positions: options.characters,
    checkpoints: options.run,
    initial,
    origin: inherited,
  });
  if (signal?.aborted) return undefined;

  const model = packModel(shippedWeights(shape, result.parameters), vocabulary, {
    settings: { ...origin?.manifest.settings, ...startingTuning(countTransitions(data.training)) },
    training: recordRun(origin?.manifest.training, argv, result),
  });
  return { model, dev: data.dev };
}

/** The whole of `npm run train:lzh`. Aborting `signal` checkpoints the run and exports nothing. */
export async function trainChinese(
  argv: readonly string[],
  log: (line: string) => void,
  signal?: AbortSignal,
): Promise<void> {
  const options = parseArguments(argv);
  checkDestination(options);
  const run = { argv, options, origin: readOrigin(options), log, signal };
  const { from, fromDraft, draft } = options;
  const inheritedDraft = from !== undefined && !fromDraft && draft ? readDraft(from) : undefined;
  const untuned = options.characters === 0 ? takeIn(run) : await train(run);
  if (!untuned) return log('Stopped. The same command resumes the run.');
  await exportNetwork(await tuneModel(untuned.model, untuned.dev), inheritedDraft, untuned.dev, options, log);
}
