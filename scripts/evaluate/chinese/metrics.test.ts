import { expect, test } from 'vitest';
import { calibrate } from '../../../src/chinese/model/beliefs.ts';
import { seededRandom } from '../../../src/network/random.ts';
import { fitCalibration } from '../../train/chinese/tune.ts';
import { calibrationError, f1 } from '../../../src/evaluation/scores.ts';
import {
  countBreaks,
  countMarks,
  countPairs,
  errorsInLeastSureTenth,
} from '../../../src/evaluation/chinese/metrics.ts';
import { referenceOf } from '../../../src/evaluation/chinese/reference.ts';

const reference = referenceOf('客問：「山高乎？水遠乎？」主人笑。', { quotes: true, titles: false });
const gap = (offset, mark, confidence = 0.9) => ({ offset, mark, confidence });
const outcomes = [
  {
    reference,
    result: {
      breaks: [gap(2, '：'), gap(5, '，'), gap(10, '，', 0.55), gap(11, '。')],
      declined: [gap(8, '？', 0.2)],
      pairs: [
        { kind: 'quote', from: 2, to: 8 },
        { kind: 'title', from: 8, to: 10 },
      ],
    },
  },
];

test('scores leave out the last break, and kinds of pair that the edition does not mark', () => {
  expect(reference.text).toBe('客問山高乎水遠乎主人笑');
  expect(countBreaks(outcomes)).toEqual({ right: 2, predicted: 3, expected: 3 });
  expect(f1(countMarks(outcomes))).toBeCloseTo(100 / 3);
  expect(countPairs(outcomes, 'quote')).toEqual({ right: 1, predicted: 1, expected: 1 });
  expect(countPairs(outcomes, 'title').predicted).toBe(0);
  expect(errorsInLeastSureTenth(outcomes)).toBe(50);
});

test('fitting mends an overconfident forecaster', () => {
  const random = seededRandom(1);
  const forecasts = Array.from({ length: 20_000 }, () => {
    const truth = random();
    return { probability: calibrate(truth, { slope: 2, shift: 0 }), happened: random() < truth };
  });
  const fitted = fitCalibration(forecasts);
  expect(fitted.slope).toBeCloseTo(0.5, 1);
  expect(calibrationError(forecasts)).toBeGreaterThan(5);
  expect(
    calibrationError(
      forecasts.map((item) => ({ ...item, probability: calibrate(item.probability, fitted) })),
    ),
  ).toBeLessThan(1.5);
});
