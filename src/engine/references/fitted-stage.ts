import { stageOf, type ChineseStage } from '../../chinese/index.ts';
import { fittedSegmenter, guidedSegmenter } from '../../chinese/learning/taught.ts';
import { applyPatch } from '../../network/patch.ts';
import type { AnySegmenter, Models } from '../hosting/models.ts';
import type { Fitted } from './learnt.ts';

/** The Chinese model's stages, as a lesson has changed them. */
export interface FittedStages {
  segmenter(stage: number): Promise<AnySegmenter>;
  /** Frees the taggers that were made for the lesson. */
  dispose(): void;
}

/** A stage of the Chinese model as it was shipped. */
export async function shippedStage(models: Models, stage: number): Promise<ChineseStage> {
  const { model, tagger } = await models.loaded('lzh', stage);
  return stageOf(model, tagger);
}

/** Only the first stage gets a new tagger. The others keep theirs, and so their backend and the logits they remember. */
export async function fittedStages(models: Models, fit: Fitted): Promise<FittedStages> {
  if (fit.trust === 0)
    return { segmenter: async (stage) => (await models.loaded('lzh', stage)).segmenter, dispose() {} };
  const { model, weights } = await models.stored('lzh', 0);
  const tagger = await models.host.createTagger(applyPatch(weights, fit.patch));
  const fitted = stageOf({ ...model, files: { ...model.files, fittedVocabulary: fit.vocabulary } }, tagger);
  return {
    async segmenter(index) {
      if (index === 0) return fittedSegmenter(fit, fitted);
      const [draft, stage] = await Promise.all([shippedStage(models, 0), shippedStage(models, index)]);
      return guidedSegmenter(fit, { stage, draft, fitted });
    },
    dispose: () => tagger.dispose?.(),
  };
}
