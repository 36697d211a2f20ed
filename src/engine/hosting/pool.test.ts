import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createPool } from './pool.ts';
import { fakeWorker } from './thread.test-support.ts';

function echoPool(size) {
  const workers = [];
  const spawn = () => {
    const run = (windows) => windows.map((ids) => Float32Array.from(ids));
    workers.push(fakeWorker({ run }));
    return workers.at(-1);
  };
  return { pool: createPool({}, size, spawn), workers };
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

test('a slow worker is left with few of the shares', async () => {
  let resolve;
  const othersDone = new Promise((settle) => (resolve = settle));
  const taken = [0, 0];
  let spawned = 0;
  const spawn = () => {
    const index = spawned++;
    const run = async (windows) => {
      if (++taken[index] + taken[1 - index] === 20) resolve();
      if (index === 0) await othersDone;
      return windows.map((ids) => Float32Array.of(ids[0]));
    };
    return fakeWorker({ run });
  };
  const pool = createPool({}, 2, spawn);
  const numbers = [...Array(20).keys()];
  const results = await pool.run(numbers.map((number) => new Int32Array(8000).fill(number)));
  expect(results.map(([number]) => number)).toEqual(numbers);
  expect(taken[0]).toBeLessThanOrEqual(4);
  pool.close();
});

test('a later call waits for the shares of an earlier one', async () => {
  const order = [];
  const run = (windows) => windows.map((ids) => Float32Array.of(order.push(ids[0])));
  const pool = createPool({}, 1, () => fakeWorker({ run }));
  const call = (id) => pool.run(Array.from({ length: 10 }, () => new Int32Array(8000).fill(id)));
  await Promise.all([call(1), call(2)]);
  expect(order.join('')).toBe('1'.repeat(10) + '2'.repeat(10));
  pool.close();
});

test('a dead worker fails the call, and the next call has new workers', async () => {
  const { pool, workers } = echoPool(2);
  const windows = [new Int32Array(8000), new Int32Array(8000)];
  const running = pool.run(windows);
  workers[1].crash();
  await expect(running).rejects.toMatchObject({ code: 'worker-failed' });
  expect(await pool.run(windows)).toHaveLength(2);
  pool.close();
});
