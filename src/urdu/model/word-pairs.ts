// Which two words writers put side by side, as in a name, and which they part with a comma, as in a list.
// The tagger cannot know this: it is kept from learning rare words by heart.
import { hashOf } from './hash.ts';

/** A Bloom filter. With these sizes about one unknown pair in 300 passes for a known one. */
export type WordPairs = Uint8Array;
const [BITS_A_PAIR, PROBES] = [12, 8];

/** Two folded words, with what stands between them. */
export type WordPair = `${string}${' ' | '،'}${string}`;

export const joined = (first: string, second: string): WordPair => `${first} ${second}`;
export const parted = (first: string, second: string): WordPair => `${first}،${second}`;

function bitsOf(pair: WordPair, { length }: WordPairs): number[] {
  let hash = hashOf(pair);
  return Array.from({ length: PROBES }, () => {
    hash = Math.imul(hash ^ (hash >>> 15), 0x9e3779b1) >>> 0;
    return Math.floor((hash / 2 ** 32) * 8 * length);
  });
}

export function encodeWordPairs(pairs: readonly WordPair[]): WordPairs {
  const filter = new Uint8Array(Math.ceil((BITS_A_PAIR * pairs.length) / 8));
  for (const pair of pairs) for (const bit of bitsOf(pair, filter)) filter[bit >> 3] |= 1 << (bit & 7);
  return filter;
}

export const hasPair = (filter: WordPairs, pair: WordPair): boolean =>
  bitsOf(pair, filter).every((bit) => filter[bit >> 3] & (1 << (bit & 7)));
