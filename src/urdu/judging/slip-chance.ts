import type { SlipHabits } from '../../text/segmentation.ts';
import type { UrduTuning } from '../model/model.ts';
import { calibrated, sigmoid, UNCHANGED, type Suspicion } from '../model/odds.ts';
import type { Slip } from '../model/slip-rates.ts';

export interface SlipContext {
  readonly tuning: Pick<UrduTuning, 'doubts' | 'rates'>;
  readonly habits: SlipHabits;
}

/**
 * The chance that a writer has made a slip. The evidence is weighed as it was among planted slips, and the rate at
 * which those were planted then gives way to that of real copy, by a writer of these habits.
 */
export function slipChance(
  { tuning: { doubts, rates }, habits }: SlipContext,
  slip: Exclude<Slip, 'letter'>,
  { logOdds, cues }: Pick<Suspicion, 'logOdds'> & Partial<Pick<Suspicion, 'cues'>>,
): number {
  const asPlanted = calibrated(logOdds, doubts[slip] ?? UNCHANGED, cues);
  return sigmoid(calibrated(asPlanted, rates?.[slip] ?? UNCHANGED, habits));
}
