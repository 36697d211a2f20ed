import { HEH, type Spelling } from '../../../src/urdu/findings/letter.ts';
import { findWords } from '../../../src/urdu/input/words.ts';
import type { Corpus } from './corpus.ts';

/** How each of the `known` words that is ever written with ھ is most often spelt. Folding loses this. */
export function commonestSpellings({ prose }: Pick<Corpus, 'prose'>, known: readonly string[]): Spelling[] {
  const counts = new Map(
    known.filter((key) => key.includes('ہ')).map((key) => [key, new Map<string, number>()]),
  );
  for (const text of prose.flatMap(({ paragraphs }) => paragraphs)) {
    for (const { key, from, to } of findWords(text)) {
      const spellings = counts.get(key);
      const hehs = spellings && text.slice(from, to).match(HEH);
      if (!hehs || hehs.includes('ه')) continue;
      const spelt = key.replace(/ہ/g, () => (hehs.shift() === 'ھ' ? 'ھ' : 'ہ'));
      spellings.set(spelt, (spellings.get(spelt) ?? 0) + 1);
    }
  }
  return [...counts.values()].flatMap((spellings): Spelling[] => {
    if (![...spellings.keys()].some((spelt) => spelt.includes('ھ'))) return [];
    const [[spelt, count]] = [...spellings].sort((a, b) => b[1] - a[1]);
    const total = [...spellings.values()].reduce((sum, each) => sum + each);
    return [[spelt, Math.round((100 * count) / total) / 100]];
  });
}
