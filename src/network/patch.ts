import { tableName } from './tagger.ts';
import type { QuantisedMatrix, TaggerWeights } from './weights.ts';

/** What fitting has made of a network: all its matrices and biases, but only the table rows that were read. */
export interface Patch extends Pick<TaggerWeights, 'matrices' | 'biases'> {
  /** By table's parameter name, the row that each of the patch's rows replaces. One past the end is a new row. */
  readonly rows: Readonly<Record<string, Int32Array>>;
}

function withRows(table: QuantisedMatrix, ids: Int32Array, changed: QuantisedMatrix): QuantisedMatrix {
  const rows = ids.reduce((count, id) => Math.max(count, id + 1), table.rows);
  const rowBytes = table.values.length / table.rows;
  const [scales, values] = [new Float32Array(rows), new Int8Array(rows * rowBytes)];
  scales.set(table.scales);
  values.set(table.values);
  ids.forEach((id, row) => {
    scales[id] = changed.scales[row];
    values.set(changed.values.subarray(row * rowBytes, (row + 1) * rowBytes), id * rowBytes);
  });
  return { ...table, rows, scales, values };
}

export function applyPatch(base: TaggerWeights, patch: Patch): TaggerWeights {
  const matrices = { ...patch.matrices };
  for (const [name, ids] of Object.entries(patch.rows))
    matrices[name] = withRows(base.matrices[name], ids, patch.matrices[name]);
  const tables = base.shape.tables.map((table) => ({ ...table, rows: matrices[tableName(table.name)].rows }));
  return { shape: { ...base.shape, tables }, matrices, biases: patch.biases };
}
