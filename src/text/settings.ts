import type { HouseStyle } from './house-style.ts';

/** A setting left out takes the value tuned for the model, which its manifest holds. */
export interface ChineseSettings {
  /** The weight of the tag transition probabilities. */
  readonly alpha?: number;
  /** The reward for each clause: higher gives more breaks. */
  readonly beta?: number;
  readonly beamWidth?: number;
  /** Report, as findings, where the model confidently disagrees with the source's marks, and add none. */
  readonly proofread?: boolean;
  /** Offer a modern mark, as an `old-mark` finding, for each 。 and 、 of a passage that has no other pause mark. */
  readonly modernise?: boolean;
}

export interface UrduSettings {
  /** `paper` is the 56-56-1 network over parts of speech. */
  readonly classifier?: 'default' | 'paper';
  /** The probability from which a mark ends a sentence. */
  readonly threshold?: number;
  /** The confidence from which a finding is shown. */
  readonly findingThreshold?: number;
  /** Look for commas that are missing from lists. Most such findings are wrong, so it is off unless asked for. */
  readonly listCommas?: boolean;
  readonly houseStyle?: HouseStyle;
}
