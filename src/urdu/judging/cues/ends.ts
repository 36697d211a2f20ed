// What a punctuated text says of a terminator that may be missing, beyond the tagger's belief.
import type { GapBeliefs } from '../../model/gap-tagger.ts';
import { squash, type Cues } from '../../model/odds.ts';
import type { Reading } from '../../input/reading.ts';
import { FINITE_VERBS } from '../../input/word-lists.ts';
import { clauseCues, stretchAround } from './clauses.ts';

export interface EndContext {
  readonly reading: Reading;
  /** The words that are followed by a mark that ends a sentence. */
  readonly markedEnds: ReadonlySet<number>;
  readonly beliefs: Pick<GapBeliefs, 'end' | 'comma' | 'hidesPauses'>;
}

/** A function that gives the cues for the gap after a word. */
export function endCueFinder({ reading, markedEnds, beliefs }: EndContext): (word: number) => Cues {
  const { words, gaps } = reading;
  const commaEnds = gaps.filter(
    ({ pause }, gap) => pause === 'comma' && FINITE_VERBS.has(words[gap].key),
  ).length;
  const sentences = Math.max(1, markedEnds.size);
  return (word) => {
    const [first, last] = stretchAround(reading, word, (gap) => markedEnds.has(gap));
    let rival = -8;
    for (let gap = first; gap < last; gap++)
      if (gap !== word && !gaps[gap].pause) rival = Math.max(rival, beliefs.end[gap]);
    return {
      ...clauseCues(reading, word, markedEnds),
      blind: squash(beliefs.end[word], 10),
      comma: squash(beliefs.comma[word], 8),
      usualLength: Math.log(words.length / sentences),
      rival: squash(rival, 8),
      // A writer who parts clauses with commas seldom runs them together with nothing.
      commaEnds: commaEnds / (sentences + 2),
    };
  };
}
