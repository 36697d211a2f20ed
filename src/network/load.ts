import { BackendError, type Backend, type LoadedTagger } from './backend.ts';
import { acquireDevice } from './devices.ts';
import { createFusedTagger } from './fused-tagger.ts';
import { givesKnownAnswers } from './known-answer.ts';
import type { TaggerWeights } from './weights.ts';

export async function loadTagger(weights: TaggerWeights, backend: Backend): Promise<LoadedTagger> {
  if (backend === 'wasm') return createFusedTagger(weights, 'wasm', await acquireDevice('wasm'));
  // Wasm's arithmetic is the same on every machine, so its answers are the known ones.
  const trusted = await loadTagger(weights, 'wasm');
  let tagger: LoadedTagger | undefined;
  try {
    tagger = createFusedTagger(weights, backend, await acquireDevice(backend));
    if (await givesKnownAnswers(weights.shape, tagger, trusted)) return tagger;
    throw new BackendError(backend, 'wrong-answer');
  } catch (error) {
    tagger?.dispose();
    throw error;
  } finally {
    trusted.dispose();
  }
}
