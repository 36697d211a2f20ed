// The clauses on each side of a gap at which a sentence may end.
import type { Reading } from '../../input/reading.ts';
import {
  ATTRIBUTING_WORDS,
  AWAITING_WORDS,
  CONJUNCTIONS,
  CONNECTIVES,
  CONSEQUENCE_WORDS,
  CONTRAST_WORDS,
  FINITE_VERBS,
  LINKING_WORDS,
  RELATIVE_WORDS,
  RESUMING_WORDS,
  SPEECH_VERBS,
  SUBJECT_PRONOUNS,
} from '../../input/word-lists.ts';
import type { Cues } from '../../model/odds.ts';

/** Sentences are measured up to this many words. */
const REACH = 60;
/** A clause names its speaker within this many words. */
const ATTRIBUTION = 12;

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

const isAttributed = (keys: readonly string[]): boolean =>
  keys.slice(0, ATTRIBUTION).some((key) => ATTRIBUTING_WORDS.has(key));

/** `ends` are the words after which a sentence is known to end. */
export function clauseCues(reading: Reading, word: number, ends: ReadonlySet<number>): Cues {
  const { words, gaps } = reading;
  const [first, last] = stretchAround(reading, word, (gap) => ends.has(gap));
  const [opening, closing] = stretchAround(reading, word, (gap) => ends.has(gap) || !!gaps[gap].pause);
  const keysOf = (from: number, to: number): string[] => words.slice(from, to + 1).map(({ key }) => key);
  const [sentence, clause, following] = [
    keysOf(first, word),
    keysOf(opening, word),
    keysOf(word + 1, closing),
  ];
  const [next, second] = following;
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
    connective: CONNECTIVES.has(next),
    linked: LINKING_WORDS.has(next),
    awaits: clause.some((key) => AWAITING_WORDS.has(key)) && !clause.includes('تو'),
    reports: SPEECH_VERBS.has(words[word].key) || gaps[word].opens === 'quote',
    // The first two clauses of "A, B and C".
    series: closing < last && CONJUNCTIONS.has(words[closing + 1].key),
    joinedLater: following.slice(1).some((key) => CONJUNCTIONS.has(key)),
    carriesOn: CONNECTIVES.has(clause[0]) || clause[0] === 'تو',
    resumed: RESUMING_WORDS.has(next) && sentence.some((key) => AWAITING_WORDS.has(key)),
    relative: RELATIVE_WORDS.has(next),
    consequence: ['اس', 'اسی'].includes(next) && CONSEQUENCE_WORDS.has(second),
    subject: SUBJECT_PRONOUNS.has(next),
    inReport: isAttributed(sentence),
    beforeReport: isAttributed(following),
    afterThat: sentence.includes('کہ'),
    // "Not this, but that" is one sentence.
    denied: clause.slice(-3).includes('نہیں') || clause.includes('نہ'),
  };
}
