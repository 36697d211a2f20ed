import { UNCALIBRATED } from './beliefs.ts';
import type { ChineseTuning } from './tuning.ts';

/** Settings that leave a network's opinions as they are, and take a pair at the chance `pairsAt`. */
export const plainTuning = (pairsAt: number): ChineseTuning => ({
  alpha: 0,
  beta: 0,
  beamWidth: 6,
  transitions: Array.from({ length: 6 }, () => new Array<number>(6).fill(0)),
  breakCalibration: UNCALIBRATED,
  markTemperature: 1,
  pairThresholds: { quote: pairsAt, title: pairsAt },
});
