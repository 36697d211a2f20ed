import fc from 'fast-check';
import { expect, test } from 'vitest';
import { memoise } from './memo.ts';

function echo() {
  const seen = [];
  return { seen, run: async (windows) => windows.map((ids) => (seen.push(ids[0]), Float32Array.from(ids))) };
}

test('a memo of any size gives the network’s own answers', async () => {
  const calls = fc.array(fc.array(fc.int32Array({ min: 0, max: 2, minLength: 1, maxLength: 3 })));
  await fc.assert(
    fc.asyncProperty(calls, fc.integer({ min: 1, max: 200 }), async (all, bytes) => {
      const memo = memoise(echo(), bytes);
      for (const windows of all) expect(await memo.run(windows)).toEqual(await echo().run(windows));
    }),
  );
});

test('it reruns only what it lacks, and forgets the least recently used', async () => {
  const network = echo();
  const memo = memoise(network, 16);
  for (const ids of [[1, 2], [1], [3], [1, 2]]) await memo.run(ids.map((id) => Int32Array.of(id)));
  expect(network.seen).toEqual([1, 2, 3, 2]);
});
