import { readCharacters, NO_MARK, UNKNOWN } from '../../../src/chinese/input/characters.ts';
import { EDGE } from '../../../src/chinese/input/features.ts';
import { TAG_COUNT, tagsOf } from '../../../src/chinese/model/tags.ts';
import { extendKey, KeyTable, type Vocabulary } from '../../../src/chinese/input/vocabulary.ts';
import { paragraphsOf, type PunctuatedDocument } from './corpus.ts';

/** Keys are counted once in each stretch of this many characters. */
const STRETCH = 6000;

/**
 * Counts the stretches of text in which each key occurs. That favours words in general use over
 * a name that one chapter repeats, which is of no help on other books.
 */
class Spread {
  private keys = new Int32Array(1 << 16);
  private length = 0;
  /** The latest key in each hash bucket. A repeat that a collision lets through does no harm. */
  private readonly recent = new Int32Array(1 << 16);

  add(key: number): void {
    const bucket = Math.imul(key, 0x9e3779b1) >>> 16;
    if (this.recent[bucket] === key) return;
    this.recent[bucket] = key;
    if (this.length === this.keys.length) {
      const larger = new Int32Array(2 * this.length);
      larger.set(this.keys);
      this.keys = larger;
    }
    this.keys[this.length++] = key;
  }

  startStretch(): void {
    this.recent.fill(0);
  }

  widest(most: number, leastCount: number): KeyTable {
    const keys = this.keys.subarray(0, this.length).sort();
    const found: { key: number; count: number }[] = [];
    for (let from = 0, to = 0; from < keys.length; from = to) {
      while (keys[to] === keys[from]) to++;
      if (to - from >= leastCount) found.push({ key: keys[from], count: to - from });
    }
    found.sort((a, b) => b.count - a.count);
    return new KeyTable(Int32Array.from(found.slice(0, most), ({ key }) => key));
  }
}

/** The most widespread characters, bigrams and trigrams, at most `limits` of each. */
export function countVocabulary(
  documents: readonly PunctuatedDocument[],
  limits: readonly number[],
): Vocabulary {
  const spreads = [new Spread(), new Spread(), new Spread()];
  const [characters, bigrams, trigrams] = spreads;
  let read = 0;
  for (const paragraph of documents.flatMap(paragraphsOf)) {
    const codes = [EDGE, ...readCharacters(paragraph).codes, EDGE];
    for (let index = 1; index < codes.length; index++) {
      const bigram = extendKey(codes[index - 1], codes[index]);
      bigrams.add(bigram);
      if (index === codes.length - 1) break;
      if (codes[index] !== UNKNOWN) characters.add(codes[index]);
      trigrams.add(extendKey(bigram, codes[index + 1]));
      if (++read % STRETCH === 0) for (const spread of spreads) spread.startStretch();
    }
  }
  // An n-gram seen only a few times would be learned by heart.
  return [characters.widest(limits[0], 1), bigrams.widest(limits[1], 5), trigrams.widest(limits[2], 5)];
}

/** The paper's A: for each tag, the probability of each tag after it. */
export function countTransitions(documents: readonly PunctuatedDocument[]): number[][] {
  const counts = Array.from({ length: TAG_COUNT }, () => new Array<number>(TAG_COUNT).fill(0));
  for (const paragraph of documents.flatMap(paragraphsOf)) {
    const { count, marks } = readCharacters(paragraph);
    const tags = tagsOf(count, (index) => marks[index] !== NO_MARK);
    for (let index = 1; index < count; index++) counts[tags[index - 1]][tags[index]]++;
  }
  return counts.map((row) => {
    const total = Math.max(
      1,
      row.reduce((sum, count) => sum + count),
    );
    return row.map((count) => Number((count / total).toFixed(4)));
  });
}
