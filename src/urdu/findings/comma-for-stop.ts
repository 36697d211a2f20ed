import { clauseCues, stretchAround } from '../judging/cues/clauses.ts';
import { slipChance } from '../judging/slip-chance.ts';
import type { Judged } from '../judging/judge.ts';
import { isIndirect, wordingOf } from '../judging/questions.ts';
import { confidenceOf, squash, type Suspicion } from '../model/odds.ts';
import type { Fault } from './fault.ts';

/** The evidence that a sentence ends at the comma after `word`. */
export function commaEndSuspicion(judged: Judged, word: number): Suspicion | undefined {
  const hidden = judged.hiddenCommas.get(word);
  if (!hidden) return undefined;
  const { reading, beliefs, ends } = judged;
  const cues = {
    ...clauseCues(reading, word, ends),
    comma: squash(hidden.comma, 8),
    inView: squash(beliefs.end[word], 12),
  };
  return { offset: reading.gaps[word].offset, logOdds: hidden.end, cues };
}

/** A comma where the sentence has ended. */
export function commaForStop(judged: Judged, word: number, typed: string): Fault | undefined {
  const { reading, ends, hiddenCommas, model } = judged;
  const [suspicion, hidden] = [commaEndSuspicion(judged, word), hiddenCommas.get(word)];
  if (!suspicion || !hidden || !model.tuning.doubts['comma-for-stop'] || !/^[،,]$/.test(typed))
    return undefined;
  const [first] = stretchAround(reading, word, (gap) => ends.has(gap));
  const asks = confidenceOf(hidden.question, model.tuning.questions[wordingOf(reading, first, word)]);
  return {
    kind: 'comma-for-stop',
    confidence: slipChance(judged, 'comma-for-stop', suspicion),
    mark: asks > 0.5 && !isIndirect(reading, first, word) ? '؟' : '۔',
  };
}
