import type { Model } from '../network/manifest.ts';
import type { Tagger } from '../network/tagger.ts';
import type { Segmentation } from '../text/segmentation.ts';
import type { Segmenter } from '../text/segmenter.ts';
import type { ChineseSettings } from '../text/settings.ts';
import { decode, tagExcerpts, type Tagged } from './decoded.ts';
import { inspectAt } from './inspect.ts';
import { segmentationOf } from './segmentation.ts';
import type { ChineseTuning } from './tuning.ts';
import { vocabularyOf } from './vocabulary.ts';

const NOTHING: Segmentation = { breaks: [], declined: [], pairs: [], names: [], findings: [] };

const hasChinese = ({ characters }: Tagged): boolean => characters.foreign.includes(0);

export function createChineseSegmenter(model: Model, tagger: Tagger): Segmenter<ChineseSettings> {
  const { manifest } = model;
  const network = { shape: manifest.shape, vocabulary: vocabularyOf(model), tagger };
  const shipped = manifest.settings as ChineseTuning;
  // A fitted model has learnt how often its own editor writes ；.
  const tuned = 'fittedVocabulary' in model.files ? { ...shipped, semicolonWeight: 1 } : shipped;
  const tuningFor = ({
    alpha = tuned.alpha,
    beta = tuned.beta,
    beamWidth = tuned.beamWidth,
  }: ChineseSettings) => ({
    ...tuned,
    alpha,
    beta,
    beamWidth,
  });
  return {
    async segment(excerpts, settings) {
      const tuning = tuningFor(settings);
      const all = await tagExcerpts(network, excerpts, settings);
      return all.map((tagged) =>
        hasChinese(tagged) ? segmentationOf(decode(tagged, tuning), settings) : NOTHING,
      );
    },
    async inspect(excerpt, offset, settings) {
      const [tagged] = await tagExcerpts(network, [excerpt], settings);
      return hasChinese(tagged) ? inspectAt(decode(tagged, tuningFor(settings)), offset) : undefined;
    },
  };
}
