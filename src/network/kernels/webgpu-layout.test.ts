import fc from 'fast-check';
import { expect, test } from 'vitest';
import manifest from '../../../public/models/lzh/manifest.json' with { type: 'json' };
import { MAX_WINDOW, multiplyAddsPerPosition } from '../tagger.ts';
import { BINDING_BYTES, mostLanes, stretchesOf, weightBytesPerPosition } from './webgpu-layout.ts';

test('long text reads under 2 MB of the large network a position, and one window over three times that', () => {
  const { shape } = manifest;
  const recurrent = shape.layers * 6 * shape.hidden ** 2;
  const dense = multiplyAddsPerPosition(shape) - recurrent;
  expect(weightBytesPerPosition(shape)).toBeGreaterThan(recurrent / 4 + dense / 64);
  expect(weightBytesPerPosition(shape)).toBeLessThan(2e6);
  expect(weightBytesPerPosition(shape, 1)).toBeGreaterThan(recurrent + dense / 64);
});

test('for any width of network a full batch fits a binding, and its stretches cover each step once', () => {
  const hidden = fc.integer({ min: 1, max: 256 }).map((count) => 16 * count);
  fc.assert(
    fc.property(hidden, fc.integer({ min: 1, max: MAX_WINDOW }), (H, steps) => {
      const lanes = mostLanes(2 * H);
      expect(4 * lanes * MAX_WINDOW * 2 * H).toBeLessThanOrEqual(BINDING_BYTES);
      let done = 0;
      for (const { first, count } of stretchesOf(lanes, steps, H)) {
        expect(first).toBe(done);
        expect(4 * lanes * count * 6 * H).toBeLessThanOrEqual(BINDING_BYTES);
        done += count;
      }
      expect(done).toBe(steps);
    }),
    { numRuns: 30 },
  );
});
