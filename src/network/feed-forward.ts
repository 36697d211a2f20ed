import { shuffle, type Random } from './random.ts';

/** One hidden layer and one output, all tanh. Plain arrays, so that it can be stored as JSON. */
export interface FeedForward {
  /** For each hidden unit, a weight for each input and then its bias. */
  readonly hidden: number[][];
  /** A weight for each hidden unit and then the bias. */
  readonly output: number[];
}

export interface Sample {
  readonly inputs: ArrayLike<number>;
  /** From −1 to +1. */
  readonly target: number;
}

export interface FitOptions {
  readonly hiddenUnits: number;
  /** `squared` is the delta rule. With `cross-entropy`, (output + 1) / 2 is a probability. */
  readonly loss: 'squared' | 'cross-entropy';
  /** The first pass's rate, which falls in a straight line over `passes`. */
  readonly learningRate: number;
  readonly passes: number;
  readonly weightDecay?: number;
  /** Stop once a pass changes the error by less than this share of it. */
  readonly tolerance?: number;
  readonly random: Random;
  readonly onPass?: (pass: number) => void;
}

function activate(weights: readonly number[], inputs: ArrayLike<number>): number {
  let sum = weights[inputs.length];
  for (let index = 0; index < inputs.length; index++) sum += weights[index] * inputs[index];
  return Math.tanh(sum);
}

/** The output, from −1 to +1. */
export function feedForward({ hidden, output }: FeedForward, inputs: ArrayLike<number>): number {
  const states = hidden.map((weights) => activate(weights, inputs));
  return activate(output, states);
}

function adjust(weights: number[], inputs: ArrayLike<number>, step: number, kept: number): void {
  for (let index = 0; index < inputs.length; index++)
    weights[index] = kept * weights[index] + step * inputs[index];
  weights[inputs.length] += step;
}

/** Back-propagation from random weights, one sample at a time. `samples` must not be empty. */
export function fitFeedForward(samples: readonly Sample[], options: FitOptions): FeedForward {
  const { hiddenUnits, loss, learningRate, passes, weightDecay = 0, tolerance = 0, random } = options;
  const randomWeights = (inputs: number): number[] =>
    Array.from({ length: inputs + 1 }, () => (2 * random() - 1) / Math.sqrt(inputs));
  const hidden = Array.from({ length: hiddenUnits }, () => randomWeights(samples[0].inputs.length));
  const output = randomWeights(hiddenUnits);

  let lastError = Infinity;
  for (let pass = 0; pass < passes; pass++) {
    const rate = learningRate * (1 - pass / passes);
    const kept = 1 - rate * weightDecay;
    let error = 0;
    for (const { inputs, target } of shuffle([...samples], random)) {
      const states = hidden.map((weights) => activate(weights, inputs));
      const result = activate(output, states);
      const delta = (target - result) * (loss === 'squared' ? 1 - result ** 2 : 1);
      hidden.forEach((weights, unit) => {
        adjust(weights, inputs, rate * delta * output[unit] * (1 - states[unit] ** 2), kept);
      });
      adjust(output, states, rate * delta, kept);
      error += (target - result) ** 2;
    }
    options.onPass?.(pass);
    if (Math.abs(lastError - error) < tolerance * error) break;
    lastError = error;
  }
  // Five decimals change no verdict and make the JSON a third as long.
  const rounded = (weights: number[]): number[] => weights.map((weight) => Number(weight.toFixed(5)));
  return { hidden: hidden.map(rounded), output: rounded(output) };
}
