import type { Reading } from '../input/reading.ts';
import { FINITE_VERBS, POSTPOSITIONS } from '../input/word-lists.ts';
import type { Judged } from '../judging/judge.ts';
import { slipChance } from '../judging/slip-chance.ts';
import type { Fault } from './fault.ts';

const INSET_OPENERS = new Set(['یعنی', 'جو', 'جسے', 'جنہیں', 'مثلا', 'یا', 'بلکہ']);
/** The most words between a pair of commas: after one of those openers, and in a phrase that names a noun again. */
const LONGEST = { inset: 8, apposition: 5 };

/** Whether the comma after `word` is the second of a pair, as in "the body, that is the brain, of". */
function closesInset({ words, gaps }: Reading, word: number): boolean {
  for (let at = word - 1; at >= Math.max(0, word - LONGEST.inset); at--) {
    if (!gaps[at].pause) continue;
    const followsNoun = gaps[at].pause === 'comma' && !FINITE_VERBS.has(words[at].key);
    return INSET_OPENERS.has(words[at + 1].key) || (followsNoun && word - at <= LONGEST.apposition);
  }
  return false;
}

/** A comma between a word and its postposition. */
export function strayComma(judged: Judged, word: number, typed: string): Fault | undefined {
  const { reading, beliefs } = judged;
  // A quotation may open with میں, which is then "I".
  const leansBack = POSTPOSITIONS.has(reading.words[word + 1]?.key) && !reading.gaps[word].opens;
  if (typed !== '،' || !leansBack || closesInset(reading, word)) return undefined;
  const confidence = slipChance(judged, 'stray-comma', { logOdds: -beliefs.comma[word] });
  return { kind: 'stray-comma', confidence, mark: '' };
}
