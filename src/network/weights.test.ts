import { expect, test } from 'vitest';
import { randomParameters } from './synthetic.ts';
import { decodeWeights, dequantiseWeights, encodeWeights, quantiseWeights } from './weights.ts';

const shape = {
  tables: [
    { name: 'fine', rows: 3, width: 5 },
    { name: 'coarse', rows: 7, width: 6 },
  ],
  slots: [0, 1],
  layers: 1,
  hidden: 16,
  heads: [{ name: 'head', classes: 3 }],
};
const bits = { 'table.coarse': 4 };
const parameters = randomParameters(shape, 1);
parameters['table.coarse'].fill(0, 0, 6);
const bytes = encodeWeights(quantiseWeights(shape, parameters, bits));

test('weights come back from their file within one level of each value', () => {
  const restored = dequantiseWeights(decodeWeights(shape, bits, bytes));
  for (const [name, values] of Object.entries(parameters)) {
    const level = Math.max(...values.map(Math.abs)) / (name in bits ? 8 : 127);
    expect(
      Math.max(...values.map((value, at) => Math.abs(value - restored[name][at]))),
      name,
    ).toBeLessThanOrEqual(level);
  }
});

test('a file of the wrong length is refused', () => {
  expect(() => decodeWeights(shape, bits, bytes.slice(0, -4))).toThrow('shorter');
  expect(() => decodeWeights(shape, bits, Uint8Array.of(...bytes, 0))).toThrow('longer');
});
