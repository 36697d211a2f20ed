// What a punctuated text says of a terminator that may be missing, beyond the tagger's belief.
import type { SlipHabits } from '../../../text/segmentation.ts';
import type { GapBeliefs } from '../../model/gap-tagger.ts';
import { squash, type Cues } from '../../model/odds.ts';
import type { Reading } from '../../input/reading.ts';
import { FINITE_VERBS } from '../../input/word-lists.ts';
import { clauseCues, stretchAround } from './clauses.ts';

const NEWS_WORDING = /کہا کہ|کہا ہے|کہنا تھا|کہنا ہے|بتایا|کے مطابق/;

export interface EndContext {
  readonly reading: Reading;
  /** The words that are followed by a mark that ends a sentence. */
  readonly markedEnds: ReadonlySet<number>;
  readonly habits: SlipHabits;
  readonly beliefs: Pick<GapBeliefs, 'end' | 'comma' | 'hidesPauses'>;
}

/** A function that gives the cues for the gap after a word. */
export function endCueFinder({ reading, markedEnds, habits, beliefs }: EndContext): (word: number) => Cues {
  const { text, words, gaps } = reading;
  const commaEnds = gaps.filter(
    ({ pause }, gap) => pause === 'comma' && FINITE_VERBS.has(words[gap].key),
  ).length;
  const sentences = Math.max(1, markedEnds.size);
  const isNews = NEWS_WORDING.test(text);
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
      runsOn: habits['missing-terminator'],
      splices: habits['comma-for-stop'],
      // An essayist's commas between clauses are mostly meant, and a reporter's are mostly haste.
      news: isNews,
      // A slash, a bracket or the ‘ that newspapers type for a comma may be pause enough.
      besideSign: /[^\s،,]/.test(text.slice(words[word].to, words[word + 1]?.from)),
    };
  };
}
