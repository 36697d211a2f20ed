import { expect, test } from 'vitest';
import { seededRandom } from '../../src/network/random.ts';
import { fitLogistic } from './logistic.ts';

test('it recovers the weights of inputs that go together, and leaves an unused one where it started', () => {
  const random = seededRandom(1);
  const observations = Array.from({ length: 20_000 }, () => {
    const first = 8 * random() - 4;
    const second = first / 2 + 2 * random();
    return {
      inputs: [first, second, 1, 0],
      happened: random() < 1 / (1 + Math.exp(-first + 0.8 * second - 0.5)),
    };
  });
  fitLogistic(observations, [0, 0, 0, 0.25]).forEach((weight, at) =>
    expect(Math.abs(weight - [1, -0.8, 0.5, 0.25][at])).toBeLessThan(0.1),
  );
});
