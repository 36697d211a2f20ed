import type { Calibration, Cues } from '../../../src/urdu/model/odds.ts';
import { fitLogistic } from '../logistic.ts';

export type Observation = readonly [logOdds: number, happened: boolean, cues?: Cues, weight?: number];

/** Platt scaling, with a weight for each cue. */
export function fitCalibration(observations: readonly Observation[], pull = 1): Calibration {
  const names = Object.keys(observations.at(0)?.[2] ?? {});
  const [scale, shift, ...weights] = fitLogistic(
    observations.map(([logOdds, happened, cues = {}, weight]) => ({
      inputs: [logOdds, 1, ...names.map((name) => Number(cues[name]))],
      happened,
      weight,
    })),
    [1, 0, ...names.map(() => 0)],
    pull,
  );
  if (names.length === 0) return { scale, shift };
  return { scale, shift, weights: Object.fromEntries(names.map((name, index) => [name, weights[index]])) };
}
