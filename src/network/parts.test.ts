import { expect, test } from 'vitest';
import { taggerWeights } from './manifest.ts';
import { randomParameters } from './synthetic.ts';
import { encodeWeights, quantiseWeights } from './weights.ts';

test('a model that was stored in two parts is read whole', () => {
  const shapeWith = (rows) => ({
    tables: [{ name: 'pairs', rows, width: 8 }],
    slots: [0],
    layers: 1,
    hidden: 16,
    heads: [{ name: 'tag', classes: 2 }],
  });
  const [shape, tableBits] = [shapeWith(7), { 'table.pairs': 4 }];
  const whole = quantiseWeights(shape, randomParameters(shape, 1), tableBits);
  const { scales, values } = whole.matrices['table.pairs'];
  const withRows = (from, to) => ({
    ...whole,
    matrices: {
      ...whole.matrices,
      'table.pairs': { scales: scales.slice(from, to), values: values.slice(4 * from, 4 * to) },
    },
  });
  const files = {
    weights: encodeWeights(withRows(0, 3)),
    laterWeights: encodeWeights(withRows(3, 7), [{ name: 'table.pairs', kind: 'table' }]),
  };
  expect(taggerWeights({ manifest: { shape, tableBits, firstRows: { pairs: 3 } }, files })).toEqual(whole);
});
