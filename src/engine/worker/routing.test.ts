import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { LONG_TEXT, timeBackends } from '../../network/auto.ts';
import { BackendError, createTagger } from '../../network/backend.ts';
import { hardwareBackends } from '../../network/hardware.ts';
import { Router } from './routing.ts';

// No test machine can be relied on to have a GPU, so the backends are stand-ins that answer with their names.
vi.mock('../../network/backend.ts', async (original) => ({ ...(await original()), createTagger: vi.fn() }));
vi.mock('../../network/auto.ts', async (original) => ({ ...(await original()), timeBackends: vi.fn() }));
vi.mock('../../network/hardware.ts');

const network = (hidden, rows = 10) => ({
  shape: { tables: [{ name: 'ids', rows, width: 16 }], slots: [0], layers: 4, hidden, heads: [] },
});
const [light, heavy] = [network(16), network(512)];
let lost;

beforeEach(() => {
  lost = undefined;
  vi.useFakeTimers();
  vi.stubGlobal('navigator', { hardwareConcurrency: 1 });
  hardwareBackends.mockResolvedValue(['webgpu', 'webgl']);
  timeBackends.mockReset().mockResolvedValue({ short: 'wasm', long: 'webgpu' });
  createTagger.mockImplementation(async (_, backend) => ({
    backend,
    run: () =>
      backend === lost ? Promise.reject(new BackendError(backend, 'lost')) : Promise.resolve([backend]),
    dispose: () => undefined,
  }));
});

afterEach(() => vi.useRealTimers());

async function auto(timings = {}, weights = light) {
  const news = {};
  const router = new Router({ preference: 'auto', timings }, (more) => Object.assign(news, more));
  const tagger = await router.createTagger(weights);
  const answerTo = async (length) => (await tagger.run([new Int32Array(length)]))[0];
  const first = await answerTo(LONG_TEXT);
  await vi.runAllTimersAsync();
  return { news, first, answerTo, router };
}

test('Auto starts on wasm, then uses the faster backend for short and for long text', async () => {
  const { first, answerTo } = await auto();
  expect([first, await answerTo(300), await answerTo(LONG_TEXT)]).toEqual(['wasm', 'wasm', 'webgpu']);
});

test('Auto times once, and again only when the GPUs change', async () => {
  const { timings } = (await auto()).news;
  expect(await (await auto(timings)).answerTo(LONG_TEXT)).toBe('webgpu');
  expect(timeBackends).toHaveBeenCalledTimes(1);
  hardwareBackends.mockResolvedValue(['webgl']);
  await auto(timings);
  expect(timeBackends).toHaveBeenCalledTimes(2);
});

test('a lost GPU’s call is run again on wasm, and the GPU is not tried again', async () => {
  const { news, answerTo } = await auto();
  lost = 'webgpu';
  expect(await answerTo(LONG_TEXT)).toBe('wasm');
  expect(news).toMatchObject({ backend: 'wasm', fallback: { backend: 'webgpu', fault: 'lost' } });
  lost = undefined;
  expect(await answerTo(LONG_TEXT)).toBe('wasm');
});

test('Auto chooses for each network, and for a heavy one before its first call', async () => {
  timeBackends.mockImplementation(async (weights) => ({
    short: 'wasm',
    long: weights === heavy ? 'webgpu' : 'wasm',
  }));
  const { router, answerTo } = await auto();
  const before = router.batchSize(heavy.shape);
  const tagger = await router.createTagger(heavy);
  expect([await answerTo(LONG_TEXT), ...(await tagger.run([new Int32Array(LONG_TEXT)]))]).toEqual([
    'wasm',
    'webgpu',
  ]);
  expect(router.batchSize(heavy.shape)).toBeGreaterThan(before);
});

test('a fitted network, with its longer tables, keeps the GPU without being timed again', async () => {
  const { router } = await auto();
  const fitted = await router.createTagger(network(16, 25));
  await fitted.run([new Int32Array(1)]);
  await vi.advanceTimersByTimeAsync(1);
  expect(await fitted.run([new Int32Array(LONG_TEXT)])).toEqual(['webgpu']);
  expect(timeBackends).toHaveBeenCalledTimes(1);
});
