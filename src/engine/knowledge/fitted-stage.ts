import { createChineseSegmenter } from '../../chinese/index.ts';
import { applyPatch } from '../../network/patch.ts';
import type { AnySegmenter, Models } from '../hosting/models.ts';
import type { Fitted } from './learnt.ts';

/** The Chinese model's stages, as a lesson has changed them. */
export interface FittedStages {
  segmenter(stage: number): Promise<AnySegmenter>;
  /** Frees the taggers that were made for the lesson. */
  dispose(): void;
}

export async function fittedStages(models: Models, { patch, vocabulary }: Fitted): Promise<FittedStages> {
  const { model, weights } = await models.stored('lzh', 0);
  const tagger = await models.host.createTagger(applyPatch(weights, patch));
  const files = { ...model.files, fittedVocabulary: vocabulary };
  const first = createChineseSegmenter({ ...model, files }, tagger);
  return {
    segmenter: async (stage) => (stage === 0 ? first : (await models.loaded('lzh', stage)).segmenter),
    dispose: () => tagger.dispose?.(),
  };
}
