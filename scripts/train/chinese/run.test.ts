import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { createEngine } from '../../../src/engine/node/engine.ts';
import { taggerWeights } from '../../../src/network/manifest.ts';
import { seededRandom } from '../../../src/network/random.ts';
import { dequantiseWeights } from '../../../src/network/weights.ts';
import { readModel } from '../../model-folder.ts';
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

async function train(run, flags) {
  const lines = [];
  const paths = [
    '--corpus',
    join(folder, 'corpus'),
    '--run',
    join(folder, run),
    '--out',
    join(folder, 'models/lzh'),
  ];
  const small =
    '--engine portable --threads 1 --layers 1 --hidden 16 --widths 8,2,4 --window 24 --lanes 2 --rate 0.03 --evaluations 1';
  await trainChinese([...paths, ...`${small} --without-licence NC ${flags}`.split(' ')], (line) =>
    lines.push(line),
  );
  return lines.join('\n');
}

test('a folder of punctuated text becomes a model that the engine runs, and that a later run continues', async () => {
  expect(await train('first', '--characters 6K --pretrain 500')).toMatch(
    /log-likelihood[^]*breaks[^]*Exported/,
  );
  const { manifest } = readModel(join(folder, 'models/lzh'));
  expect(manifest.shape.tables[0].rows).toBe('山水木石也矣'.length + 1);

  const { segmentation } = await createEngine({ modelFolder: join(folder, 'models') }).segmentOne({
    source: '山石水也木木矣石山水木矣',
  });
  expect(segmentation.breaks.map(({ offset, mark }) => `${offset}${mark}`)).toEqual(['4，', '7。', '12。']);

  const continued = await train('second', `--characters 100 --from ${join(folder, 'models/lzh')}`);
  expect(continued).toMatch(/dev after 0.0M: breaks 100/);
  expect(continued).toMatch(/with 0.5 of the run: breaks 100/);
  expect(continued).toMatch(/Kept the model/);

  const frozen = '--characters 1 --rate 0 --table-rate 0 --ngram-rate 0 --force';
  const before = dequantiseWeights(taggerWeights(readModel(join(folder, 'models/lzh'))));
  await train('third', `${frozen} --ngram-keep 0.5 --from ${join(folder, 'models/lzh')}`);
  const after = dequantiseWeights(taggerWeights(readModel(join(folder, 'models/lzh'))));
  const ratio = (name) => Math.hypot(...after[name]) / Math.hypot(...before[name]);
  expect(ratio('table.bigrams')).toBeCloseTo(0.5);
  expect(ratio('table.trigrams')).toBeCloseTo(0.5);
  expect(ratio('output.weight')).toBeCloseTo(1);
});
