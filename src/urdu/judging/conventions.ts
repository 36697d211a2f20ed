// Correct ways of writing that the classifier, which learnt from running prose, would take for slips.
import { logit, sigmoid } from '../model/odds.ts';
import { valueOf } from '../model/mark-classifier.ts';
import { isShortening } from '../model/mark-features.ts';
import type { Candidate, Reading } from '../input/reading.ts';
import {
  DEPENDENT_WORDS,
  FINITE_VERBS,
  LINKING_WORDS,
  NOTICE_ENDINGS,
  NOTICE_OPENERS,
  SECTION_WORDS,
  WORKS,
} from '../input/word-lists.ts';

/** A verbless sentence has no more words than this. */
const LONGEST_PHRASE = 8;
/** The words of a sentence that must go on to a verb. */
const WANTS_VERB = new Set(['نے', 'کہ', 'اگر', 'جب', 'جو']);

/** The least probability that a mark ends a sentence in a notice. */
const IN_NOTICE = 0.75;

/** The most probability that a stop before کہ ends a sentence. */
const BEFORE_THAT = 0.15;

/** The log odds by which the classifier underrates a lone ۔ on dev, and overrates ۔۔ among lone ones, where it is a dash. */
const LEANING = { stop: 0.4, pairAmidStops: -0.8 };
/** From these log odds the words alone say that a sentence has ended. */
const SURE_END = 2;
/** The most years that a short range spans. */
const LONGEST_RANGE = 20;

/** ۷۵۔ ۱۹۷۳, which is 1973–75 as Urdu writes it. */
function isYearRange({ text, words }: Reading, word: number): boolean {
  if (words[word].key !== '00' || words[word + 1].key !== '0000') return false;
  const [last, first] = [word, word + 1].map((at) => valueOf(text.slice(words[at].from, words[at].to)) % 100);
  return last > first && last - first <= LONGEST_RANGE;
}

/** A name with its number, such as ایف۔۱۶, by a writer who puts a space after a full stop. */
function isNumberedName({ text, words }: Reading, { word, from, to }: Candidate): boolean {
  const [name, number] = [words[word], words[word + 1]];
  if (name.to !== from || number.from !== to || !/^0{1,3}$/.test(number.key)) return false;
  return !FINITE_VERBS.has(name.key) && text.includes('۔ ');
}

/** What follows the verb کہہ, which is often typed as کہ. */
const AFTER_SAY = /^(?:کر|کے|دو|د[ےی]|دی[اں]|دیج.*|دیت.|رہ.|سکت.)$/;

/** A stop before the کہ that carries a sentence on. */
const isBeforeThat = ({ words, gaps }: Reading, { word, closes }: Candidate): boolean =>
  words[word + 1].key === 'کہ' && !closes && !gaps[word].opens && !AFTER_SAY.test(words[word + 2]?.key ?? '');

/** ۴.۲ or باب ۴, whose last dot is part of the number. */
export function isSectionNumber({ words }: Reading, word: number): boolean {
  const { key } = words[word];
  return (
    /^0{1,2}(?:[.۔]0{1,2})+$/.test(key) || (/^0{1,2}$/.test(key) && SECTION_WORDS.has(words[word - 1]?.key))
  );
}

/** The ؟ or ! that ends the title of a work, in a sentence that has yet to reach its verb. */
function endsTitle({ words, candidates }: Reading, index: number): boolean {
  const { marks, closes } = candidates[index];
  if (closes?.kind !== 'quote' || !/[؟?!]/.test(marks) || !WORKS.has(words[closes.openedAfter]?.key))
    return false;
  const first = (candidates[index - 1]?.word ?? -1) + 1;
  return (
    first <= closes.openedAfter &&
    !words.slice(first, closes.openedAfter).some(({ key }) => FINITE_VERBS.has(key))
  );
}

/** A lone stop that ends quoted words. It is a full stop even where a reporting clause carries the sentence on. */
export const endsQuotation = ({ words }: Reading, { word, marks, closes }: Candidate): boolean =>
  closes?.kind === 'quote' &&
  /^[۔.]$/.test(marks) &&
  words[word].kind === 'urdu' &&
  !isShortening(words[word]);

/** The words up to a candidate from the one before, if they could be a whole sentence that has no verb. */
export function verblessPhrase({ words, candidates }: Reading, index: number): string[] | undefined {
  const candidate = candidates[index] as Candidate | undefined;
  if (!candidate || candidate.isInner || candidate.isLeading || isShortening(words[candidate.word]))
    return undefined;
  let earlier = index - 1;
  while (earlier >= 0 && candidates[earlier].isInner && index - earlier < LONGEST_PHRASE) earlier--;
  const first = earlier < 0 ? 0 : candidates[earlier].word + 1;
  if (first > candidate.word || candidate.word - first >= LONGEST_PHRASE) return undefined;
  const keys = words.slice(first, candidate.word + 1).map(({ key }) => key);
  const [last, next] = [keys[keys.length - 1], words.at(candidate.word + 1)?.key ?? ''];
  const isCutShort = [last, next].some((key) => DEPENDENT_WORDS.has(key)) || LINKING_WORDS.has(last);
  const wantsVerb =
    keys.some((key) => FINITE_VERBS.has(key) || WANTS_VERB.has(key)) || FINITE_VERBS.has(next);
  return isCutShort || wantsVerb ? undefined : keys;
}

/** A verbless phrase that is worded as a notice is, or has another beside it. */
function isInNotice(reading: Reading, index: number): boolean {
  const phrase = verblessPhrase(reading, index) ?? [];
  if (phrase.length < 2) return false;
  if (NOTICE_OPENERS.has(phrase[0]) || NOTICE_ENDINGS.has(phrase[phrase.length - 1])) return true;
  return [index - 1, index + 1].some((other) => (verblessPhrase(reading, other)?.length ?? 0) > 1);
}

/** The probability that the candidate at `index` ends a sentence, given the classifier's and the tagger's beliefs. */
export function withConventions(
  reading: Reading,
  index: number,
  probability: number,
  endLogOdds: Float32Array,
): number {
  const { word, marks } = reading.candidates[index];
  // What its place alone has settled stays settled.
  if (probability === 0 || word === reading.words.length - 1) return probability;
  if (/^[.۔]$/.test(marks) && isSectionNumber(reading, word)) return 0;
  if (endsTitle(reading, index)) return Math.min(probability, 1 - IN_NOTICE);
  // A hyphen between two names is spaced as often as not: پاک - بھارت.
  const isBetweenWords = marks === '-' && !reading.gaps[word].closes;
  const joins = isBetweenWords && endLogOdds[word] < 0 && !FINITE_VERBS.has(reading.words[word].key);
  if (joins) return Math.min(probability, sigmoid(endLogOdds[word]) / 2);
  const leaning = (logOdds: number): number => sigmoid(logit(probability) + logOdds);
  if (marks === '۔۔' && /\p{L}۔ \p{L}/u.test(reading.text)) return leaning(LEANING.pairAmidStops);
  if (marks !== '۔') return probability;
  if (isYearRange(reading, word)) return 0;
  if (isBeforeThat(reading, reading.candidates[index])) return Math.min(probability, BEFORE_THAT);
  if (isNumberedName(reading, reading.candidates[index]) && endLogOdds[word] < SURE_END)
    return Math.min(probability, 1 - IN_NOTICE);
  return Math.max(leaning(LEANING.stop), isInNotice(reading, index) ? IN_NOTICE : 0);
}
