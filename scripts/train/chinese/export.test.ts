import { expect, test } from 'vitest';
import { chineseShape } from '../../../src/chinese/input/features.ts';
import { KeyTable, vocabularyOf } from '../../../src/chinese/input/vocabulary.ts';
import { taggerWeights } from '../../../src/network/manifest.ts';
import { randomParameters } from '../../../src/network/synthetic.ts';
import { dequantiseWeights, quantiseWeights } from '../../../src/network/weights.ts';
import { packModel } from './export.ts';
import { inherit } from './inherit.ts';

const tables = (...lists) => lists.map((keys) => new KeyTable(Int32Array.from(keys)));
const sizes = { layers: 1, hidden: 16, widths: [4, 6, 2] };
const vocabulary = tables([1, 2], [11, 12, 13, 14, 15], [21, 22]);
const shape = chineseShape(vocabulary, sizes);
const weights = quantiseWeights(shape, randomParameters(shape, 1), {
  'table.bigrams': 4,
  'table.trigrams': 4,
});
const model = packModel(weights, vocabulary, {});

test('a packed model reads back as it was', () => {
  expect(taggerWeights(model)).toEqual(weights);
  expect(vocabularyOf(model)).toEqual(vocabulary);
});

test('under a new vocabulary each key keeps its row, and a new key starts as the unknown one', () => {
  const recounted = tables([1, 2], [15, 99, 11], [21, 22]);
  const [before, after] = [
    dequantiseWeights(weights),
    inherit(model, chineseShape(recounted, sizes), recounted),
  ];
  const row = (parameters, index) => [...parameters['table.bigrams'].subarray(6 * index, 6 * index + 6)];
  expect([1, 2, 3].map((index) => row(after, index))).toEqual([5, 0, 1].map((index) => row(before, index)));
  expect([...after['gru0.forward.input']]).toEqual([...before['gru0.forward.input']]);
});
