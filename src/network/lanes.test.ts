import fc from 'fast-check';
import { expect, test } from 'vitest';
import { planBatches } from './lanes.ts';
import { MAX_WINDOW } from './tagger.ts';

const length = fc.oneof(fc.integer({ min: 1, max: 20 }), fc.integer({ min: 1, max: MAX_WINDOW }));

test('every window lies once in some lane, with no gap or overlap before it', () => {
  fc.assert(
    fc.property(fc.array(length, { size: 'medium' }), fc.constantFrom(1, 6, 64), (lengths, most) => {
      const batches = planBatches(lengths, most);
      for (const { lanes, steps, placements } of batches) {
        expect(lanes).toBeLessThanOrEqual(most);
        const filled = new Array(lanes).fill(0);
        for (const { index, lane, start } of placements) {
          expect(start).toBe(filled[lane]);
          filled[lane] += lengths[index];
        }
        expect(filled).toEqual(filled.toSorted((a, b) => b - a));
        expect(steps).toBe(filled[0]);
        expect(steps).toBeLessThanOrEqual(MAX_WINDOW);
      }
      const placed = batches.flatMap(({ placements }) => placements.map(({ index }) => index));
      expect(placed.sort((a, b) => a - b)).toEqual([...lengths.keys()]);
    }),
  );
});

test('short windows spread over the lanes, to take few steps', () => {
  expect(planBatches(new Array(320).fill(10), 32)).toMatchObject([{ lanes: 32, steps: 100 }]);
  expect(planBatches([300], 32)).toMatchObject([{ lanes: 1, steps: 300 }]);
});

test('short windows fill the room that long ones leave', () => {
  const lengths = [400, 400, 300, 300, 200, 200, 100, 100];
  expect(planBatches(lengths, 2).map(({ steps }) => steps)).toEqual([500, 500]);
});

test('a batch is no wider than it need be', () => {
  expect(planBatches([500, 300, 100, 50, 30, 10], 6)).toMatchObject([{ lanes: 2, steps: 500 }]);
});
