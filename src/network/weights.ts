import { parameterSpecs, type ParameterSpec, type TaggerShape } from './tagger.ts';

/** A row-major matrix of signed integers with a scale for each row. */
export interface QuantisedMatrix {
  readonly rows: number;
  readonly columns: number;
  /** At 4 bits a byte holds two values, the earlier in its low half, and `columns` is even. */
  readonly bits: 4 | 8;
  readonly scales: Float32Array;
  readonly values: Int8Array;
}

/** A tagger's parameters by the names in `parameterSpecs`. Only tables are ever 4 bits. */
export interface TaggerWeights {
  readonly shape: TaggerShape;
  readonly matrices: Readonly<Record<string, QuantisedMatrix>>;
  readonly biases: Readonly<Record<string, Float32Array>>;
}

/** Parameters in full precision, by name. */
export type Parameters = Record<string, Float32Array>;

/** Bits for each table, by parameter name; 8 where not given. */
export type TableBits = Readonly<Record<string, 4 | 8>>;

/** Writes one row's real values to `target` from index `at`. */
export function readRow(matrix: QuantisedMatrix, row: number, target: Float32Array, at: number): void {
  const { columns, values } = matrix;
  const scale = matrix.scales[row];
  if (matrix.bits === 8) {
    for (let column = 0; column < columns; column++)
      target[at + column] = values[row * columns + column] * scale;
    return;
  }
  for (let column = 0, index = (row * columns) / 2; column < columns; column += 2, index++) {
    target[at + column] = ((values[index] << 28) >> 28) * scale;
    target[at + column + 1] = (values[index] >> 4) * scale;
  }
}

export function dequantise(matrix: QuantisedMatrix): Float32Array {
  const result = new Float32Array(matrix.rows * matrix.columns);
  for (let row = 0; row < matrix.rows; row++) readRow(matrix, row, result, row * matrix.columns);
  return result;
}

export function quantise(
  real: Float32Array,
  { rows, columns }: Pick<ParameterSpec, 'rows' | 'columns'>,
  bits: 4 | 8,
  round: (level: number) => number = Math.round,
): QuantisedMatrix {
  const scales = new Float32Array(rows);
  const values = new Int8Array((rows * columns * bits) / 8);
  for (let row = 0, start = 0; row < rows; row++, start += columns) {
    let extreme = 0;
    for (let index = start; index < start + columns; index++) {
      if (Math.abs(real[index]) > Math.abs(extreme)) extreme = real[index];
    }
    // With 4 bits every level counts, so the scale's sign sends the largest value to −8.
    const scale = bits === 8 ? Math.abs(extreme) / 127 : extreme / -8;
    scales[row] = scale;
    if (scale === 0) continue;
    for (let index = start; index < start + columns; index++) {
      const level = round(real[index] / scale);
      if (bits === 8) values[index] = Math.max(-127, Math.min(level, 127));
      else values[index >> 1] |= (Math.max(-8, Math.min(level, 7)) & 15) << (4 * (index & 1));
    }
  }
  return { rows, columns, bits, scales, values };
}

export function quantiseWeights(
  shape: TaggerShape,
  parameters: Parameters,
  bits: TableBits = {},
): TaggerWeights {
  const matrices: Record<string, QuantisedMatrix> = {};
  const biases: Record<string, Float32Array> = {};
  for (const spec of parameterSpecs(shape)) {
    if (spec.kind === 'bias') biases[spec.name] = parameters[spec.name].slice();
    else matrices[spec.name] = quantise(parameters[spec.name], spec, bits[spec.name] ?? 8);
  }
  return { shape, matrices, biases };
}

export function dequantiseWeights({ matrices, biases }: TaggerWeights): Parameters {
  const entries = Object.entries(matrices).map(([name, matrix]) => [name, dequantise(matrix)] as const);
  return { ...Object.fromEntries(entries), ...biases };
}

/** A weights file: in the order of `specs`, a bias's floats or a matrix's scales then values, each padded to 4 bytes. */
export function encodeWeights(
  { shape, matrices, biases }: TaggerWeights,
  specs = parameterSpecs(shape),
): Uint8Array {
  const arrays = specs.flatMap(({ name, kind }): ArrayBufferView[] =>
    kind === 'bias' ? [biases[name]] : [matrices[name].scales, matrices[name].values],
  );
  const bytes = new Uint8Array(arrays.reduce((sum, array) => sum + padded(array.byteLength), 0));
  let at = 0;
  for (const { buffer, byteOffset, byteLength } of arrays) {
    bytes.set(new Uint8Array(buffer, byteOffset, byteLength), at);
    at += padded(byteLength);
  }
  return bytes;
}

/** The result views `bytes`, which must start at a multiple of 4 in their buffer. */
export function decodeWeights(
  shape: TaggerShape,
  tableBits: TableBits,
  bytes: Uint8Array,
  specs = parameterSpecs(shape),
): TaggerWeights {
  const matrices: Record<string, QuantisedMatrix> = {};
  const biases: Record<string, Float32Array> = {};
  let at = 0;
  const take = (length: number): number => {
    at += padded(length);
    if (at > bytes.length) throw new Error('The weights file is shorter than its manifest describes.');
    return bytes.byteOffset + at - padded(length);
  };
  const floats = (count: number): Float32Array => new Float32Array(bytes.buffer, take(4 * count), count);
  for (const { name, kind, rows, columns } of specs) {
    if (kind === 'bias') {
      biases[name] = floats(columns);
      continue;
    }
    const bits = tableBits[name] ?? 8;
    const length = (rows * columns * bits) / 8;
    const scales = floats(rows);
    matrices[name] = {
      rows,
      columns,
      bits,
      scales,
      values: new Int8Array(bytes.buffer, take(length), length),
    };
  }
  if (at < bytes.length) throw new Error('The weights file is longer than its manifest describes.');
  return { shape, matrices, biases };
}

function padded(length: number): number {
  return Math.ceil(length / 4) * 4;
}
