// What a sentence's surroundings say of whether it asks, beyond the tagger's belief and its wording.
import type { Cues } from '../../model/odds.ts';
import type { Candidate, Reading } from '../../input/reading.ts';
import { QUESTION_WORDS, SUBORDINATORS } from '../../input/word-lists.ts';

/** A question word this near a sentence's end belongs to its last clause. */
const LATE = 5;

const isAsked = (mark?: Candidate): boolean => /[؟?]/.test(mark?.marks ?? '');

/** Questions come in runs. Of the sentence that ends at the word `last`. */
export const runCues = ({ candidates }: Reading, last: number): Cues => ({
  afterQuestion: isAsked(candidates.findLast(({ word }) => word < last)),
  beforeQuestion: isAsked(candidates.find(({ word }) => word > last)),
});

/** Of the words `first` to `last`. */
export function questionCues(reading: Reading, first: number, last: number): Cues {
  const { words, candidates } = reading;
  const keys = words.slice(first, last + 1).map(({ key }) => key);
  const asking = keys.findLastIndex((key) => QUESTION_WORDS.has(key));
  return {
    ...runCues(reading, last),
    amidQuestions: candidates.some((mark) => mark.word !== last && isAsked(mark)),
    lateQuestionWord: asking >= 0 && keys.length - asking <= LATE,
    reported: keys.some((key, at) => at < asking && SUBORDINATORS.has(key)),
  };
}
