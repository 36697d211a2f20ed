import type { GoldText } from '../../../src/evaluation/urdu/ends.ts';
import { readText, type Candidate, type Reading } from '../../../src/urdu/input/reading.ts';
import {
  ABBREVIATIONS,
  AMBIGUOUS_LETTER_NAMES,
  DEPENDENT_WORDS,
  FINITE_VERBS,
  isLetterName,
  SPEECH_VERBS,
} from '../../../src/urdu/input/word-lists.ts';

/** A real sentence: its words without the final mark, and that mark. */
export interface Sentence {
  readonly body: string;
  readonly mark: string;
}

export type { GoldText };

/** The record of a passage that has `sign` after each sentence. */
export function withEnds(passage: string, sign: string): GoldText {
  const parts = passage.split(sign).slice(0, -1);
  let length = 0;
  return { text: parts.join(''), ends: parts.map((part) => (length += part.length)) };
}

/** A text with a verdict on each candidate, or `undefined` where nothing settles it. */
export interface LabelledText {
  readonly reading: Reading;
  readonly verdicts: readonly (boolean | undefined)[];
  /** The words after which a sentence ends with no mark. */
  readonly bareEnds: readonly number[];
}

export function labelGold({ text, ends }: GoldText): LabelledText {
  const reading = readText(text);
  const { words, candidates } = reading;
  const nextWordStart = (word: number): number => words[word + 1]?.from ?? text.length;
  const verdicts = candidates.map(({ from, word, isInner }, index) => {
    const limit = Math.min(nextWordStart(word), candidates[index + 1]?.from ?? Infinity);
    return !isInner && ends.some((end) => end > from && end <= limit);
  });
  const marked = new Set(candidates.filter((_, index) => verdicts[index]).map(({ word }) => word));
  const lastWords = ends.map((end) => words.findLastIndex(({ to }) => to <= end));
  return { reading, verdicts, bareEnds: lastWords.filter((word) => word >= 0 && !marked.has(word)) };
}

/** What a writer's mark must mean, where its surroundings leave no doubt. */
function evidentVerdict(
  { words, candidates }: Reading,
  candidate: Candidate,
  index: number,
): boolean | undefined {
  const { marks, word } = candidate;
  if (candidate.isInner || candidate.isLeading) return false;
  const previous = candidates[index - 1];
  const [before, after] = [words[word], words.at(word + 1)];
  const isFinite = FINITE_VERBS.has(before.key);
  if (marks === '-') return isFinite ? undefined : false;
  if (!after) return true;
  const length = word - (previous?.word ?? -1);

  if (marks === '۔' || marks === '.') {
    if (ABBREVIATIONS.has(before.key)) return false;
    if (isLetterName(before.key)) {
      return AMBIGUOUS_LETTER_NAMES.has(before.key) && length > 1 && !isLetterName(after.key)
        ? undefined
        : false;
    }
    if (before.kind !== 'urdu') return length === 1 || after.kind === 'number' ? false : undefined;
  }
  if (DEPENDENT_WORDS.has(after.key) && !isLetterName(after.key)) return candidate.closes ? false : undefined;
  // A reporting clause may carry the sentence on past a quotation's mark.
  if (candidate.closes && words.slice(word + 1, word + 13).some(({ key }) => SPEECH_VERBS.has(key)))
    return undefined;
  if (candidate.inBrackets && !candidate.closes && !isFinite) return undefined;
  if (['نے', 'کہ', 'اور'].includes(before.key)) return undefined;
  if (marks === '!') return isFinite || length > 8 ? true : length <= 2 ? false : undefined;
  if (marks.length > 1 || marks === '…') return marks.includes('؟') ? true : undefined;
  return true;
}

/** Labels unchecked prose by its writer's punctuation. */
export function labelProse(text: string): LabelledText {
  const reading = readText(text);
  const verdicts = reading.candidates.map((candidate, index) => evidentVerdict(reading, candidate, index));
  return { reading, verdicts, bareEnds: [] };
}

/** The words after which a sentence ends. */
export function endWords({ reading, verdicts, bareEnds }: LabelledText): Set<number> {
  return new Set([
    ...reading.candidates.filter((_, index) => verdicts[index]).map(({ word }) => word),
    ...bareEnds,
  ]);
}

/** The sentences of a paragraph, if its only marks are the plain ones that end them. */
export function plainSentences({ reading: { text, candidates }, verdicts }: LabelledText): Sentence[] {
  const isPlain = candidates.every(({ marks, closes, inQuote }, index) => {
    return verdicts[index] && /^[۔؟]$/.test(marks) && !closes && !inQuote;
  });
  return (isPlain ? candidates : [])
    .map(({ from, marks }, index) => ({
      body: text.slice(candidates[index - 1]?.to ?? 0, from).trim(),
      mark: marks,
    }))
    .filter(({ body }) => body.includes(' '));
}

/** A paragraph of unchecked prose as a record, with an end at each mark that evidently is one. */
export function recordOf(text: string): GoldText {
  const { reading, verdicts } = labelProse(text);
  return { text, ends: reading.candidates.filter((_, index) => verdicts[index]).map(({ to }) => to) };
}

/** A record in which every third sentence has a comma for its full stop. */
export function withCommasForStops({ text, ends }: GoldText): GoldText {
  const slips = new Set(ends.slice(0, -1).filter((_, index) => index % 3 === 0));
  return { text: text.replace(/۔/g, (stop, at: number) => (slips.has(at + 1) ? '،' : stop)), ends };
}
