import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { seededRandom } from '../../../src/network/random.ts';
import { randomParameters } from '../../../src/network/synthetic.ts';
import { encodeWeights, quantiseWeights } from '../../../src/network/weights.ts';
import { foldWord } from '../../../src/urdu/input/fold.ts';
import { encodeJson } from '../../../src/urdu/model/json-file.ts';
import { taggerShape } from '../../../src/urdu/input/tagger-input.ts';
import { sigmoid } from '../../../src/urdu/model/odds.ts';
import { decodePaperModel } from '../../../src/urdu/paper/network.ts';
import { sampleCorpus } from '../../../src/urdu/paper/sample-corpus.ts';
import { splitCorpus } from '../../../src/urdu/paper/training.ts';
import { assembleModel, readModel } from '../../model-folder.ts';
import { commonestWords } from './commonest-words.ts';
import { HardCases } from './hard-cases.ts';
import { labelGold, labelProse } from './labelled-text.ts';
import { commonestSpellings } from './spellings.ts';
import { adaptToProse, adaptToTags } from './steps.ts';
import { fitCalibration } from './calibration.ts';
import { countWordPairs } from './word-pairs.ts';
import { fitWordTable } from './word-table.ts';

describe('labels', () => {
  it("come from a writer's marks only where these leave no doubt", () => {
    const { verdicts } = labelProse('ارے! ایم۔ خان نے 3.5 کہا۔ وہ رکا۔۔۔ پھر چل دیا؟');
    expect(verdicts).toEqual([false, false, false, true, undefined, true]);
  });

  it("come from a gold record's offsets, marked or not", () => {
    const { verdicts, bareEnds } = labelGold({ text: 'وہ آیا۔ بی۔ اے کیا پھر گیا۔', ends: [7, 18, 27] });
    expect([verdicts, bareEnds]).toEqual([[true, false, true], [4]]);
  });

  it('of generated cases put every end at a mark', () => {
    const cases = new HardCases(seededRandom(1));
    const sentences = Array(4).fill({ body: 'ہم نے پی ٹی وی پر خبر سنی، اور حیران رہ گئے', mark: '۔' });
    const texts = Array.from({ length: 300 }, () => labelGold(cases.compose(sentences)));
    expect(texts.flatMap(({ bareEnds }) => bareEnds)).toEqual([]);
    expect(texts.flatMap(({ verdicts }) => verdicts).filter((verdict) => !verdict).length).toBeGreaterThan(
      300,
    );
  });
});

it('the vocabulary leaves out a spelling that is nearly always typed as two words', () => {
  const paragraphs = [...Array(8).fill('اس کے بعد جو ان سے ملا'), 'اس کےبعد جوان آیا', 'جوان ملا'];
  const words = commonestWords({ prose: [{ paragraphs }], gold: [] }, 100);
  expect(words).toContain('جوان');
  expect(words).not.toContain(foldWord('کےبعد'));
});

it('a word keeps its embedding in another vocabulary, and a new word starts as the unknown one', () => {
  const parameters = { 'table.word': Float32Array.of(0, 1, 10, 11, 20, 21, 30, 31) };
  const fitted = fitWordTable(parameters, ['کا', 'کی', 'کے'], ['کے', 'نے', 'کا', 'کو']);
  expect([...fitted['table.word']]).toEqual([0, 1, 30, 31, 0, 1, 10, 11, 0, 1]);
});

it('the spellings say which words have ھ, and how often', () => {
  const paragraphs = ['اس نے کہا کھانا کھا', 'وہ کہا کہا بهی بھی'];
  expect(commonestSpellings({ prose: [{ paragraphs }] }, ['کہا', 'کہانا', 'وہ', 'بہی'])).toEqual([
    ['کہا', 0.75],
    ['کھانا', 1],
    ['بھی', 1],
  ]);
});

it('word pairs are those that recur side by side, and those that a comma parts', () => {
  const paragraphs = ['نیک دل کا مالک۔ سیب، انار', 'نیک دل کا مالک۔ سیب انار کیلا'];
  expect(countWordPairs({ prose: [{ paragraphs }] }, new Set(['کا']))).toEqual(['نیک دل', 'سیب،انار']);
});

it('calibration recovers a known scale and shift', () => {
  const random = seededRandom(1);
  const observations = Array.from({ length: 20_000 }, () => 12 * random() - 6).map((x) => [
    x,
    random() < sigmoid(0.6 * x - 1),
  ]);
  const { scale, shift } = fitCalibration(observations);
  expect(scale).toBeCloseTo(0.6, 1);
  expect(shift).toBeCloseTo(-1, 1);
});

it('calibration counts an observation as often as its weight says', () => {
  const [yes, no] = [
    [1, true],
    [1, false],
  ];
  expect(fitCalibration([[...yes, {}, 3], no])).toEqual(fitCalibration([yes, yes, yes, no]));
});

describe('adapting a model', () => {
  // The shipped classifiers with a tiny tagger, which the portable engine can train in a moment.
  const shape = taggerShape(2, 1, 16);
  const { manifest, files } = readModel(join(import.meta.dirname, '../../../public/models/ur'));
  const weights = encodeWeights(quantiseWeights(shape, randomParameters(shape, 1)));
  const original = assembleModel(
    { ...manifest, shape },
    { ...files, weights, vocabulary: encodeJson(['کا', 'ہوا']) },
  );
  const changed = ({ manifest }) =>
    Object.keys(manifest.files).filter(
      (key) => manifest.files[key].sha256 !== original.manifest.files[key].sha256,
    );

  it("to a tagged corpus changes only the paper's network", () => {
    const model = adaptToTags(original, splitCorpus(sampleCorpus(60)));
    expect(changed(model)).toEqual(['paper']);
    expect(decodePaperModel(model.files.paper).heldOut.f1).toBe(100);
  });

  it('to a folder of prose changes only the tagger', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'caesura-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const run = {
      command: 'test',
      passes: 1,
      seed: 1,
      threads: 1,
      engine: 'portable',
      window: 64,
      lanes: 4,
      evaluations: 1,
    };
    await expect(adaptToProse(original, folder, run)).rejects.toThrow('at least 100 paragraphs');
    writeFileSync(join(folder, 'verse.txt'), 'اٹھا صبح کا تارا۔ چلی ہوا\r\n'.repeat(100));
    const model = await adaptToProse(original, folder, run);
    expect(changed(model)).toEqual(['weights']);
    expect(model.manifest.shape).toEqual(original.manifest.shape);
  });
});
