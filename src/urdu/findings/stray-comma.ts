import type { Judged } from '../judging/judge.ts';
import { confidenceOf } from '../model/odds.ts';
import type { Reading } from '../input/reading.ts';
import { POSTPOSITIONS } from '../input/word-lists.ts';
import type { Fault } from './fault.ts';

const INSET_OPENERS = new Set(['یعنی', 'جو', 'جسے', 'جنہیں', 'مثلا', 'یا', 'بلکہ']);
const LONGEST_INSET = 8;

/** Whether the comma after `word` is the second of a pair, as in "the body, that is the brain, of". */
function closesInset({ words, gaps }: Reading, word: number): boolean {
  for (let at = word - 1; at >= Math.max(0, word - LONGEST_INSET); at--) {
    if (gaps[at].pause) return INSET_OPENERS.has(words[at + 1].key);
  }
  return false;
}

/** A comma between a word and its postposition. */
export function strayComma(
  { reading, beliefs, model }: Judged,
  word: number,
  typed: string,
): Fault | undefined {
  if (typed !== '،' || !POSTPOSITIONS.has(reading.words[word + 1]?.key) || closesInset(reading, word))
    return undefined;
  const confidence = confidenceOf(-beliefs.comma[word], model.tuning.doubts['stray-comma']);
  return { kind: 'stray-comma', confidence, mark: '' };
}
