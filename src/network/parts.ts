// A tagger's weights in two parts, so that a page can start with the first. It has all but the rarer rows of some tables.
import { parameterSpecs, tableName, type ParameterSpec, type TaggerShape } from './tagger.ts';
import { encodeWeights, type QuantisedMatrix, type TaggerWeights } from './weights.ts';

/** By table name, how many rows are in the first part. Other tables are there whole. */
export type FirstRows = Readonly<Record<string, number>>;

export function firstShape(shape: TaggerShape, firstRows: FirstRows): TaggerShape {
  return {
    ...shape,
    tables: shape.tables.map((table) => ({ ...table, rows: firstRows[table.name] ?? table.rows })),
  };
}

export function splitSpecs(
  shape: TaggerShape,
  firstRows: FirstRows,
): [first: ParameterSpec[], later: ParameterSpec[]] {
  const later = shape.tables
    .filter(({ name }) => name in firstRows)
    .map(({ name, rows, width }): ParameterSpec => ({
      name: tableName(name),
      kind: 'table',
      rows: rows - firstRows[name],
      columns: width,
    }));
  return [parameterSpecs(firstShape(shape, firstRows)), later];
}

function sliceRows(matrix: QuantisedMatrix, from: number, rows: number): QuantisedMatrix {
  const rowBytes = matrix.values.length / matrix.rows;
  const values = matrix.values.subarray(from * rowBytes, (from + rows) * rowBytes);
  return { ...matrix, rows, scales: matrix.scales.subarray(from, from + rows), values };
}

/** The contents of the two weights files. */
export function encodeParts({ shape, matrices, biases }: TaggerWeights, firstRows: FirstRows): Uint8Array[] {
  return splitSpecs(shape, firstRows).map((specs, isLater) => {
    const slices = specs
      .filter(({ kind }) => kind !== 'bias')
      .map(({ name, rows }) => [
        name,
        sliceRows(matrices[name], isLater ? matrices[name].rows - rows : 0, rows),
      ]);
    return encodeWeights({ shape, matrices: Object.fromEntries(slices), biases }, specs);
  });
}

export function joinWeights(first: TaggerWeights, later: TaggerWeights): TaggerWeights {
  const matrices = { ...first.matrices };
  for (const [name, rest] of Object.entries(later.matrices)) {
    const start = matrices[name];
    const scales = new Float32Array(start.rows + rest.rows);
    scales.set(start.scales);
    scales.set(rest.scales, start.rows);
    const values = new Int8Array(start.values.length + rest.values.length);
    values.set(start.values);
    values.set(rest.values, start.values.length);
    matrices[name] = { ...start, rows: scales.length, scales, values };
  }
  return { shape: later.shape, matrices, biases: first.biases };
}
