import { verblessPhrase } from '../judging/conventions.ts';
import type { JudgedMark } from '../judging/judge-marks.ts';
import { slipChance } from '../judging/slip-chance.ts';
import type { Judged } from '../judging/judge.ts';
import { isShortening } from '../model/mark-features.ts';
import { logit } from '../model/odds.ts';
import { FINITE_VERBS, SPEECH_VERBS } from '../input/word-lists.ts';
import type { Fault } from './fault.ts';

/** A caption, a label, a dash before a name or a question within a sentence may be meant, so its mark is never surely wrong. */
const IF_MEANT = { verbless: 0.65, otherwise: 0.9 };

/** A lone ۔ or ؟ that ends nothing, and is no part of an initial, a number, a citation or a quotation. */
export function midSentence(judged: Judged, mark: JudgedMark, index: number): Fault | undefined {
  const { reading, model } = judged;
  const { words, gaps } = reading;
  const { word, marks } = mark;
  if (mark.isEnd || mark.isDecided || mark.closes || mark.inBrackets || !/^[۔؟]$/.test(marks))
    return undefined;
  const isYear = words[word - 1]?.kind === 'number' && words[word].key.length === 1;
  if (words[word].kind !== 'urdu' || isYear || gaps[word].pause) return undefined;
  const isInitial =
    isShortening(words[word]) &&
    (words[word].key !== 'کے' || isShortening(words[word + 1]) || isShortening(words[word - 1]));
  const isReported =
    marks === '؟' && words.slice(word + 1, word + 8).some(({ key }) => SPEECH_VERBS.has(key));
  // A run of questions is often cut short with "and so on".
  const isExample = marks === '؟' && words[word + 1]?.key === 'وغیرہ';
  if (isInitial || isReported || isExample) return undefined;
  // A line of verse may open with کہ.
  const mayBeMeant = (marks === '؟' && FINITE_VERBS.has(words[word].key)) || words[word + 1]?.key === 'کہ';
  const isBeforeName = word + 1 < words.length && !model.vocabulary.has(words[word + 1].key);
  const most = verblessPhrase(reading, index)
    ? IF_MEANT.verbless
    : mayBeMeant || isBeforeName
      ? IF_MEANT.otherwise
      : 1;
  return {
    kind: 'mid-sentence-terminator',
    confidence: Math.min(
      most,
      slipChance(judged, 'mid-sentence-terminator', { logOdds: -logit(mark.editorialConfidence) }),
    ),
    mark: '',
  };
}
