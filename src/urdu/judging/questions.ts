import { foldWord } from '../input/fold.ts';
import type { Reading } from '../input/reading.ts';
import {
  BEFORE_WHO_KNOWS,
  CLAUSE_OPENERS,
  EXCLAIMS_AFTER_KYA,
  FINITE_VERBS,
  KNOWING_WORDS,
  QUESTION_WORDS,
  SUBORDINATORS,
  TONE_WORDS,
} from '../input/word-lists.ts';

/** A sentence whose question word comes later than this is more often a long statement that reports a question. */
const EARLY = 8;

/**
 * What its words alone say of a sentence: it `opens` with the کیا of a yes-or-no question; it `asks`, with a question
 * word early in its main clause; it `tells`, with no question word at all; it has a کیا that is an `idiom`; or it is `unclear`.
 */
export const WORDINGS = ['opens', 'asks', 'tells', 'idiom', 'unclear'] as const;
export type Wording = (typeof WORDINGS)[number];

const [EVEN, SEE] = ['بھی', 'دیکھیں'].map(foldWord);

const isInMainClause = (keys: readonly string[], at: number): boolean =>
  !keys.slice(0, at).some((key) => SUBORDINATORS.has(key));

/** Whether کیا opens a yes-or-no question, at the start or as in اگر … تو کیا …. */
function hasOpeningKya(keys: readonly string[]): boolean {
  // Within a clause the same words are the verb, as in وعدہ تو کیا مگر …, or mean "let alone".
  const startsClause = (index: number): boolean =>
    index === 0 ||
    (CLAUSE_OPENERS.has(keys[index - 1]) && (index === 1 || FINITE_VERBS.has(keys[index - 2])));
  const at = keys.findIndex((key, index) => key === 'کیا' && startsClause(index));
  if (at < 0 || at + 3 >= keys.length) return false;
  return !EXCLAIMS_AFTER_KYA.has(keys[at + 1]) && !FINITE_VERBS.has(keys[at + 1]) && isInMainClause(keys, at);
}

/** Of the words `first` to `last`. */
export function wordingOf({ words }: Reading, first: number, last: number): Wording {
  const keys = words.slice(first, last + 1).map(({ key }) => key);
  // کیا امیر کیا غریب is "rich and poor alike", though it may open a question too.
  const isPair = keys[2] === 'کیا' && keys.length > 5;
  if (keys[0] === 'کیا' && (isPair || EXCLAIMS_AFTER_KYA.has(keys[1]))) return 'idiom';
  if (hasOpeningKya(keys)) return 'opens';
  // کالج تو کیا اسکول بھی نہیں is "no school, let alone a college".
  if (keys.some((key, at) => key === 'کیا' && keys[at - 1] === 'تو' && keys.includes(EVEN, at)))
    return 'idiom';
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

/** Whether the word at `at` leads into a reported clause: کہ, نہ جانے, معلوم نہیں or دیکھیں. */
function leadsIntoReport(keys: readonly string[], at: number): boolean {
  const key = keys[at];
  if (key === 'کہ') return keys[at - 1] !== 'کیوں';
  if (key === 'جانے') return at === 0 || BEFORE_WHO_KNOWS.has(keys[at - 1]);
  if (KNOWING_WORDS.has(key)) return [keys[at - 1], keys[at + 1]].includes('نہیں');
  return key === 'نجانے' || (key === SEE && (at < 2 || QUESTION_WORDS.has(keys[at + 1])));
}

/** Whether the words that lead into a report or a quotation ask a question themselves. */
export function leadAsks(keys: readonly string[]): boolean {
  // The کیا of سوال کیا کہ is a verb.
  const isVerb = (at: number): boolean =>
    at > 0 && (at === keys.length - 1 || keys[at + 1] === 'کہ' || FINITE_VERBS.has(keys[at + 1]));
  return keys.some((key, at) => QUESTION_WORDS.has(key) || (key === 'کیا' && !isVerb(at)));
}

/** Whether the words `first` to `last` at most report a question, as in "he asked where she lived". They take no ؟. */
export function isIndirect({ words, gaps }: Reading, first: number, last: number): boolean {
  const keys = words.slice(first, last + 1).map(({ key }) => key);
  const at = keys.findIndex((_, index) => leadsIntoReport(keys, index));
  if (at < 0) return false;
  const [main, reported] = [keys.slice(0, at), keys.slice(at + 1)];
  const resumes = main.includes('اگر') && !main.includes('تو') && reported.includes('تو');
  const isQuoted = gaps
    .slice(first + at, last)
    .some(({ opens, pause }) => opens === 'quote' || pause === 'colon');
  return !leadAsks(main) && !resumes && !isQuoted;
}

/** "Such gifts!", "how far it has come!" and "all that it has seen!", which have a question's words. */
const EXCLAMATION = / (?:(کیس[اےی]) \1|(کہاں|کیا) سے \2|کیا کچ[ھہ]|کیا کیا نہ(?:یں)?) /;

export function mayExclaim({ words }: Reading, first: number, last: number): boolean {
  const keys = words.slice(first, last + 1).map(({ key }) => key);
  return !hasOpeningKya(keys) && EXCLAMATION.test(` ${keys.join(' ')} `);
}

/** The most words of a question that has no verb, or only echoes what was said. */
const LONGEST_ECHO = 4;

/** Whether the words `first` to `last` may ask by their tone alone, as speech, a denial or a bare phrase can. */
export function mayAskByTone({ words }: Reading, first: number, last: number): boolean {
  const own = words.slice(first, last + 1);
  return own.length <= LONGEST_ECHO || own.some(({ key }) => TONE_WORDS.has(key));
}
