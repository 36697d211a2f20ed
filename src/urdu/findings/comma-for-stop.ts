import { stretchAround } from '../judging/cues/clauses.ts';
import { slipChance } from '../judging/slip-chance.ts';
import type { Judged } from '../judging/judge.ts';
import { isIndirect, wordingOf } from '../judging/questions.ts';
import { confidenceOf } from '../model/odds.ts';
import type { Fault } from './fault.ts';

/** A comma where the sentence has ended. */
export function commaForStop(judged: Judged, word: number, typed: string): Fault | undefined {
  const { reading, ends, beliefs, tuning } = judged;
  const suspicion = judged.commaEnds.get(word);
  if (!suspicion || !tuning.doubts['comma-for-stop'] || !/^[،,]$/.test(typed)) return undefined;
  const [first] = stretchAround(reading, word, (gap) => ends.has(gap));
  const asks = confidenceOf(beliefs.question[word], tuning.questions[wordingOf(reading, first, word)]);
  return {
    kind: 'comma-for-stop',
    confidence: slipChance(judged, 'comma-for-stop', suspicion),
    mark: asks > 0.5 && !isIndirect(reading, first, word) ? '؟' : '۔',
  };
}
