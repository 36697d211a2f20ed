import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createMemo, memoise } from './memo.ts';

const shape = { slots: [0], heads: [{ classes: 1 }] };

function echo() {
  const seen = [];
  return { seen, run: async (windows) => windows.map((ids) => (seen.push(ids[0]), Float32Array.from(ids))) };
}

test('a memo of any size gives the network’s own answers', async () => {
  const calls = fc.array(fc.array(fc.int32Array({ min: 0, max: 2, minLength: 1, maxLength: 3 })));
  await fc.assert(
    fc.asyncProperty(calls, fc.integer({ min: 1, max: 200 }), async (all, bytes) => {
      const memo = memoise(echo(), shape, createMemo(bytes));
      for (const windows of all) expect(await memo.run(windows)).toEqual(await echo().run(windows));
    }),
  );
});

test('it reruns only what it lacks, and forgets the least recently used', async () => {
  const network = echo();
  const memo = memoise(network, shape, createMemo(16));
  for (const ids of [[1, 2], [1], [3], [1, 2]]) await memo.run(ids.map((id) => Int32Array.of(id)));
  expect(network.seen).toEqual([1, 2, 3, 2]);
});

test('a window that is under way is not run twice, and one that failed is', async () => {
  const network = echo();
  let isSound = false;
  const memo = memoise(
    { run: (ids) => (isSound ? network.run(ids) : Promise.reject(new Error('lost'))) },
    shape,
    createMemo(99),
  );
  await expect(memo.run([Int32Array.of(1)])).rejects.toThrow('lost');
  isSound = true;
  await Promise.all([memo.run([Int32Array.of(1)]), memo.run([Int32Array.of(1), Int32Array.of(2)])]);
  expect(network.seen).toEqual([1, 2]);
});

test('networks that share a memo do not get each other’s answers', async () => {
  const shared = createMemo(99);
  await memoise(echo(), shape, shared).run([Int32Array.of(1)]);
  const other = memoise({ run: async () => [Float32Array.of(7)] }, shape, shared);
  expect(await other.run([Int32Array.of(1)])).toEqual([Float32Array.of(7)]);
});
