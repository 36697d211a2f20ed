import type { Counts, Forecast } from '../../../src/evaluation/scores.ts';

/** Proposals, each with whether it was right, and how many there were to find. */
export interface Detections {
  readonly forecasts: readonly Forecast[];
  readonly expected: number;
}

export function countDetections({ forecasts, expected }: Detections, threshold = 0): Counts {
  const kept = forecasts.filter(({ probability }) => probability >= threshold);
  return { expected, predicted: kept.length, right: kept.filter(({ happened }) => happened).length };
}
