import { createChineseSegmenter } from '../../../src/chinese/index.ts';
import type { ChineseTuning } from '../../../src/chinese/model/tuning.ts';
import { encodeVocabulary, type KeyTable } from '../../../src/chinese/input/vocabulary.ts';
import { createTagger } from '../../../src/network/backend.ts';
import { taggerWeights, type Manifest, type Model } from '../../../src/network/manifest.ts';
import { tableName, type TaggerShape } from '../../../src/network/tagger.ts';
import {
  encodeWeights,
  quantiseWeights,
  type Parameters,
  type TableBits,
  type TaggerWeights,
} from '../../../src/network/weights.ts';
import { countDetections } from '../../evaluate/chinese/detections.ts';
import { judgeNames, nameReferencesOf } from '../../evaluate/chinese/names.ts';
import { countBreaks, outcomesOf } from '../../../src/evaluation/chinese/metrics.ts';
import { referencesOf } from '../../../src/evaluation/chinese/reference.ts';
import { f1 } from '../../../src/evaluation/scores.ts';
import { loadNetwork } from '../../evaluate/chinese/network.ts';
import { assembleModel } from '../../model-folder.ts';
import { byPurpose, type PunctuatedDocument } from './corpus.ts';
import { tuneDetections } from './tune-detections.ts';
import { tuneOnDev } from './tune.ts';

/** The n-gram tables are nearly all of the download, and lose next to nothing at 4 bits. */
const TABLE_BITS: TableBits = { [tableName('bigrams')]: 4, [tableName('trigrams')]: 4 };

/** Trained parameters, rounded as they will be shipped. */
export function shippedWeights(shape: TaggerShape, parameters: Parameters): TaggerWeights {
  return quantiseWeights({ ...shape, activationBits: 7 }, parameters, TABLE_BITS);
}

/** The same files with settings tuned on dev. Whatever dev cannot tune stays as it is. */
export async function tuneModel(
  model: Model<ChineseTuning>,
  dev: readonly PunctuatedDocument[],
): Promise<Model<ChineseTuning>> {
  const network = await loadNetwork(model);
  const start = model.manifest.settings;
  const sets = byPurpose(dev);
  const decoding =
    sets.punctuated.length > 0 && (await tuneOnDev(network, start, referencesOf(sets.punctuated)));
  const settings = await tuneDetections(network, { ...start, ...decoding }, sets);
  return { ...model, manifest: { ...model.manifest, settings } };
}

export function packModel(
  weights: TaggerWeights,
  vocabulary: readonly Pick<KeyTable, 'keys'>[],
  description: Pick<Manifest<ChineseTuning>, 'settings' | 'training'>,
): Model<ChineseTuning> {
  return assembleModel(
    { shape: weights.shape, tableBits: TABLE_BITS, ...description },
    { weights: encodeWeights(weights), vocabulary: encodeVocabulary(vocabulary) },
  );
}

/** F1 on breaks or, if dev has only names, on those. */
export async function devScore(model: Model, dev: readonly PunctuatedDocument[]): Promise<number> {
  const segmenter = createChineseSegmenter(model, await createTagger(taggerWeights(model), 'wasm'));
  const segment = (references: readonly { text: string }[]) =>
    segmenter.segment(
      references.map(({ text }) => ({ text, role: 'prose', decisions: [] })),
      {},
    );
  const { punctuated, named } = byPurpose(dev);
  if (punctuated.length > 0) {
    const references = referencesOf(punctuated);
    return f1(countBreaks(outcomesOf(references, await segment(references))));
  }
  const references = nameReferencesOf(named, 'punctuated');
  return f1(
    countDetections(
      judgeNames(
        references,
        (await segment(references)).map(({ names = [] }) => names),
      ),
    ),
  );
}
