import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { chineseShape, sizesOf } from '../../../src/chinese/features.ts';
import type { ChineseTuning } from '../../../src/chinese/tuning.ts';
import {
  decodeVocabulary,
  encodeVocabulary,
  vocabularyOf,
  type Vocabulary,
} from '../../../src/chinese/vocabulary.ts';
import { multiplyAddsPerPosition } from '../../../src/network/tagger.ts';
import { readModel, writeModel } from '../../model-folder.ts';
import { hasCheckpoint } from '../tagger/checkpoint.ts';
import { trainTagger } from '../tagger/train.ts';
import { parseArguments, type Arguments } from './arguments.ts';
import { paragraphsOf, readDocuments, type PunctuatedDocument } from './corpus.ts';
import { countTransitions, countVocabulary } from './count.ts';
import { devScore, buildModel } from './export.ts';
import { inherit } from './inherit.ts';
import { weigh } from './mix.ts';
import { scaleNgrams } from './ngram-tables.ts';
import { pretrain } from './pretrain.ts';
import { chineseTask, type ChineseData } from './task.ts';
import { startingTuning } from './tune.ts';

const MOST_HELD_OUT_PARAGRAPHS = 2000;

/** Without a dev file, evenly spaced paragraphs serve as dev: one in twenty, or fewer in a large corpus. */
function holdOut(documents: readonly PunctuatedDocument[]): Omit<ChineseData, 'vocabulary'> {
  const paragraphs = documents.flatMap((edition) =>
    paragraphsOf(edition).map((text) => ({ ...edition, text })),
  );
  if (paragraphs.length < 2)
    throw new Error('The corpus needs at least two paragraphs of Chinese, one a line.');
  const spacing = Math.max(20, Math.ceil(paragraphs.length / MOST_HELD_OUT_PARAGRAPHS));
  return {
    training: paragraphs.filter((_, index) => index % spacing !== 0),
    dev: paragraphs.filter((_, index) => index % spacing === 0),
  };
}

function readText({
  corpus,
  dev,
  withoutLicence,
  weigh: weights,
  seed,
}: Arguments): Omit<ChineseData, 'vocabulary'> {
  const documents = corpus
    .flatMap(readDocuments)
    .filter(({ licence = '' }) => !withoutLicence.includes(licence));
  const devPaths = dev ?? [join(dirname(corpus[0]), 'dev.jsonl')].filter(existsSync);
  const text =
    devPaths.length === 0
      ? holdOut(documents)
      : { training: documents, dev: devPaths.flatMap(readDocuments) };
  return { ...text, training: weigh(text.training, weights, seed) };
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

/** The whole of `npm run train:lzh`. Aborting `signal` checkpoints the run and exports nothing. */
export async function trainChinese(
  argv: readonly string[],
  log: (line: string) => void,
  signal?: AbortSignal,
): Promise<void> {
  const options = parseArguments(argv);
  const text = readText(options);
  const origin = options.from === undefined ? undefined : readModel<ChineseTuning>(options.from);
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
  const task = chineseTask(shape, data, options.dropout);
  const result = await trainTagger(task, {
    ...recipe,
    positions: options.characters,
    checkpoints: options.run,
    initial,
    origin: inherited,
  });
  if (signal?.aborted) return log('Stopped. The same command resumes the run.');

  const before = origin?.manifest.training;
  const training = {
    command: `${before ? `${before.command} && ` : ''}npm run train:lzh -- ${argv.join(' ')}`,
    positions: (before?.positions ?? 0) + result.positions,
    cpuHours: Number(((before?.cpuHours ?? 0) + result.cpuHours).toFixed(2)),
  };
  const start = { ...origin?.manifest.settings, ...startingTuning(countTransitions(data.training)) };
  const model = await buildModel(shape, result.parameters, data, start, training);
  const score = await devScore(model, data.dev);
  log(`Quantised and tuned, the model scores ${score.toFixed(2)} on dev.`);
  const hasRival = !options.force && existsSync(join(options.out, 'manifest.json'));
  const rivalScore = hasRival ? await devScore(readModel(options.out), data.dev) : -Infinity;
  if (score <= rivalScore)
    return log(`Kept the model in ${options.out}, which scores ${rivalScore.toFixed(2)}.`);
  writeModel(options.out, model);
  log(`Exported to ${options.out}.`);
}
