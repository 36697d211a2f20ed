import { createChineseSegmenter } from '../../../src/chinese/index.ts';
import type { ChineseTuning } from '../../../src/chinese/tuning.ts';
import { encodeVocabulary } from '../../../src/chinese/vocabulary.ts';
import { createTagger } from '../../../src/network/backend.ts';
import { taggerWeights, type Manifest, type Model } from '../../../src/network/manifest.ts';
import { tableName, type TaggerShape } from '../../../src/network/tagger.ts';
import {
  encodeWeights,
  quantiseWeights,
  type Parameters,
  type TableBits,
} from '../../../src/network/weights.ts';
import { countBreaks, outcomesOf } from '../../../src/evaluation/chinese/metrics.ts';
import { referencesOf } from '../../../src/evaluation/chinese/reference.ts';
import { f1 } from '../../../src/evaluation/scores.ts';
import { assembleModel } from '../../model-folder.ts';
import type { PunctuatedDocument } from './corpus.ts';
import { countTransitions } from './count.ts';
import type { ChineseData } from './task.ts';
import { startingTuning, tuneOnDev } from './tune.ts';

/** The n-gram tables are nearly all of the download, and lose next to nothing at 4 bits. */
const TABLE_BITS: TableBits = { [tableName('bigrams')]: 4, [tableName('trigrams')]: 4 };

export function meanOf(first: Parameters, second: Parameters): Parameters {
  return Object.fromEntries(
    Object.entries(first).map(([name, values]) => [
      name,
      values.map((value, at) => (value + second[name][at]) / 2),
    ]),
  );
}

/** Quantises trained parameters, and tunes the decoder on dev with the weights as they will be shipped. */
export async function buildModel(
  shape: TaggerShape,
  parameters: Parameters,
  data: ChineseData,
  training: Manifest['training'],
): Promise<Model<ChineseTuning>> {
  const { vocabulary } = data;
  const weights = quantiseWeights(shape, parameters, TABLE_BITS);
  const network = { shape, vocabulary, tagger: await createTagger(weights, 'wasm') };
  const settings = await tuneOnDev(
    network,
    startingTuning(countTransitions(data.training)),
    referencesOf(data.dev),
  );
  return assembleModel(
    { shape, tableBits: TABLE_BITS, settings, training },
    { weights: encodeWeights(weights), vocabulary: encodeVocabulary(vocabulary) },
  );
}

export async function breakScore(model: Model, documents: readonly PunctuatedDocument[]): Promise<number> {
  const segmenter = createChineseSegmenter(model, await createTagger(taggerWeights(model), 'wasm'));
  const references = referencesOf(documents);
  const results = await segmenter.segment(
    references.map(({ text }) => ({ text, role: 'prose', decisions: [] })),
    {},
  );
  return f1(countBreaks(outcomesOf(references, results)));
}
