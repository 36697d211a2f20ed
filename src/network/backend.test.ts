import { memory } from '@tensorflow/tfjs-core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { timeBackends } from './auto.ts';
import { createTagger } from './backend.ts';
import { hardwareBackends } from './hardware.ts';
import { largestDifference } from './known-answer.ts';
import { referenceLogits } from './reference.ts';
import { randomParameters, randomWindows } from './synthetic.ts';
import { MAX_WINDOW } from './tagger.ts';
import { dequantiseWeights, quantiseWeights } from './weights.ts';

const shapeOf = ({ width = 6, layers = 2, hidden = 16, classes = 3 } = {}) => ({
  tables: [
    { name: 'narrow', rows: 30, width },
    { name: 'packed', rows: 50, width: 10 },
  ],
  slots: [0, 1, 1],
  layers,
  hidden,
  heads: [
    { name: 'first', classes },
    { name: 'second', classes: 2 },
  ],
});

const shape = shapeOf();
const weights = quantiseWeights(shape, randomParameters(shape, 1), { 'table.packed': 4 });

async function errorOf(chosen, windows) {
  const tagger = await createTagger(chosen, 'wasm');
  const logits = await tagger.run(windows);
  tagger.dispose();
  const parameters = dequantiseWeights(chosen);
  const expected = windows.map((ids) => referenceLogits(chosen.shape, parameters, ids));
  return largestDifference(chosen.shape, expected, logits);
}

test('the wasm kernels agree with the reference for any shape and lengths', async () => {
  const sizes = fc.record({
    width: fc.integer({ min: 1, max: 40 }),
    layers: fc.integer({ min: 1, max: 3 }),
    hidden: fc.constantFrom(16, 32, 48),
    classes: fc.integer({ min: 2, max: 40 }),
  });
  const lengths = fc.array(fc.integer({ min: 1, max: 30 }), { minLength: 1, maxLength: 8 });
  await fc.assert(
    fc.asyncProperty(sizes.map(shapeOf), lengths, fc.nat(), async (shape, lengths, seed) => {
      const chosen = quantiseWeights(shape, randomParameters(shape, seed), { 'table.packed': 4 });
      expect(await errorOf(chosen, randomWindows(shape, lengths, seed))).toBeLessThan(2e-4);
    }),
    { numRuns: 15 },
  );
});

test('error does not build up over the longest window', async () => {
  expect(await errorOf(weights, randomWindows(shape, [MAX_WINDOW], 1))).toBeLessThan(2e-4);
});

test.each([1e-3, 0, -1e-3, 30])('integer sums do not overflow when all weights are %d', async (value) => {
  const wide = shapeOf({ width: 1004, layers: 1 });
  const parameters = randomParameters(wide, 1);
  for (const name of Object.keys(parameters)) {
    if (name.startsWith('table')) parameters[name].fill(Math.sign(value));
    if (name.endsWith('input')) parameters[name].fill(Math.abs(value));
  }
  expect(await errorOf(quantiseWeights(wide, parameters), randomWindows(wide, [3], 1))).toBeLessThan(2e-4);
});

test.each([7, 16])(
  "a window's logits are the same alone and in any company, at %d bits",
  async (activationBits) => {
    const tagger = await createTagger({ ...weights, shape: { ...shape, activationBits } }, 'wasm');
    const length = fc.oneof(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: MAX_WINDOW }));
    await fc.assert(
      fc.asyncProperty(fc.array(length), fc.nat(), async (lengths, seed) => {
        const windows = randomWindows(shape, lengths, seed);
        const alone = await Promise.all(windows.map((ids) => tagger.run([ids])));
        const bytes = (all) => all.map(({ buffer }) => Buffer.from(buffer).toString('base64'));
        expect(bytes(await tagger.run(windows))).toEqual(bytes(alone.flat()));
      }),
      { numRuns: 12 },
    );
  },
);

test('a window of the wrong length, or with an id outside its table, is refused', async () => {
  const tagger = await createTagger(weights, 'wasm');
  const tooLong = new Int32Array(3 * (MAX_WINDOW + 1));
  for (const ids of [[], [0, 0], [30, 0, 0], [0, -1, 0], tooLong]) {
    await expect(tagger.run([Int32Array.from(ids)])).rejects.toThrow(RangeError);
  }
});

test('a tagger leaves no tensors behind, and does not run once disposed of', async () => {
  const other = await createTagger(weights, 'wasm');
  const before = memory().numTensors;
  const tagger = await createTagger(weights, 'wasm');
  const windows = randomWindows(shape, [400, 300], 1);
  const logits = await tagger.run(windows);
  expect(memory().numTensors).toBeGreaterThan(before);
  tagger.dispose();
  expect(memory().numTensors).toBe(before);
  await expect(tagger.run(windows)).rejects.toMatchObject({ fault: 'lost' });
  expect(await other.run(windows)).toEqual(logits);
});

test('without a GPU, Auto chooses wasm', async () => {
  expect(await hardwareBackends()).toEqual([]);
  expect(await timeBackends(weights, ['webgpu', 'webgl'])).toEqual({ short: 'wasm', long: 'wasm' });
});

const crashHandlers = () =>
  ['uncaughtException', 'unhandledRejection'].map((event) => process.listenerCount(event));
const handlersBeforeLoading = crashHandlers();

test("loading leaves the program's handling of uncaught errors as it was", async () => {
  await createTagger(weights, 'wasm');
  expect(crashHandlers()).toEqual(handlersBeforeLoading);
});
