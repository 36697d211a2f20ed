import { PAUSE_MARKS } from '../../text/mark.ts';
import { AT, OUTPUTS } from './heads.ts';
import { B, E, S } from './tags.ts';

/** Platt scaling: the log-odds of a break become `slope`·x + `shift`. */
export interface Calibration {
  readonly slope: number;
  readonly shift: number;
}

export const UNCALIBRATED: Calibration = { slope: 1, shift: 0 };

export function calibrate(probability: number, { slope, shift }: Calibration): number {
  const odds = probability / Math.max(1e-9, 1 - probability);
  return 1 / (1 + Math.exp(-slope * Math.log(odds) - shift));
}

/**
 * The probability of a break after each character, from the heads' probabilities [T, OUTPUTS].
 * The tags on both sides of a gap speak of it, so the two are averaged. A passage's end is certain.
 */
export function breakProbabilities(outputs: Float32Array, calibration = UNCALIBRATED): Float32Array {
  const probabilities = new Float32Array(outputs.length / OUTPUTS).fill(1);
  for (let index = 0, at = AT.tag; index < probabilities.length - 1; index++, at += OUTPUTS) {
    const ending = outputs[at + E] + outputs[at + S];
    const starting = outputs[at + OUTPUTS + B] + outputs[at + OUTPUTS + S];
    probabilities[index] = calibrate((ending + starting) / 2, calibration);
  }
  return probabilities;
}

/** The probability of each pause mark after a character, given a break there. */
export function markProbabilities(outputs: Float32Array, index: number): Float32Array {
  const at = index * OUTPUTS + AT.mark;
  return outputs.subarray(at, at + PAUSE_MARKS.length);
}

const SEMICOLON = PAUSE_MARKS.indexOf('；');

/** `semicolonWeight` multiplies the chance of ；. */
export function likeliestMark(outputs: Float32Array, index: number, semicolonWeight = 1): number {
  const at = index * OUTPUTS + AT.mark;
  let [best, most] = [0, 0];
  for (let mark = 0; mark < PAUSE_MARKS.length; mark++) {
    const chance = outputs[at + mark] * (mark === SEMICOLON ? semicolonWeight : 1);
    if (chance > most) [best, most] = [mark, chance];
  }
  return best;
}
