import { GENERAL_TAGS } from './tag-set.ts';
import type { Token } from './tagged-text.ts';

/** Word-tag frequencies: for each folded word, how often it had each general tag. */
export type Lexicon = ReadonlyMap<string, Readonly<Record<string, number>>>;

/** A word as the network meets it: with the tag that the text gives it, if any. */
export type Neighbour = Pick<Token, 'key' | 'tag'>;

export function countTags(tokens: readonly Token[]): Lexicon {
  const lexicon = new Map<string, Record<string, number>>();
  for (const { key, tag } of tokens) {
    if (tag === undefined) continue;
    const counts = lexicon.get(key) ?? {};
    counts[tag] = (counts[tag] ?? 0) + 1;
    lexicon.set(key, counts);
  }
  return lexicon;
}

/** The unigram tagger: a word's commonest tag, or a guess from its characters if it is new. */
export function unigramTag(lexicon: Lexicon, key: string): string {
  const counts = lexicon.get(key);
  if (counts) return Object.keys(counts).reduce((best, tag) => (counts[tag] > counts[best] ? tag : best));
  if (key.includes('0')) return 'CD';
  return /\p{L}/u.test(key) ? 'NN' : 'PM';
}

/**
 * A word's bipolar descriptor array: +1, 0 or −1 for each tag, as its probability is over, at or under a half.
 * A tag in the text is certain, and so is the unigram tagger's guess at a new word. No word gives all −1.
 */
export function descriptor(lexicon: Lexicon, word: Neighbour | undefined): number[] {
  if (!word) return GENERAL_TAGS.map(() => -1);
  const counted = word.tag === undefined ? lexicon.get(word.key) : undefined;
  const counts = counted ?? { [word.tag ?? unigramTag(lexicon, word.key)]: 1 };
  const total = Object.values(counts).reduce((sum, count) => sum + count);
  return GENERAL_TAGS.map((tag) => Math.sign((counts[tag] ?? 0) / total - 0.5));
}
