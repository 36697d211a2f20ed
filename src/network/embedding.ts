import { tableName } from './tagger.ts';
import { readRow, type TaggerWeights } from './weights.ts';

/** All of the weights that `embed` reads. */
export const tablesOf = ({ shape, matrices }: TaggerWeights): TaggerWeights => ({
  shape,
  matrices: Object.fromEntries(shape.tables.map(({ name }) => [tableName(name), matrices[tableName(name)]])),
  biases: {},
});

/**
 * Writes the embeddings of ids [T, S] to `target`: the first position's at `at`, the others `stride` apart.
 * Every backend looks them up here, so the tables stay quantised and are never copied or uploaded.
 */
export function embed(
  { shape, matrices }: TaggerWeights,
  ids: Int32Array,
  target: Float32Array,
  at: number,
  stride: number,
): void {
  const tables = shape.slots.map((table) => matrices[tableName(shape.tables[table].name)]);
  for (let index = 0; index < ids.length; at += stride) {
    let column = at;
    for (const table of tables) {
      const id = ids[index++];
      if (id < 0 || id >= table.rows) throw new RangeError(`No row ${id} in a table of ${table.rows}.`);
      readRow(table, id, target, column);
      column += table.columns;
    }
  }
}
