import { seededRandom } from '../../../src/network/random.ts';
import { sigmoid, type GapTagger } from '../../../src/urdu/gap-tagger.ts';
import type { Calibration, UrduTuning } from '../../../src/urdu/model.ts';
import { endWords, type LabelledText } from './labelled-text.ts';

/** The share of ends hidden when the informed pass is calibrated. */
const HIDDEN_SHARE = 0.1;

/** On dev and on held-out prose alike, this finds over 70% of missing marks with under 2 findings in 100 untouched sentences. */
const THRESHOLD = 0.48;

/** Chosen on dev. A ؟ after a statement's words is nearly always meant, while a ۔ after a question's is a common slip. */
const PRIORS = {
  habits: [
    { omits: 0.1, prior: 0.6 },
    { omits: 0.998, prior: 0.4 },
  ],
  slips: {
    asks: { stopForQuestion: 0.6, questionForStop: 0.001 },
    unclear: { stopForQuestion: 0.25, questionForStop: 0.002 },
    tells: { stopForQuestion: 0.25, questionForStop: 0.006 },
  },
};

type Observation = readonly [logOdds: number, happened: boolean];

/** Platt scaling by Newton's method, drawn gently towards no change so that few observations do no harm. */
export function fitCalibration(observations: readonly Observation[], offset = 0): Calibration {
  let [scale, shift] = [1, 0];
  for (let step = 0; step < 20; step++) {
    let [gScale, gShift, hScale, hBoth, hShift] = [scale - 1, shift, 1, 0, 1];
    for (const [x, happened] of observations) {
      const p = sigmoid(scale * x + shift + offset);
      const [error, curvature] = [p - Number(happened), p * (1 - p)];
      gScale += error * x;
      gShift += error;
      hScale += curvature * x * x;
      hBoth += curvature * x;
      hShift += curvature;
    }
    const determinant = 2 * (hScale * hShift - hBoth ** 2); // Half steps do not overshoot.
    scale -= (hShift * gScale - hBoth * gShift) / determinant;
    shift -= (hScale * gShift - hBoth * gScale) / determinant;
  }
  return { scale: Number(scale.toFixed(3)), shift: Number(shift.toFixed(3)) };
}

/** Calibrates the tagger on dev. */
export async function tune(gapTagger: GapTagger, dev: readonly LabelledText[]): Promise<UrduTuning> {
  const random = seededRandom(1);
  const readings = dev.map(({ reading }) => reading);
  const ends = dev.map(endWords);
  const shown = ends.map((words) => new Set([...words].filter(() => random() >= HIDDEN_SHARE)));
  const [blind, informed] = [await gapTagger.blind(readings), await gapTagger.informed(readings, shown)];
  const gaps = readings.flatMap(({ words }, text) =>
    [...words.keys()].slice(0, -1).map((word) => ({ text, word })),
  );
  const hidden = gaps.filter(({ text, word }) => !shown[text].has(word));
  const questions = dev.flatMap(({ reading, verdicts }, text) =>
    reading.candidates
      .filter((_, index) => verdicts[index])
      .map(({ word, marks }): Observation => [informed[text].question[word], /[؟?]/.test(marks)]),
  );
  const calibration = {
    blind: fitCalibration(gaps.map(({ text, word }) => [blind[text].end[word], ends[text].has(word)])),
    informed: fitCalibration(
      hidden.map(({ text, word }) => [informed[text].end[word], ends[text].has(word)]),
      Math.log(HIDDEN_SHARE),
    ),
    question: fitCalibration(questions),
  };
  return { threshold: THRESHOLD, findingThreshold: THRESHOLD, calibration, ...PRIORS };
}
