// Some models of format 2 keep the rarer rows of their tables in a second file. They are read as one.
import { parameterSpecs, tableName, type ParameterSpec, type TaggerShape } from './tagger.ts';
import { decodeWeights, type TableBits, type TaggerWeights } from './weights.ts';

/** By table name, how many rows are in the first file. Other tables are there whole. */
export type FirstRows = Readonly<Record<string, number>>;

export function joinParts(
  shape: TaggerShape,
  bits: TableBits,
  firstRows: FirstRows,
  [firstFile, laterFile]: readonly Uint8Array[],
): TaggerWeights {
  const tables = shape.tables.map((table) => ({ ...table, rows: firstRows[table.name] ?? table.rows }));
  const first = decodeWeights(shape, bits, firstFile, parameterSpecs({ ...shape, tables }));
  const laterSpecs = shape.tables
    .filter(({ name }) => name in firstRows)
    .map(({ name, rows, width }): ParameterSpec => ({
      name: tableName(name),
      kind: 'table',
      rows: rows - firstRows[name],
      columns: width,
    }));
  const matrices = { ...first.matrices };
  for (const [name, rest] of Object.entries(decodeWeights(shape, bits, laterFile, laterSpecs).matrices)) {
    const start = matrices[name];
    const scales = new Float32Array(start.rows + rest.rows);
    scales.set(start.scales);
    scales.set(rest.scales, start.rows);
    const values = new Int8Array(start.values.length + rest.values.length);
    values.set(start.values);
    values.set(rest.values, start.values.length);
    matrices[name] = { ...start, rows: scales.length, scales, values };
  }
  return { ...first, matrices };
}
