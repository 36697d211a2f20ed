import { describe, expect, it } from 'vitest';
import { feedForward, fitFeedForward } from './feed-forward.ts';
import { seededRandom } from './random.ts';

const fit = (samples, options = {}) =>
  fitFeedForward(samples, {
    hiddenUnits: 6,
    loss: 'squared',
    learningRate: 0.1,
    passes: 400,
    random: seededRandom(1),
    ...options,
  });

const XOR = [-1, 1].flatMap((a) => [-1, 1].map((b) => ({ inputs: [a, b], target: -a * b })));

describe('the feed-forward network', () => {
  it('computes tanh of weighted sums with a bias', () => {
    const network = { hidden: [[1, -2, 0.5]], output: [2, -1] };
    expect(feedForward(network, [1, 0.25])).toBeCloseTo(Math.tanh(2 * Math.tanh(1) - 1), 12);
  });

  it.each(['squared', 'cross-entropy'])(
    'learns exclusive or, which needs its hidden layer, with %s loss',
    (loss) => {
      const network = fit(XOR, { loss });
      for (const { inputs, target } of XOR)
        expect(feedForward(network, inputs) * target).toBeGreaterThan(0.8);
    },
  );

  it('gives the observed rate as its probability', () => {
    const samples = [1, 1, 1, -1].map((target) => ({ inputs: [1], target }));
    const output = feedForward(fit(samples, { loss: 'cross-entropy' }), [1]);
    expect((output + 1) / 2).toBeCloseTo(0.75, 1);
  });

  it('repeats with the same seed, and survives JSON', () => {
    expect(JSON.parse(JSON.stringify(fit(XOR)))).toEqual(fit(XOR));
  });

  it('stops once the error has settled', () => {
    let passes = 0;
    fit(XOR, { tolerance: 0.05, onPass: () => passes++ });
    expect(passes).toBeLessThan(400);
  });
});
