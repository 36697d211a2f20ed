import type { Reading } from '../reading.ts';
import { QUESTION_WORDS, SUBORDINATORS } from '../word-lists.ts';

/** A sentence whose question word comes later than this is more often a long statement that reports a question. */
const EARLY = 8;

/**
 * What its words alone say of a sentence: it `asks`, with a question word early in its main clause; it `tells`,
 * with no question word at all; or it is `unclear`.
 */
export type Wording = 'asks' | 'tells' | 'unclear';

export function wordingOf({ words }: Reading, first: number, last: number): Wording {
  const keys = words.slice(first, last + 1).map(({ key }) => key);
  // کیا is also "did", which never opens a sentence and nearly always closes a clause.
  const isQuestionWord = (key: string, index: number): boolean =>
    QUESTION_WORDS.has(key) ||
    (key === 'کیا' && (index === 0 || (keys.length <= EARLY && index < keys.length - 1)));
  const at = keys.findIndex(isQuestionWord);
  if (at >= 0 && at < EARLY && !keys.slice(0, at).some((key) => SUBORDINATORS.has(key))) return 'asks';
  return at < 0 && !keys.slice(0, -2).includes('کیا') && !keys.includes('یا') ? 'tells' : 'unclear';
}
