export const sigmoid = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

/** Kept finite at 0 and 1. */
export const logit = (probability: number): number =>
  Math.log((probability + 1e-7) / (1 - probability + 1e-7));

/** Calibrated log odds are `scale` times a network's, plus `shift`. */
export interface Calibration {
  readonly scale: number;
  readonly shift: number;
}

export const calibrated = (logOdds: number, { scale, shift }: Calibration): number => scale * logOdds + shift;

export const confidenceOf = (logOdds: number, calibration: Calibration): number =>
  sigmoid(calibrated(logOdds, calibration));
