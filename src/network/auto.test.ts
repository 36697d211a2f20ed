import { afterEach, expect, test, vi } from 'vitest';
import { timeBackends } from './auto.ts';
import { createTagger } from './backend.ts';

vi.mock('./backend.ts');
afterEach(() => vi.restoreAllMocks());

const weights = { shape: { slots: [0], tables: [{ rows: 5 }] } };

/** Each backend costs milliseconds for its first call, for every call, and for each position. */
function simulate(costs) {
  let clock = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => clock);
  vi.mocked(createTagger).mockImplementation(async (_, backend) => {
    const { first = 0, call = 0, position, fails } = costs[backend];
    let calls = 0;
    return {
      dispose() {},
      async run(windows) {
        if (fails) throw new Error('lost');
        clock += (calls++ === 0 ? first : 0) + call + position * windows.length * windows[0].length;
      },
    };
  });
  return () => clock;
}

const wasm = { position: 0.02 };

test('short and long text each go to the faster backend, whatever its first call cost', async () => {
  simulate({ wasm, webgpu: { first: 900, call: 20, position: 0.002 }, webgl: { call: 90, position: 0.004 } });
  expect(await timeBackends(weights, ['webgpu', 'webgl'])).toEqual({ short: 'wasm', long: 'webgpu' });
});

test('for long text a GPU has to beat all the wasm workers', async () => {
  simulate({ wasm, webgl: { position: 0.01 } });
  expect(await timeBackends(weights, ['webgl'], 4)).toEqual({ short: 'webgl', long: 'wasm' });
});

test('a backend that fails while it is timed is left out', async () => {
  simulate({ wasm, webgpu: { fails: true }, webgl: { position: 0.001 } });
  expect(await timeBackends(weights, ['webgpu', 'webgl'])).toEqual({ short: 'webgl', long: 'webgl' });
});

test('a heavy network is timed in under a second, though its long sample would take six on wasm', async () => {
  const elapsed = simulate({ wasm: { position: 0.35 }, webgpu: { call: 5, position: 0.01 } });
  expect(await timeBackends(weights, ['webgpu'], 4)).toEqual({ short: 'webgpu', long: 'webgpu' });
  expect(elapsed()).toBeLessThan(1000);
});
