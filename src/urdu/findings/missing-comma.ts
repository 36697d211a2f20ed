import type { Finding } from '../../text/finding.ts';
import { callCues, listCues } from '../judging/cues/commas.ts';
import { unmarkedComma } from '../model/gap-tagger.ts';
import { isInName, leadsIntoName } from '../judging/names.ts';
import { slipChance } from '../judging/slip-chance.ts';
import type { Judged } from '../judging/judge.ts';
import { sigmoid, type Suspicion } from '../model/odds.ts';
import type { Reading } from '../input/reading.ts';
import { CALL_OPENERS, CALLS, CONJUNCTIONS, DIVINE_NAMES, FINITE_VERBS } from '../input/word-lists.ts';
import { endsInUrdu } from '../input/words.ts';
import { touchesLeader } from './ellipsis.ts';
import { wantsSpaceAt } from './spacing.ts';

/** The most words in an item of a list, and in a call. */
const LONGEST = { item: 5, call: 3 };
/** Below these log odds no comma is worth a thought. Most gaps are. */
const NEGLIGIBLE = -5;

/** Whether a few words with no verb part the gap after `word` from another comma, or from the last item's اور. */
function isInList({ words, gaps }: Reading, word: number, marked: ReadonlySet<number>): boolean {
  const reaches = (step: number): boolean => {
    for (let at = word + step; words[at] && Math.abs(at - word) <= LONGEST.item; at += step) {
      if (marked.has(at) || FINITE_VERBS.has(words[at].key)) return false;
      if (gaps[at].pause === 'comma' || (step > 0 && CONJUNCTIONS.has(words[at + 1]?.key))) return true;
    }
    return false;
  };
  const leadsIntoSpeech = gaps[word].opens === 'quote' && !gaps[word].closes;
  return (
    !leadsIntoSpeech &&
    !FINITE_VERBS.has(words[word].key) &&
    !CONJUNCTIONS.has(words[word + 1].key) &&
    (reaches(1) || reaches(-1))
  );
}

/** Whether the words up to `word` open a sentence or a speech, and end in one that calls to someone. */
export function isCall({ words, gaps }: Reading, word: number, marked: ReadonlySet<number>): boolean {
  if (!CALLS.has(words[word].key) || CALLS.has(words[word + 1]?.key)) return false;
  if (CALL_OPENERS.has(words[word].key) || marked.has(word + 1)) return false;
  const opening = words.slice(Math.max(0, word - 2), word);
  if (DIVINE_NAMES.has(words[word].key) && !opening.some(({ key }) => CALL_OPENERS.has(key))) return false;
  // بس is more often "only", and یہ صاحب is spoken of.
  if (words[word].key === 'بس' || ['یہ', 'وہ'].includes(words[word - 1]?.key)) return false;
  // After a possessive, ہاں is "among" or "at the house of", and not "yes".
  if (words[word].key === 'ہاں' && /(?:ک|ار|یر|پن)ے$/.test(words[word - 1]?.key ?? '')) return false;
  for (let at = word - 1; at >= word - LONGEST.call; at--) {
    if (gaps[at]?.opens === 'quote' || gaps[at]?.pause === 'colon') return true;
    // Outside a speech, a name with صاحب or بھائی is the subject.
    if (at < 0 || marked.has(at)) return CALLS.has(words[at + 1].key);
  }
  return false;
}

/** The gaps of running Urdu that have no mark and may want a comma, and the words that have a terminator. */
function openGaps({ reading, beliefs, decided, isProse }: Judged): { open: number[]; marked: Set<number> } {
  const { words, gaps, candidates } = reading;
  const marked = new Set(candidates.filter(({ isInner }) => !isInner).map(({ word }) => word));
  const open: number[] = [];
  for (let word = 0; isProse && word < words.length - 1; word++) {
    if (beliefs.comma[word] < NEGLIGIBLE || gaps[word].pause || marked.has(word)) continue;
    if (touchesLeader(reading, gaps[word].offset)) continue;
    if (!decided.get(word)?.mark && endsInUrdu(words, word)) open.push(word);
  }
  return { open, marked };
}

const isDictated = ({ isUnmarked, beliefs }: Judged): boolean => isUnmarked && beliefs.hidesPauses;

/** Writers differ on most commas, so only those of lists and calls are asked for. */
export function commaSuspicions(judged: Judged): (Suspicion & { cause: 'list' | 'call' })[] {
  if (isDictated(judged)) return [];
  const { reading, beliefs, model } = judged;
  const { open, marked } = openGaps(judged);
  const evidence = { reading, beliefs, marked, wordPairs: model.wordPairs };
  return open.flatMap((word) => {
    const cause = isCall(reading, word, marked)
      ? 'call'
      : isInList(reading, word, marked) && !isInName(reading, word) && 'list';
    if (!cause || (cause === 'call' && leadsIntoName(reading, word, model.vocabulary))) return [];
    const cues = (cause === 'call' ? callCues : listCues)(evidence, word);
    return { cause, offset: reading.gaps[word].offset, logOdds: beliefs.comma[word], cues };
  });
}

/** Text that has no marks at all gets every comma that is likelier than not. */
export function missingCommas(judged: Judged): Finding[] {
  const { reading, beliefs, missing } = judged;
  const findingAt = (offset: number, confidence: number): Finding => {
    const replacement = wantsSpaceAt(reading.text, offset) ? '، ' : '،';
    return { kind: 'missing-comma', from: offset, to: offset, replacement, confidence };
  };
  if (!isDictated(judged))
    return commaSuspicions(judged).map(({ cause, offset, ...evidence }) => ({
      ...findingAt(offset, slipChance(judged, cause, evidence)),
      cause,
    }));
  return openGaps(judged).open.flatMap((word) => {
    if (isInName(reading, word)) return [];
    // An end that is too doubtful for a terminator is still a pause.
    const end = missing.get(word) ?? 0;
    const confidence = end + (1 - end) * sigmoid(unmarkedComma(beliefs, word));
    return confidence > 0.5 ? { ...findingAt(reading.gaps[word].offset, confidence), isRoutine: true } : [];
  });
}
