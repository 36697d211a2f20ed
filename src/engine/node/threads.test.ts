import { expect, test, vi } from 'vitest';
import { createTagger } from '../../network/backend.ts';
import { createEngine } from './engine.ts';

/** Positions run in this thread. The pool's threads load the real module. */
let local = 0;
vi.mock('../../network/backend.ts', async (original) => ({ ...(await original()), createTagger: vi.fn() }));
createTagger.mockImplementation(async (weights, backend) => {
  const tagger = await (await vi.importActual('../../network/backend.ts')).createTagger(weights, backend);
  return {
    run(windows) {
      for (const ids of windows) local += ids.length / weights.shape.slots.length;
      return tagger.run(windows);
    },
  };
});

test('many short texts go to other threads, one does not, and the results are the same', async () => {
  const job = { source: '子曰學而時習之不亦說乎有朋自遠方來不亦樂乎'.repeat(10) };
  const engine = createEngine({ threads: 2, quick: true });
  const alone = await engine.segmentOne(job);
  expect(local).toBe(job.source.length);
  const together = await engine.segment(Array(110).fill(job));
  expect(local).toBeLessThan(20 * job.source.length);
  for (const result of together) expect(result).toEqual(alone);
});
