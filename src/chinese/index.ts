import type { Model } from '../network/manifest.ts';
import type { Tagger } from '../network/tagger.ts';
import type { Segmentation } from '../text/segmentation.ts';
import type { Segmenter } from '../text/segmenter.ts';
import type { ChineseSettings } from '../text/settings.ts';
import { analyse, tagExcerpts, type Tagged } from './analysis.ts';
import { inspectAt } from './inspect.ts';
import { segmentationOf } from './segmentation.ts';
import type { ChineseTuning } from './tuning.ts';
import { decodeVocabulary } from './vocabulary.ts';

const NOTHING: Segmentation = { breaks: [], declined: [], pairs: [], findings: [] };

const hasChinese = ({ characters }: Tagged): boolean => characters.foreign.includes(0);

export function createChineseSegmenter(
  { manifest, files }: Model,
  tagger: Tagger,
): Segmenter<ChineseSettings> {
  const network = { shape: manifest.shape, vocabulary: decodeVocabulary(files.vocabulary), tagger };
  const tuned = manifest.settings as ChineseTuning;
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
        hasChinese(tagged) ? segmentationOf(analyse(tagged, tuning), settings) : NOTHING,
      );
    },
    async inspect(excerpt, offset, settings) {
      const [tagged] = await tagExcerpts(network, [excerpt], settings);
      return hasChinese(tagged) ? inspectAt(analyse(tagged, tuningFor(settings)), offset) : undefined;
    },
  };
}
