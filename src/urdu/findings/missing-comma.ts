import type { Finding } from '../../text/finding.ts';
import { unmarkedComma } from '../gap-tagger.ts';
import type { Judged } from '../judge.ts';
import { confidenceOf, sigmoid } from '../odds.ts';
import type { Reading } from '../reading.ts';
import { CALLS, FINITE_VERBS } from '../word-lists.ts';
import { endsInUrdu } from '../words.ts';
import { wantsSpaceAt } from './spacing.ts';

/** The most words in an item of a list, and in a call. */
const LONGEST = { item: 5, call: 3 };
/** Below these log odds no comma is worth a thought. Most gaps are. */
const NEGLIGIBLE = -5;

const CONJUNCTIONS = new Set(['اور', 'یا']);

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
  for (let at = word - 1; at >= word - LONGEST.call; at--) {
    if (at < 0 || marked.has(at) || gaps[at].opens === 'quote' || gaps[at].pause === 'colon') return true;
  }
  return false;
}

/**
 * Writers differ on most commas, so only those of lists and calls are asked for. Text that has no marks at all gets
 * every comma that is likelier than not.
 */
export function missingCommas({
  reading,
  beliefs,
  missing,
  decided,
  model,
  isProse,
  isUnmarked,
}: Judged): Finding[] {
  const { text, words, gaps, candidates } = reading;
  const marked = new Set(candidates.filter(({ isInner }) => !isInner).map(({ word }) => word));
  const findings: Finding[] = [];
  for (let word = 0; isProse && word < words.length - 1; word++) {
    const logOdds = beliefs.comma[word];
    if (logOdds < NEGLIGIBLE || gaps[word].pause || marked.has(word) || decided.get(word)?.mark) continue;
    if (!endsInUrdu(words, word)) continue;
    const { offset } = gaps[word];
    const replacement = wantsSpaceAt(text, offset) ? '، ' : '،';
    const place = { kind: 'missing-comma', from: offset, to: offset, replacement } as const;
    if (isUnmarked && beliefs.hidesPauses) {
      // An end that is too doubtful for a terminator is still a pause.
      const end = missing.get(word) ?? 0;
      const confidence = end + (1 - end) * sigmoid(unmarkedComma(beliefs, word));
      if (confidence > 0.5) findings.push({ ...place, confidence, isRoutine: true });
      continue;
    }
    const cause = isCall(reading, word, marked)
      ? 'call'
      : isInList(reading, word, marked)
        ? 'list'
        : undefined;
    if (cause)
      findings.push({
        ...place,
        cause,
        confidence: confidenceOf(logOdds, model.tuning.doubts[cause]),
      });
  }
  return findings;
}
