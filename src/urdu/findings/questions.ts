import type { Reading } from '../reading.ts';
import {
  CLAUSE_OPENERS,
  EXCLAIMS_AFTER_KYA,
  FINITE_VERBS,
  QUESTION_WORDS,
  SUBORDINATORS,
} from '../word-lists.ts';

/** A sentence whose question word comes later than this is more often a long statement that reports a question. */
const EARLY = 8;

/** Three in four sentences of the training prose that open with کیا end in ؟, whatever the tagger makes of the rest. */
const OPENING_ASKS = 0.75;

/**
 * What its words alone say of a sentence: it `asks`, with a question word early in its main clause; it `tells`,
 * with no question word at all; or it is `unclear`.
 */
export type Wording = 'asks' | 'tells' | 'unclear';

export interface QuestionEvidence {
  readonly wording: Wording;
  /** That the sentence is a question, leaving aside its mark. */
  readonly probability: number;
}

const isInMainClause = (keys: readonly string[], at: number): boolean =>
  !keys.slice(0, at).some((key) => SUBORDINATORS.has(key));

/** Whether کیا opens a yes-or-no question, at the start or as in اگر … تو کیا …. */
function hasOpeningKya(keys: readonly string[]): boolean {
  // Within a clause the same words are the verb, as in وعدہ تو کیا مگر …, or mean "let alone".
  const startsClause = (index: number): boolean =>
    index === 0 ||
    (CLAUSE_OPENERS.has(keys[index - 1]) && (index === 1 || FINITE_VERBS.has(keys[index - 2])));
  const at = keys.findIndex((key, index) => key === 'کیا' && startsClause(index));
  return at >= 0 && at + 3 < keys.length && !EXCLAIMS_AFTER_KYA.has(keys[at + 1]) && isInMainClause(keys, at);
}

function wordingOf(keys: readonly string[]): Wording {
  // کیا is also "did", which nearly always closes a clause.
  const isQuestionWord = (key: string, index: number): boolean =>
    QUESTION_WORDS.has(key) || (key === 'کیا' && keys.length <= EARLY && index < keys.length - 1);
  const at = keys.findIndex(isQuestionWord);
  if (at >= 0 && at < EARLY && isInMainClause(keys, at)) return 'asks';
  // Typists leave out the space after کیا, since its last letter joins nothing.
  const mayAsk = (key: string, index: number): boolean =>
    key === 'یا' || (key === 'کیا' ? index < keys.length - 2 : key.startsWith('کیا'));
  return at < 0 && !keys.some(mayAsk) ? 'tells' : 'unclear';
}

/** Weighs the words `first` to `last`, which the tagger takes for a question with probability `belief`. */
export function questionEvidence(
  { words }: Reading,
  first: number,
  last: number,
  belief: number,
): QuestionEvidence {
  const keys = words.slice(first, last + 1).map(({ key }) => key);
  // کیا امیر کیا غریب is "rich and poor alike", though it may open a question too.
  if (keys[0] === 'کیا' && keys[2] === 'کیا' && keys.length > 5)
    return { wording: 'unclear', probability: Math.min(belief, 0.5) };
  if (hasOpeningKya(keys)) return { wording: 'asks', probability: Math.max(belief, OPENING_ASKS) };
  return { wording: wordingOf(keys), probability: belief };
}
