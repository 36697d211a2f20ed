import type { UrduTuning } from '../../../src/urdu/model/model.ts';
import { habitOf } from '../../../src/urdu/judging/slip-chance.ts';
import { logit } from '../../../src/urdu/model/odds.ts';
import { SLIP_RATES, type Slip } from '../../../src/urdu/model/slip-rates.ts';
import type { Judgement, Labels } from '../../evaluate/urdu/judgements.ts';
import { fitLogistic } from '../logistic.ts';

/** The slips at which a comma may do in place of a full stop. */
const ENDS: readonly Slip[] = ['missing-terminator', 'comma-for-stop'];

/**
 * How far the odds of each slip in real copy lie from those at which it was planted, and how they go with the writer's
 * habit. The `judgements` are those of a model that has no such rates.
 */
export function fitRates(judgements: readonly Judgement[], labels: Labels): UrduTuning['rates'] {
  const rates = (Object.keys(SLIP_RATES) as Slip[]).flatMap((slip) => {
    const observations = judgements
      .filter((each) => each.slip === slip && labels.has(each.key))
      .map(({ key, confidence, habits, isBeforeConnective }) => ({
        known: logit(confidence),
        inputs: [1, habitOf(habits, slip), Number(isBeforeConnective && ENDS.includes(slip))],
        happened: labels.get(key) === true,
      }));
    if (observations.length === 0) return [];
    const [shift, habit, connective] = fitLogistic(observations, [0, 0, 0]);
    const weights = Object.fromEntries(
      Object.entries({ habit, connective }).filter(([, weight]) => weight !== 0),
    );
    return [[slip, { scale: 1, shift, weights }] as const];
  });
  return Object.fromEntries(rates);
}
