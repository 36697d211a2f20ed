import type { Model } from '../network/manifest.ts';
import type { Tagger } from '../network/tagger.ts';
import type { Excerpt, Segmentation } from '../text/segmentation.ts';
import type { Segmenter } from '../text/segmenter.ts';
import type { ChineseSettings } from '../text/settings.ts';
import { decode, tagExcerpts, type ChineseNetwork, type Tagged } from './decoding/decode-texts.ts';
import { inspectAt } from './results/inspect.ts';
import { segmentationOf } from './results/segmentation.ts';
import type { ChineseTuning } from './model/tuning.ts';
import { vocabularyOf } from './input/vocabulary.ts';

const NOTHING: Segmentation = { breaks: [], declined: [], pairs: [], names: [], findings: [] };

const hasChinese = ({ characters }: Tagged): boolean => characters.foreign.includes(0);

/** One stage of a model, with the settings that its logits are decoded by. */
export interface ChineseStage extends ChineseNetwork {
  readonly tuning: ChineseTuning;
}

export function stageOf(model: Model, tagger: Tagger): ChineseStage {
  const { shape, settings } = model.manifest;
  return { shape, vocabulary: vocabularyOf(model), tagger, tuning: settings as ChineseTuning };
}

export function createChineseSegmenter(model: Model, tagger: Tagger): Segmenter<ChineseSettings> {
  const stage = stageOf(model, tagger);
  return segmenterOver((excerpts, settings) => tagExcerpts(stage, excerpts, settings), stage.tuning);
}

/** Decodes whatever logits `tag` gives. */
export function segmenterOver(
  tag: (excerpts: readonly Excerpt[], settings: ChineseSettings) => Promise<Tagged[]>,
  tuned: ChineseTuning,
): Segmenter<ChineseSettings> {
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
      const all = await tag(excerpts, settings);
      return all.map((tagged) =>
        hasChinese(tagged) ? segmentationOf(decode(tagged, tuning), settings) : NOTHING,
      );
    },
    async inspect(excerpt, offset, settings) {
      const [tagged] = await tag([excerpt], settings);
      return hasChinese(tagged) ? inspectAt(decode(tagged, tuningFor(settings)), offset) : undefined;
    },
  };
}
