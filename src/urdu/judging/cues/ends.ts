// What a punctuated text says of a terminator that may be missing, beyond the tagger's belief.
// Other run-ons nearby are no cue, though they would fit: a writer who has many is the one who most needs telling.
import type { GapBeliefs } from '../../model/gap-tagger.ts';
import { squash, type Cues } from '../../model/odds.ts';
import type { Reading } from '../../input/reading.ts';
import { FINITE_VERBS, LINKING_WORDS } from '../../input/word-lists.ts';

export interface EndContext {
  readonly reading: Reading;
  /** The words that are followed by a mark that ends a sentence. */
  readonly markedEnds: ReadonlySet<number>;
  readonly beliefs: Pick<GapBeliefs, 'end' | 'comma' | 'hidesPauses'>;
}

/** Sentences are measured up to this many words. */
const REACH = 60;

/** A function that gives the cues for the gap after a word. */
export function endCueFinder({
  reading: { words, gaps },
  markedEnds,
  beliefs,
}: EndContext): (word: number) => Cues {
  const commaEnds = gaps.filter(
    ({ pause }, gap) => pause === 'comma' && FINITE_VERBS.has(words[gap].key),
  ).length;
  const sentences = Math.max(1, markedEnds.size);
  return (word) => {
    let [first, last] = [word, word + 1];
    while (first > 0 && word - first < REACH && !markedEnds.has(first - 1)) first--;
    while (last < words.length - 1 && last - word < REACH && !markedEnds.has(last)) last++;
    let rival = -8;
    for (let gap = first; gap < last; gap++)
      if (gap !== word && !gaps[gap].pause) rival = Math.max(rival, beliefs.end[gap]);
    return {
      blind: squash(beliefs.end[word], 10),
      comma: squash(beliefs.comma[word], 8),
      lengthBefore: Math.log(word - first + 1),
      lengthAfter: Math.log(last - word),
      usualLength: Math.log(words.length / sentences),
      rival: squash(rival, 8),
      // A writer who parts clauses with commas seldom runs them together with nothing.
      commaEnds: commaEnds / (sentences + 2),
      finite: FINITE_VERBS.has(words[word].key),
      linked: LINKING_WORDS.has(words[word + 1]?.key),
    };
  };
}
