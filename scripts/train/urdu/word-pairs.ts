import { readText } from '../../../src/urdu/input/reading.ts';
import { joined, parted, type WordPair } from '../../../src/urdu/model/word-pairs.ts';
import type { Corpus } from './corpus.ts';

/** A pair counts as joined if it is written so this often, and over this many times as often as with a comma. */
const JOINED = { least: 2, times: 3 };

/** The pairs worth knowing. The tagger has learnt how the `common` words go, so those are left out. */
export function countWordPairs({ prose }: Pick<Corpus, 'prose'>, common: ReadonlySet<string>): WordPair[] {
  const counts = new Map<WordPair, number>();
  for (const text of prose.flatMap(({ paragraphs }) => paragraphs)) {
    const { words, gaps, candidates } = readText(text);
    const marked = new Set(candidates.filter(({ isInner }) => !isInner).map(({ word }) => word));
    for (let word = 0; word < words.length - 1; word++) {
      const [first, second, { pause }] = [words[word].key, words[word + 1].key, gaps[word]];
      if (common.has(first) || common.has(second) || marked.has(word)) continue;
      if (pause && pause !== 'comma') continue;
      const pair = (pause ? parted : joined)(first, second);
      counts.set(pair, (counts.get(pair) ?? 0) + 1);
    }
  }
  return [...counts.keys()].filter((pair) => {
    const [first, second] = pair.split(/[ ،]/);
    const [together, apart] = [joined, parted].map((pairOf) => counts.get(pairOf(first, second)) ?? 0);
    const isJoined = together > JOINED.times * apart;
    return pair === joined(first, second) ? isJoined && together >= JOINED.least : !isJoined;
  });
}
