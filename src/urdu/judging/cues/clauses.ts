// The clauses on each side of a gap at which a sentence may end.
import type { Reading } from '../../input/reading.ts';
import {
  AWAITING_WORDS,
  CONJUNCTIONS,
  CONNECTIVES,
  CONTRAST_WORDS,
  FINITE_VERBS,
  LINKING_WORDS,
  SPEECH_VERBS,
} from '../../input/word-lists.ts';
import type { Cues } from '../../model/odds.ts';

/** Sentences are measured up to this many words. */
const REACH = 60;

/** The first and last words of the stretch around the gap after `word`, which runs to an edge on each side. */
export function stretchAround(
  { words }: Reading,
  word: number,
  isEdge: (gap: number) => boolean,
): [first: number, last: number] {
  let [first, last] = [word, word + 1];
  while (first > 0 && word - first < REACH && !isEdge(first - 1)) first--;
  while (last < words.length - 1 && last - word < REACH && !isEdge(last)) last++;
  return [first, last];
}

export const isBeforeConnective = ({ words }: Reading, word: number): boolean =>
  CONNECTIVES.has(words[word + 1]?.key);

/** `ends` are the words after which a sentence is known to end. */
export function clauseCues(reading: Reading, word: number, ends: ReadonlySet<number>): Cues {
  const { words, gaps } = reading;
  const [first, last] = stretchAround(reading, word, (gap) => ends.has(gap));
  const [opening, closing] = stretchAround(reading, word, (gap) => ends.has(gap) || !!gaps[gap].pause);
  const clause = words.slice(opening, word + 1).map(({ key }) => key);
  const next = words[word + 1]?.key;
  return {
    lengthBefore: Math.log(word - first + 1),
    lengthAfter: Math.log(last - word),
    clauseBefore: Math.log(clause.length),
    clauseAfter: Math.log(closing - word),
    commaBefore: opening > first,
    commaAfter: closing < last,
    finite: FINITE_VERBS.has(words[word].key),
    // Clauses that end alike are the items of one sentence.
    parallel: words[closing]?.key === words[word].key,
    joined: CONJUNCTIONS.has(next),
    contrasted: CONTRAST_WORDS.has(next),
    connective: isBeforeConnective(reading, word),
    linked: LINKING_WORDS.has(next),
    awaits: clause.some((key) => AWAITING_WORDS.has(key)) && !clause.includes('تو'),
    reports: SPEECH_VERBS.has(words[word].key) || gaps[word].opens === 'quote',
  };
}
