import type { ChineseNetwork } from '../../../src/chinese/decoding/decode-texts.ts';
import { vocabularyOf } from '../../../src/chinese/input/vocabulary.ts';
import { createTagger } from '../../../src/network/backend.ts';
import { taggerWeights, type Model } from '../../../src/network/manifest.ts';

/** An exported network on WebAssembly, for what needs its logits and so cannot go through the engine. */
export async function loadNetwork(model: Model): Promise<ChineseNetwork> {
  return {
    shape: model.manifest.shape,
    vocabulary: vocabularyOf(model),
    tagger: await createTagger(taggerWeights(model), 'wasm'),
  };
}
