import { decode, tagExcerpts, type ChineseNetwork } from '../../../src/chinese/decoding/decode-texts.ts';
import { markProbabilities, UNCALIBRATED, type Calibration } from '../../../src/chinese/model/beliefs.ts';
import { segmentationOf } from '../../../src/chinese/results/segmentation.ts';
import type { ChineseTuning } from '../../../src/chinese/model/tuning.ts';
import { PAUSE_MARKS, type PairKind } from '../../../src/text/mark.ts';
import {
  countBreaks,
  countMarks,
  countPairs,
  outcomesOf,
  type Outcome,
} from '../../../src/evaluation/chinese/metrics.ts';
import type { Reference } from '../../../src/evaluation/chinese/reference.ts';
import { f1, type Forecast } from '../../../src/evaluation/scores.ts';
import { fitLogistic } from '../logistic.ts';

/** The most F1 on marks that is given up for more of the editors' ；. */
const SEMICOLON_COST = 0.12;

/** The paper's decoder weights, and no calibration. */
export function startingTuning(transitions: ChineseTuning['transitions']): ChineseTuning {
  return {
    alpha: 1.4,
    beta: 0.3,
    beamWidth: 6,
    transitions,
    breakCalibration: UNCALIBRATED,
    markTemperature: 1,
    semicolonWeight: 1,
    pairThresholds: { quote: 0, title: 0 },
  };
}

export function steps(from: number, to: number, step: number): number[] {
  return Array.from({ length: Math.round((to - from) / step) + 1 }, (_, index) =>
    Number((from + index * step).toFixed(3)),
  );
}

export function best<Choice>(choices: readonly Choice[], score: (choice: Choice) => number): Choice {
  const scores = choices.map(score);
  return choices[scores.indexOf(Math.max(...scores))];
}

/** Platt scaling. */
export function fitCalibration(forecasts: readonly Forecast[]): Calibration {
  const [slope, shift] = fitLogistic(
    forecasts
      .filter(({ probability }) => probability > 1e-4 && probability < 1 - 1e-4)
      .map(({ probability, happened }) => ({
        inputs: [Math.log(probability / (1 - probability)), 1],
        happened,
      })),
    [UNCALIBRATED.slope, UNCALIBRATED.shift],
  );
  return { slope, shift };
}

/** Chooses the decoder's weights, the calibration, the weight of ； and the pair thresholds on dev, one after another. */
export async function tuneOnDev(
  network: ChineseNetwork,
  { transitions }: Pick<ChineseTuning, 'transitions'>,
  dev: readonly Reference[],
): Promise<ChineseTuning> {
  // A calibration is applied to raw probabilities, so it must not be fitted to ones that an earlier tuning has changed.
  const start = startingTuning(transitions);
  const tagged = await tagExcerpts(
    network,
    dev.map(({ text }) => ({ text, role: 'prose', decisions: [] })),
    {},
  );
  const outcomes = (tuning: ChineseTuning): Outcome[] =>
    outcomesOf(
      dev,
      tagged.map((item) => segmentationOf(decode(item, tuning), {})),
    );

  const weights = [0, 0.2, 0.5, start.alpha].flatMap((alpha) =>
    steps(0, 0.9, 0.3).map((beta) => ({ alpha, beta })),
  );
  const decoder = best(weights, (choice) => f1(countBreaks(outcomes({ ...start, ...choice }))));

  const gaps = tagged.flatMap((item, paragraph) => {
    const { confidences, outputs } = decode(item, start);
    return dev[paragraph].gaps.slice(0, -1).map((offset, index) => ({
      probability: confidences[index],
      happened: dev[paragraph].marks.has(offset),
      mark: PAUSE_MARKS.findIndex((mark) => mark === dev[paragraph].marks.get(offset)),
      markProbabilities: markProbabilities(outputs, index),
    }));
  });
  const breaks = gaps.filter(({ happened }) => happened);
  const markTemperature = best(steps(0.8, 1.5, 0.05), (temperature) =>
    breaks.reduce((likelihood, { mark, markProbabilities }) => {
      const softened = markProbabilities.map((probability) => probability ** (1 / temperature));
      return likelihood + Math.log(softened[mark] / softened.reduce((sum, value) => sum + value) + 1e-9);
    }, 0),
  );

  const proposed = outcomes({ ...start, ...decoder });
  const marksAt = (semicolonWeight: number): number =>
    f1(countMarks(outcomes({ ...start, ...decoder, markTemperature, semicolonWeight })));
  const leastMarks = marksAt(1) - SEMICOLON_COST;
  const semicolonWeight = steps(1, 2.5, 0.25).findLast((weight) => marksAt(weight) >= leastMarks);
  // A wrong pair takes longer to undo than a missing one to add, so the thresholds have a floor.
  const pairThreshold = (kind: PairKind): number =>
    best(steps(0.3, 0.7, 0.05), (threshold) => {
      const kept = proposed.map(({ reference, result }) => ({
        reference,
        result: { ...result, pairs: result.pairs.filter(({ confidence }) => confidence >= threshold) },
      }));
      return f1(countPairs(kept, kind));
    });

  return {
    ...start,
    ...decoder,
    breakCalibration: fitCalibration(gaps),
    markTemperature,
    semicolonWeight,
    pairThresholds: { quote: pairThreshold('quote'), title: pairThreshold('title') },
  };
}
