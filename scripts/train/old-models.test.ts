import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { createEngine } from '../../src/engine/node/engine.ts';
import { VERSION_1_RESULTS, version1Files } from '../../src/migrations/version-1.test-support.ts';
import { taggerWeights } from '../../src/network/manifest.ts';
import { embeddingWidth } from '../../src/network/tagger.ts';
import { dequantiseWeights } from '../../src/network/weights.ts';
import { readModel, writeModel } from '../model-folder.ts';
import { trainChinese } from './chinese/run.ts';
import { adaptToProse } from './urdu/steps.ts';

const folder = mkdtempSync(join(tmpdir(), 'caesura-'));
afterAll(() => rmSync(folder, { recursive: true }));

function write(path, content) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), content);
}
for (const [path, bytes] of Object.entries(version1Files())) write(join('old', path), bytes);

const parametersIn = (model) => dequantiseWeights(taggerWeights(readModel(join(folder, model))));

async function expectOldBreaks(models, language) {
  const { text, breaks } = VERSION_1_RESULTS.find((result) => result.language === language);
  const engine = createEngine({ modelFolder: join(folder, models) });
  const { segmentation } = await engine.segmentOne({ source: text, language });
  expect(segmentation.breaks).toMatchObject(breaks.map(({ offset, mark }) => ({ offset, mark })));
}

test.each(['lzh', 'ur'])('a version 1 model (%s) can be written out again', async (language) => {
  writeModel(join(folder, 'copy', language), readModel(join(folder, 'old', language)));
  await expectOldBreaks('copy', language);
});

test('the Chinese trainer goes on from a version 1 model, which learns to use its new input', async () => {
  // The last sentence is of a new kind, or the starting weights would win on dev.
  write(
    'chinese/own.txt',
    '山水也，木石風矣。子曰：「雲山也，水木矣。」山木乎？讀《詩書》石風雲矣。風水，石山木也。雲；風；山水矣。\n'.repeat(
      100,
    ),
  );
  const paths = Object.entries({ corpus: 'chinese', run: 'run', from: 'old/lzh', out: 'further/lzh' });
  const small =
    '--engine portable --threads 1 --window 48 --lanes 2 --evaluations 1 --characters 3K --rate 0.02';
  await trainChinese(
    [...paths.flatMap(([flag, path]) => [`--${flag}`, join(folder, path)]), ...small.split(' ')],
    () => undefined,
  );
  await expectOldBreaks('further', 'lzh');
  const usesPlaces = (model) => {
    const width = embeddingWidth(readModel(join(folder, model)).manifest.shape);
    return parametersIn(model)['gru0.forward.input'].some((weight, at) => weight && at % width === width - 1);
  };
  expect([usesPlaces('old/lzh'), usesPlaces('further/lzh')]).toEqual([false, true]);
});

test('the Urdu trainer goes on from a version 1 model, and its new heads start from even odds', async () => {
  write('urdu/own.txt', 'احمد کل گھر گیا تھا۔ بلال آیا، مگر بازار بند تھا۔\n'.repeat(100));
  const run = { command: 'test', passes: 1, seed: 1, threads: 1, engine: 'portable', window: 64, lanes: 4 };
  const model = await adaptToProse(readModel(join(folder, 'old/ur')), join(folder, 'urdu'), run);
  writeModel(join(folder, 'further/ur'), model);
  await expectOldBreaks('further', 'ur');
  expect(Math.min(...parametersIn('further/ur')['output.bias'])).toBeGreaterThan(-5);
});
