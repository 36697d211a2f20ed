import { glue } from '../../../src/urdu/input/glued-words.ts';
import { taggerKey } from '../../../src/urdu/input/tagger-input.ts';
import { findWords } from '../../../src/urdu/input/words.ts';
import type { Corpus } from './corpus.ts';

/** A spelling is two words with their space left out if it is typed with the space this many times as often. */
const SPACED_TIMES = 8;

/** The tagger's vocabulary. Glued words are left out of it, so that the tagger reads their parts. */
export function commonestWords({ prose, gold }: Corpus, count: number): string[] {
  const texts = [
    ...prose.map(({ paragraphs }) => paragraphs.join('\n')),
    ...gold.map(({ text }) => text),
  ].map((text) => findWords(text).map(taggerKey));
  const counts = new Map<string, { whole: number; spaced: number }>();
  for (const keys of texts) {
    for (const key of keys) {
      const seen = counts.get(key);
      if (seen) seen.whole++;
      else counts.set(key, { whole: 1, spaced: 0 });
    }
  }
  for (const keys of texts) {
    for (let index = 1; index < keys.length; index++) {
      const glued = counts.get(glue(keys[index - 1], keys[index]));
      if (glued) glued.spaced++;
    }
  }
  return [...counts]
    .filter(([, { whole, spaced }]) => spaced < SPACED_TIMES * whole)
    .sort((a, b) => b[1].whole - a[1].whole)
    .slice(0, count)
    .map(([key]) => key);
}
