import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createTagger } from '../../network/backend.ts';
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
  await expect(modelsWith(tamper).segmenter('ur', 0)).rejects.toMatchObject({ code });
});

test('a damaged cached copy is fetched afresh', async () => {
  const models = modelsWith(onFile('weights', (bytes, { fresh }) => (fresh ? bytes : bytes.subarray(1))));
  await expect(models.segmenter('ur', 0)).resolves.toHaveProperty('segment');
});

test('a failure is not remembered', async () => {
  let online = false;
  const models = modelsWith((_, bytes) => (online ? bytes : Promise.reject(new Error('offline'))));
  await expect(models.segmenter('ur', 0)).rejects.toThrow('offline');
  online = true;
  await expect(models.segmenter('ur', 0)).resolves.toHaveProperty('segment');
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

test('a stage’s files are read only when it is asked for, and never when the first is all that is wanted', async () => {
  const { files, draft } = JSON.parse(readFileSync('public/models/lzh/manifest.json', 'utf8'));
  const [read, downloads] = [[], []];
  const watched = (rest) =>
    modelsWith((path, bytes, { onProgress }) => (read.push(path), onProgress?.(0), bytes), {
      createTagger: async () => ({}),
      onDownload: (download) => downloads.push(download?.background),
      ...rest,
    });
  const [models, quick] = [watched(), watched({ quick: true })];
  await models.segmenter('lzh', 0);
  expect([read.includes(draft.files.weights.path), read.includes(files.weights.path)]).toEqual([true, false]);
  expect([0, 1].map((stage) => models.isLoaded('lzh', stage))).toEqual([true, false]);
  await models.segmenter('lzh', 1);
  expect(downloads).toEqual([false, false, undefined, true, true, undefined]);
  expect(await quick.stages('lzh')).toEqual([draft]);
  expect(await quick.key('lzh')).not.toBe(await models.key('lzh'));
});
