import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createPool } from './pool.ts';
import { fakeWorker } from './thread.test-support.ts';

function echoPool(size) {
  const [workers, loads] = [[], []];
  const spawn = () => {
    const run = (windows) => (loads.push(windows.length), windows.map((ids) => Float32Array.from(ids)));
    workers.push(fakeWorker({ load: () => undefined, run }));
    return workers.at(-1);
  };
  return { pool: createPool({}, size, spawn), workers, loads };
}

test('a pool answers each window in order', async () => {
  const windows = fc.array(fc.int32Array({ min: 0, max: 99, minLength: 1 }));
  await fc.assert(
    fc.asyncProperty(windows, fc.integer({ min: 1, max: 4 }), async (all, size) => {
      const { pool } = echoPool(size);
      expect(await pool.run(all)).toEqual(all.map((ids) => Float32Array.from(ids)));
      pool.close();
    }),
    { numRuns: 25 },
  );
});

test('work is shared by length', async () => {
  const { pool, loads } = echoPool(2);
  await pool.run([30, 10, 10, 10].map((length) => new Int32Array(length)));
  expect(loads.toSorted()).toEqual([1, 3]);
  pool.close();
});

test('a dead worker fails the call, and the next call has new workers', async () => {
  const { pool, workers } = echoPool(2);
  const windows = [Int32Array.of(1), Int32Array.of(2)];
  const running = pool.run(windows);
  workers[1].crash();
  await expect(running).rejects.toMatchObject({ code: 'worker-failed' });
  expect(await pool.run(windows)).toHaveLength(2);
  pool.close();
});
