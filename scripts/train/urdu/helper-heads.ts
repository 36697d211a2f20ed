import { outputWidth, type TaggerShape } from '../../../src/network/tagger.ts';
import type { Parameters } from '../../../src/network/weights.ts';

/** A blanked word is guessed among this many of the commonest. */
export const GUESSED_WORDS = 250;

/**
 * Only one word in 25 ends a sentence. Guessing blanked words gives the network more grammar
 * to learn from. Loosely punctuated prose teaches its ends to a head of its own, so that the network learns its
 * grammar and the shipped head does not learn its run-ons. A third head tells a stop from a comma where both are
 * hidden, which helps to find the one typed for the other. These heads come after the shipped ones, and are cut off at export.
 */
export const HELPER_HEADS = [
  { name: 'blanked', classes: GUESSED_WORDS },
  { name: 'looseEnd', classes: 2 },
  { name: 'stopOrComma', classes: 2 },
];

export const withHelperHeads = (shape: TaggerShape): TaggerShape => ({
  ...shape,
  heads: [...shape.heads, ...HELPER_HEADS],
});

/** An output with no weights has learnt nothing, and its bias only silences it. Training starts it from even odds. */
export function unsilenced(parameters: Parameters): Parameters {
  const { 'output.weight': weights, 'output.bias': biases } = parameters;
  const width = weights.length / biases.length;
  const hasWeights = (output: number): boolean =>
    weights.subarray(output * width, (output + 1) * width).some((weight) => weight !== 0);
  return { ...parameters, 'output.bias': biases.map((bias, output) => (hasWeights(output) ? bias : 0)) };
}

/** Cuts the output layer to a shape's heads, or fills it out with zeros. */
export function fitOutputs(parameters: Parameters, shape: TaggerShape): Parameters {
  const resized = (name: string, length: number): Parameters => {
    const values = new Float32Array(length);
    values.set(parameters[name].subarray(0, length));
    return { [name]: values };
  };
  const O = outputWidth(shape);
  return { ...parameters, ...resized('output.weight', O * 2 * shape.hidden), ...resized('output.bias', O) };
}
