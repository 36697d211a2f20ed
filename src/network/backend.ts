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

const EXPLANATIONS: Record<BackendFault, string> = {
  unavailable: 'could not start',
  'wrong-answer': 'gave a wrong answer',
  lost: 'stopped working',
};

/** A backend cannot be trusted with this work. The same work may still succeed on wasm. */
export class BackendError extends Error {
  override readonly name = 'BackendError';
  readonly backend: Backend;
  readonly fault: BackendFault;

  constructor(backend: Backend, fault: BackendFault, options?: ErrorOptions) {
    const detail = options?.cause instanceof Error ? ` ${options.cause.message}` : '';
    super(`The ${backend} backend ${EXPLANATIONS[fault]}.${detail}`, options);
    this.backend = backend;
    this.fault = fault;
  }
}

/**
 * Loads a network on a backend, whose code is fetched only now. A GPU must first pass a known-answer check.
 * This and the tagger's `run` reject with a `BackendError` rather than give numbers from a backend that has failed.
 */
export async function createTagger(weights: TaggerWeights, backend: Backend): Promise<LoadedTagger> {
  const { loadTagger } = await import('./load.ts');
  return loadTagger(weights, backend);
}
