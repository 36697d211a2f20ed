import { BackendError, type Backend, type LoadedTagger } from './backend.ts';
import { acquireDevice } from './devices.ts';
import { createFusedTagger } from './fused-tagger.ts';
import { givesKnownAnswers } from './known-answer.ts';
import type { TaggerWeights } from './weights.ts';

export async function loadTagger(weights: TaggerWeights, backend: Backend): Promise<LoadedTagger> {
  if (backend === 'wasm') return createFusedTagger(weights, 'wasm', await acquireDevice('wasm'));
  // Wasm's arithmetic is the same on every machine, so its answers, at their finest, are the known ones.
  const trusted = await loadTagger({ ...weights, shape: { ...weights.shape, activationBits: 16 } }, 'wasm');
  let tagger: LoadedTagger | undefined;
  try {
    const device = await acquireDevice(backend);
    tagger = createFusedTagger(weights, backend, device);
    if (await givesKnownAnswers(weights.shape, tagger, trusted, device.laneCounts)) return tagger;
    throw new BackendError(backend, 'wrong-answer');
  } catch (error) {
    tagger?.dispose();
    throw error;
  } finally {
    trusted.dispose();
  }
}
