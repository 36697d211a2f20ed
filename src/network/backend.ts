import type { Tagger } from './tagger.ts';
import type { TaggerWeights } from './weights.ts';

/** In order of preference. */
export const BACKENDS = ['webgpu', 'webgl', 'wasm'] as const;
export type Backend = (typeof BACKENDS)[number];

export interface LoadedTagger extends Tagger {
  readonly backend: Backend;
  /** Frees its memory on the backend. */
  dispose(): void;
}

export type BackendFault = 'unavailable' | 'wrong-answer' | 'lost';

/** A backend cannot be trusted with this work. The same work may still succeed on wasm. */
export class BackendError extends Error {
  override readonly name = 'BackendError';
  readonly backend: Backend;
  readonly fault: BackendFault;

  constructor(backend: Backend, fault: BackendFault, options?: ErrorOptions) {
    super(`The ${backend} backend failed: ${fault}.`, options);
    this.backend = backend;
    this.fault = fault;
  }
}

/** Loads a network on a backend, whose code is fetched only now. */
export async function createTagger(weights: TaggerWeights, backend: Backend): Promise<LoadedTagger> {
  if (backend !== 'wasm') throw new BackendError(backend, 'unavailable');
  const { createWasmTagger } = await import('./wasm-tagger.ts');
  return createWasmTagger(weights);
}
