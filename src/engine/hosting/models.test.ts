import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createTagger } from '../../network/backend.ts';
import { hashBytes } from '../hash.ts';
import { Models } from './models.ts';
import { createEngine } from '../node/engine.ts';

function modelsWith(tamper = (_path, bytes) => bytes, rest = {}) {
  const read = async (language, path, options) =>
    tamper(path, new Uint8Array(readFileSync(`public/models/${language}/${path}`)), options);
  return new Models({ read, createTagger: (weights) => createTagger(weights, 'wasm'), ...rest });
}

const onFile = (name, spoil) => (path, bytes, options) =>
  path.startsWith(name) ? spoil(bytes, options) : bytes;
const encode = (text) => new TextEncoder().encode(text);

test.each([
  ['truncated weights', onFile('weights', (bytes) => bytes.subarray(1000)), 'model-corrupt'],
  ['one wrong bit', onFile('weights', (bytes) => bytes.with(5000, bytes[5000] ^ 1)), 'model-corrupt'],
  ['a login page for a manifest', onFile('manifest', () => encode('<!doctype html>')), 'model-corrupt'],
  ['a later format', onFile('manifest', () => encode('{"formatVersion": 99}')), 'model-version'],
  ['a missing file', onFile('weights', () => Promise.reject(new Error('HTTP 404'))), 'model-unavailable'],
])('%s is refused', async (_, tamper, code) => {
  await expect(modelsWith(tamper).segmenter('ur')).rejects.toMatchObject({ code });
});

test('a damaged cached copy is fetched afresh', async () => {
  const models = modelsWith(onFile('weights', (bytes, { fresh }) => (fresh ? bytes : bytes.subarray(1))));
  await expect(models.segmenter('ur')).resolves.toHaveProperty('segmenter.segment');
});

test('a failure is not remembered', async () => {
  let online = false;
  const models = modelsWith((_, bytes) => (online ? bytes : Promise.reject(new Error('offline'))));
  await expect(models.segmenter('ur')).rejects.toThrow('offline');
  online = true;
  await expect(models.segmenter('ur')).resolves.toHaveProperty('segmenter.segment');
});

test('a replaced file changes the model’s key', async () => {
  const keyWith = (...paper) =>
    modelsWith(undefined, { overrides: { ur: { paper: Uint8Array.from(paper) } } }).key('ur');
  expect(
    new Set([await modelsWith().key('ur'), await keyWith(1), await keyWith(2), await keyWith(2)]).size,
  ).toBe(3);
});

test('the shipped models segment both languages in one batch', async () => {
  const [chinese, urdu] = await createEngine().segment([
    { source: '子曰學而時習之不亦說乎有朋自遠方來不亦樂乎' },
    { source: 'وہ کل بازار گیا تھا۔ اس نے وہاں سے کتاب خریدی۔' },
  ]);
  expect([chinese.language, urdu.language]).toEqual(['lzh', 'ur']);
  expect(chinese.segmentation.breaks.map(({ offset }) => offset)).toContain(11);
  expect(urdu.segmentation.breaks.map(({ offset }) => offset)).toEqual([20, 46]);
});

describe('a model in two parts', () => {
  /** The Urdu model, with one more file that is marked as later. */
  async function staged({ isCached = false } = {}) {
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    onTestFinished(() => vi.useRealTimers());
    const rest = Uint8Array.of(1, 2, 3);
    const manifest = JSON.parse(readFileSync('public/models/ur/manifest.json', 'utf8'));
    manifest.files.rest = { path: 'rest', bytes: 3, sha256: await hashBytes(rest), later: true };
    const seen = { isOnline: true, asked: 0, downloads: [], onWhole: vi.fn() };
    const models = new Models({
      async read(_, path, { onProgress }) {
        onProgress?.(0);
        if (path === 'manifest.json') return encode(JSON.stringify(manifest));
        if (path !== 'rest') return new Uint8Array(readFileSync(`public/models/ur/${path}`));
        seen.asked++;
        return seen.isOnline ? rest : Promise.reject(new Error('offline'));
      },
      lacks: async () => !isCached,
      createTagger: async () => ({}),
      onDownload: (download) => seen.downloads.push(download),
      onWhole: seen.onWhole,
    });
    const isProvisional = async (allowed) => (await models.segmenter('ur', allowed)).provisional;
    return Object.assign(seen, { isProvisional });
  }

  test('answers before the rest is asked for, and tells of one unbroken download and its end', async () => {
    const model = await staged();
    expect([await model.isProvisional(true), model.asked]).toEqual([true, 0]);
    await vi.waitFor(() => expect(model.onWhole).toHaveBeenCalledOnce(), { timeout: 20_000, interval: 200 });
    expect(await model.isProvisional(true)).toBe(false);
    expect(model.downloads.indexOf(undefined)).toBe(model.downloads.length - 1);
    expect(model.downloads.at(-2).background).toBe(true);
  });

  test('is whole for a caller that allows nothing less, and when the rest is cached', async () => {
    expect(await (await staged()).isProvisional(false)).toBe(false);
    expect(await (await staged({ isCached: true })).isProvisional(true)).toBe(false);
  });

  test('goes on answering while the rest cannot be had, and fetches it when it can', async () => {
    const model = Object.assign(await staged(), { isOnline: false });
    await model.isProvisional(true);
    await expect(model.isProvisional(false)).rejects.toMatchObject({ code: 'model-unavailable' });
    await vi.advanceTimersByTimeAsync(2000);
    expect([await model.isProvisional(true), model.downloads.at(-1)]).toEqual([true, undefined]);
    model.isOnline = true;
    await vi.advanceTimersByTimeAsync(60_000);
    await vi.waitFor(() => expect(model.onWhole).toHaveBeenCalledOnce(), { timeout: 20_000 });
  });
});
