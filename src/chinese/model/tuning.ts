import type { Calibration } from './beliefs.ts';
import type { DecoderSettings } from '../decoding/beam-search.ts';

/** A Chinese manifest's `settings`: counted from the corpus or tuned on dev when the model is exported. */
export interface ChineseTuning extends DecoderSettings {
  readonly breakCalibration: Calibration;
  readonly markTemperature: number;
  /** Editors who use ； are outvoted by those who do not, so its chance counts this many times over. 1 if absent. */
  readonly semicolonWeight?: number;
  /** A quotation or title less sure than this is left out. */
  readonly pairThresholds: { readonly quote: number; readonly title: number };
  /** These two are absent from a model that has learnt no names. */
  readonly names?: Detection;
  readonly paragraphEnds?: Detection;
}

/** How a head's probability becomes a confidence, and the confidence under which a proposal is left out. */
export interface Detection {
  readonly calibration: Calibration;
  readonly threshold: number;
}
