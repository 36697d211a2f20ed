import { vocabularyOf, type Vocabulary } from '../../../src/chinese/input/vocabulary.ts';
import { taggerWeights, type Model } from '../../../src/network/manifest.ts';
import { resizeRows } from '../../../src/network/rows.ts';
import { parameterSpecs, tableName, type TaggerShape } from '../../../src/network/tagger.ts';
import { dequantiseWeights, type Parameters } from '../../../src/network/weights.ts';
import { initialState } from '../../../src/network/fitting/state.ts';

/**
 * A model's parameters, fitted to a shape with another vocabulary, or more slots and heads, so that it computes what
 * it did: a new n-gram starts as the unknown one, and new inputs and outputs have no weight.
 */
export function inherit(origin: Model, shape: TaggerShape, vocabulary: Vocabulary): Parameters {
  const old = dequantiseWeights(taggerWeights(origin));
  const oldSpecs = new Map(parameterSpecs(origin.manifest.shape).map((spec) => [spec.name, spec]));
  const oldVocabulary = vocabularyOf(origin);
  const { parameters } = initialState(shape, 0);
  for (const { name, columns } of parameterSpecs(shape)) {
    const oldSpec = oldSpecs.get(name);
    if (oldSpec && !vocabulary[shape.tables.findIndex((table) => tableName(table.name) === name)])
      parameters[name].fill(0).set(resizeRows(old[name], oldSpec.columns, columns));
  }
  vocabulary.forEach(({ keys }, table) => {
    const { width, name } = shape.tables[table];
    const rows = [0, ...keys.map((key) => oldVocabulary[table].row(key))];
    rows.forEach((oldRow, row) => {
      parameters[tableName(name)].set(
        old[tableName(name)].subarray(oldRow * width, (oldRow + 1) * width),
        row * width,
      );
    });
  });
  return parameters;
}
