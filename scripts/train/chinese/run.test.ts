import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createEngine } from '../../../src/engine/node/engine.ts';
import { taggerWeights } from '../../../src/network/manifest.ts';
import { seededRandom } from '../../../src/network/random.ts';
import { dequantiseWeights } from '../../../src/network/weights.ts';
import { readDraft, readModel, readStages } from '../../model-folder.ts';
import { trainChinese } from './run.ts';

const folder = mkdtempSync(join(tmpdir(), 'caesura-'));
afterAll(() => rmSync(folder, { recursive: true }));

// An invented language: 也 takes a comma and 矣 a full stop.
const random = seededRandom(1);
const clause = (ending) =>
  Array.from({ length: 2 + Math.floor(random() * 4) }, () => '山水木石'[Math.floor(random() * 4)]).join('') +
  ending;
const paragraph = () =>
  Array.from({ length: 4 }, () => clause(random() < 0.5 ? '也，' : '矣。')).join('') + clause('矣。');
mkdirSync(join(folder, 'corpus'));
writeFileSync(join(folder, 'corpus/own.txt'), Array.from({ length: 200 }, paragraph).join('\r\n'));
writeFileSync(
  join(folder, 'corpus/restricted.jsonl'),
  JSON.stringify({ licence: 'NC', text: '火火也，火矣。' }),
);

const MODEL = join(folder, 'models/lzh');
const TRAINED = join(folder, 'trained/lzh');

async function marksBy(model) {
  const { segmentation } = await createEngine({ modelFolder: join(model, '..') }).segmentOne({
    source: '山石水也木木矣石山水木矣',
  });
  return segmentation.breaks.map(({ offset, mark }) => `${offset}${mark}`);
}

async function train(run, flags) {
  const lines = [];
  const paths = ['--corpus', join(folder, 'corpus'), '--run', join(folder, run), '--out', MODEL];
  const small =
    '--engine portable --threads 1 --layers 1 --hidden 16 --widths 8,2,4 --window 24 --lanes 2 --rate 0.03 --evaluations 1';
  await trainChinese([...paths, ...`${small} --without-licence NC ${flags}`.split(' ')], (line) =>
    lines.push(line),
  );
  return lines.join('\n');
}

let firstLog;
beforeAll(async () => {
  firstLog = await train('first', '--characters 6K --pretrain 500');
  cpSync(MODEL, TRAINED, { recursive: true });
}, 60_000);

test('a folder of punctuated text becomes a model that the engine runs, and that a later run continues', async () => {
  expect(firstLog).toMatch(/log-likelihood[^]*breaks[^]*Exported/);
  const { manifest } = readModel(MODEL);
  expect(manifest.shape.tables[0].rows).toBe('山水木石也矣'.length + 1);
  expect(manifest.training.command).toContain('--corpus corpus --run first --out lzh');
  expect(await marksBy(MODEL)).toEqual(['4，', '7。', '12。']);

  const continued = await train('second', `--characters 100 --from ${MODEL}`);
  expect(continued).toMatch(/dev after 0.0M: breaks 100/);
  expect(continued).toMatch(/with 0.5 of the run: breaks 100/);
  expect(continued).toMatch(/Kept the model/);

  const frozen = '--characters 1 --rate 0 --table-rate 0 --ngram-rate 0 --force';
  const before = dequantiseWeights(taggerWeights(readModel(MODEL)));
  await train('third', `${frozen} --ngram-keep 0.5 --from ${MODEL}`);
  const after = dequantiseWeights(taggerWeights(readModel(MODEL)));
  const ratio = (name) => Math.hypot(...after[name]) / Math.hypot(...before[name]);
  expect(ratio('table.bigrams')).toBeCloseTo(0.5);
  expect(ratio('table.trigrams')).toBeCloseTo(0.5);
  expect(ratio('output.weight')).toBeCloseTo(1);
});

test('a pupil with another vocabulary takes its marks from the teacher, not from the text', async () => {
  // The text says the opposite of what the teacher learnt, and its new character moves the others' rows.
  const swapped = () => paragraph().replace(/[，。]/g, (mark) => (mark === '，' ? '。' : '，'));
  const [corpus, dev, pupil] = ['swapped.txt', 'dev.txt', 'pupil/lzh'].map((name) => join(folder, name));
  writeFileSync(corpus, Array.from({ length: 100 }, () => `一${swapped()}`).join('\n'));
  writeFileSync(dev, Array.from({ length: 5 }, paragraph).join('\n'));
  await train('pupil', `--corpus ${corpus} --dev ${dev} --teacher ${TRAINED} --characters 4K --out ${pupil}`);
  expect(readModel(pupil).files.vocabulary).not.toEqual(readModel(TRAINED).files.vocabulary);
  expect(await marksBy(pupil)).toEqual(['4，', '7。', '12。']);
});

test('tuning alone needs no corpus and changes no weight, and a draft follows only its own model', async () => {
  const [dev, quick, pair, other] = ['few.txt', 'quick', 'pair', 'other'].map((name) => join(folder, name));
  writeFileSync(dev, Array.from({ length: 3 }, paragraph).join('\n'));
  const tune = async (flags) => {
    const lines = [];
    const argv = `--characters 0 --corpus ${join(folder, 'absent')} --dev ${dev} ${flags}`.split(' ');
    await trainChinese(argv, (line) => lines.push(line));
    return lines.join('\n');
  };
  const filesIn = (model) => readStages(model).map(({ manifest }) => manifest.files);
  await train('quick', `--characters 1 --dev ${dev} --out ${quick}`);
  const [[large], [small]] = [filesIn(TRAINED), filesIn(quick)];
  expect(small).not.toEqual(large);

  await expect(tune(`--from ${quick} --out ${pair} --as-draft`)).rejects.toThrow(/needs a model/);
  await expect(tune(`--from ${quick} --from-draft --out ${pair}`)).rejects.toThrow(/has no draft/);
  await tune(`--from ${TRAINED} --out ${pair}`);
  await tune(`--from ${quick} --out ${pair} --as-draft`);
  expect(filesIn(pair)).toEqual([small, large]);

  // A second tuning starts afresh, and does not calibrate what is calibrated already.
  const { settings } = readDraft(pair).manifest;
  expect(await tune(`--from ${pair} --from-draft --out ${pair} --as-draft`)).toMatch(/as its draft/);
  expect(readDraft(pair).manifest.settings).toEqual(settings);

  await tune(`--from ${pair} --out ${other}`);
  expect(filesIn(other)).toEqual([small, large]);
  await tune(`--from ${pair} --out ${other} --no-draft`);
  expect(filesIn(other)).toEqual([large]);
  expect(await tune(`--from ${TRAINED} --out ${pair}`)).toMatch(/Removed the draft/);
  expect(filesIn(pair)).toEqual([large]);
});
