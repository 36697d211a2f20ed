import { tableName } from '../../../src/network/tagger.ts';
import type { Parameters } from '../../../src/network/weights.ts';

const NGRAM_TABLES = ['bigrams', 'trigrams'].map(tableName);

/**
 * Multiplies the n-gram embeddings by `factor`. They hold some of the training text by heart, so a network that
 * reads that text again learns to trust them more than new text deserves.
 */
export function scaleNgrams(parameters: Parameters, factor: number): Parameters {
  const scaled = NGRAM_TABLES.map((name) => [name, parameters[name].map((value) => factor * value)] as const);
  return { ...parameters, ...Object.fromEntries(scaled) };
}
