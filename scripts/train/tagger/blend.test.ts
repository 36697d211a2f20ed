import { expect, test } from 'vitest';
import { bestBlend, blend } from './blend.ts';

const origin = { a: Float32Array.of(0, -4), b: Float32Array.of(8) };
const trained = { b: Float32Array.of(0), a: Float32Array.of(4, 4) };

test('two models are blended weight by weight', () => {
  expect(blend(origin, trained, 0.75)).toEqual({ a: Float32Array.of(3, 2), b: Float32Array.of(2) });
});

test('the blend that scores best is kept', async () => {
  const best = await bestBlend(origin, trained, async ({ a }) => -Math.abs(a[0] - 2.7));
  expect(best).toEqual(blend(origin, trained, 0.65));
});

test('where no blend is better, the trained weights are kept', async () => {
  expect(await bestBlend(origin, trained, async () => 1)).toEqual(trained);
});
