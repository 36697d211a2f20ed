import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { chineseShape, sizesOf } from '../../chinese/input/features.ts';
import { vocabularyOf } from '../../chinese/input/vocabulary.ts';
import { VERSION_1_RESULTS, version1Files } from '../../migrations/version-1.test-support.ts';
import { createTagger } from '../../network/backend.ts';
import { MODEL_FORMAT_VERSION } from '../../network/manifest.ts';
import { HEADS } from '../../urdu/input/tagger-input.ts';
import { Models } from './models.ts';

const frozen = version1Files();
const modelsIn = (fileAt, overrides = {}) =>
  new Models({
    read: async (language, path) => fileAt(`${language}/${path}`),
    createTagger: (weights) => createTagger(weights, 'wasm'),
    overrides,
  });
const old = modelsIn((path) => frozen[path]);

async function read(models, { language, text, settings = {} }) {
  const segmenter = await models.segmenter(language, 0);
  return (await segmenter.segment([{ text, role: 'prose', decisions: [] }], settings))[0];
}

const near = (breaks, digits) =>
  breaks.map((gap) => ({ ...gap, confidence: expect.closeTo(gap.confidence, digits) }));

const byPaper = VERSION_1_RESULTS.find(({ settings }) => settings.classifier === 'paper');
const byDefault = VERSION_1_RESULTS.filter((result) => result !== byPaper);

test.each(byDefault)('a version 1 model reads $text as its own release did', async (result) => {
  const { language, breaks, pairs, findings } = result;
  // Some of the Urdu classifier's inputs are no longer made, so its confidences are only close.
  const digits = language === 'lzh' ? 3 : 1;
  expect(await read(old, result)).toMatchObject({ breaks: near(breaks, digits), pairs, findings });
});

test('a version 1 model is loaded with the current format’s inputs and heads', async () => {
  const [{ model: chinese }, { model: urdu }] = [await old.stored('lzh', 0), await old.stored('ur', 0)];
  const { shape } = chinese.manifest;
  const { tables, slots, heads } = chineseShape(vocabularyOf(chinese), sizesOf(shape));
  expect(shape).toMatchObject({ tables, slots, heads });
  expect(urdu.manifest.shape.heads.map(({ name }) => name)).toEqual(HEADS);
  for (const { manifest } of [chinese, urdu]) expect(manifest.formatVersion).toBe(MODEL_FORMAT_VERSION);
});

test('a version 1 model says nothing of what it has not learnt', async () => {
  const { names, paragraphEnds = [] } = await read(old, VERSION_1_RESULTS[0]);
  expect([names, paragraphEnds]).toEqual([[], []]);
  const text = 'احمد، بلال زاہد اور استاد (گھر، میں رہتے ہیں۔ ہم نے كهانا کھایا۔';
  const { findings } = await read(old, { language: 'ur', text });
  expect(findings.filter(({ kind }) => /comma|pair|letter/.test(kind))).toEqual([]);
});

test('the paper’s network of version 1 is exact, in its own model and as one retrained in the page', async () => {
  const paper = frozen[Object.keys(frozen).find((path) => path.startsWith('ur/paper'))];
  const shipped = modelsIn((path) => new Uint8Array(readFileSync(`public/models/${path}`)), {
    ur: { paper },
  });
  for (const models of [old, shipped]) {
    const { breaks } = await read(models, byPaper);
    expect(breaks.filter(({ origin }) => origin === 'source')).toMatchObject(near(byPaper.breaks, 3));
  }
});

test('a version 2 model that kept a version 1 tagger gains the heads, and keeps the rest', async () => {
  const manifest = JSON.parse(new TextDecoder().decode(frozen['ur/manifest.json']));
  const bytes = new TextEncoder().encode(JSON.stringify({ ...manifest, formatVersion: 2 }));
  const mixed = modelsIn((path) => (path === 'ur/manifest.json' ? bytes : frozen[path]));
  const { model, weights } = await mixed.stored('ur', 0);
  expect(weights.shape.heads).toHaveLength(HEADS.length);
  expect(model.manifest.settings).toEqual(manifest.settings);
  expect(model.files.classifier).toEqual(frozen[`ur/${manifest.files.classifier.path}`]);
});
