import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_WINDOW } from './tagger.ts';
import { tagSequences } from './windows.ts';

const shape = { slots: [0], heads: [{ name: 'seen', classes: 3 }] };

/** Answers with each id, and how many positions its window has before and after it. */
const echo = {
  run: async (windows) =>
    windows.map((ids) => Float32Array.from([...ids].flatMap((id, at) => [id, at, ids.length - 1 - at]))),
};

test('every position is answered once, in order, with context on both sides of a seam', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.nat(4 * MAX_WINDOW), { maxLength: 3 }), async (lengths) => {
      const results = await tagSequences(
        echo,
        shape,
        lengths.map((length) => new Int32Array(length).map((_, at) => at)),
      );
      lengths.forEach((length, sequence) => {
        const isSound = (at) => {
          const [id, before, after] = results[sequence].subarray(3 * at);
          return (
            id === at &&
            before >= Math.min(16, at) &&
            after >= Math.min(16, length - 1 - at) &&
            before + after < MAX_WINDOW
          );
        };
        expect(results[sequence]).toHaveLength(3 * length);
        expect([...new Array(length).keys()].filter((at) => !isSound(at))).toEqual([]);
      });
    }),
  );
});
