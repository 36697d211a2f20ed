import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { connect } from './connection.ts';
import { fakeWorker } from './thread.test-support.ts';

beforeEach(() => vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] }));
afterEach(() => vi.useRealTimers());

const api = { hang: () => new Promise(() => undefined), answer: () => 42 };

test('a worker that says nothing for 90 s is ended, and its calls fail', async () => {
  const connection = connect(fakeWorker(api));
  const call = connection.api.hang();
  vi.advanceTimersByTime(90_000);
  expect(connection.closed).toBe(false);
  vi.advanceTimersByTime(1000);
  await expect(call).rejects.toMatchObject({ code: 'worker-failed', detail: 'no answer' });
  await expect(connection.api.answer()).rejects.toMatchObject({ code: 'worker-failed' });
});

test('a worker that is idle, or still answers other calls, is left to run', async () => {
  const connection = connect(fakeWorker(api));
  vi.advanceTimersByTime(600_000);
  connection.api.hang().catch(() => undefined);
  for (let minute = 0; minute < 3; minute++) {
    vi.advanceTimersByTime(60_000);
    expect(await connection.api.answer()).toBe(42);
  }
  connection.close();
});
