export const sigmoid = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

/** Kept finite at 0 and 1. */
export const logit = (probability: number): number =>
  Math.log((probability + 1e-7) / (1 - probability + 1e-7));

/** A value as a share of `limit`, kept between −1 and 1. */
export const squash = (value: number, limit: number): number => Math.max(-1, Math.min(1, value / limit));

/** Evidence besides a network's, by name. */
export type Cues = Readonly<Record<string, number | boolean>>;

/** A place where a mark may be missing or wrong, with the evidence that is yet to be calibrated. */
export interface Suspicion {
  readonly offset: number;
  readonly logOdds: number;
  readonly cues: Cues;
}

/** Calibrated log odds are `scale` times a network's, plus `shift`, plus each cue times its weight. */
export interface Calibration {
  readonly scale: number;
  readonly shift: number;
  readonly weights?: Readonly<Record<string, number>>;
}

export const UNCHANGED: Calibration = { scale: 1, shift: 0 };

export function calibrated(logOdds: number, { scale, shift, weights }: Calibration, cues: Cues = {}): number {
  let sum = scale * logOdds + shift;
  for (const name in cues) sum += (weights?.[name] ?? 0) * Number(cues[name]);
  return sum;
}

export const confidenceOf = (logOdds: number, calibration: Calibration, cues?: Cues): number =>
  sigmoid(calibrated(logOdds, calibration, cues));
