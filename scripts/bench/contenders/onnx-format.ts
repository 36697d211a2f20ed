// Writes an ONNX model straight to its protocol buffer. Field numbers are onnx.proto's.

export type Field = [number: number, value: number | string | Uint8Array | Field[]];

const varint = (value: number): number[] =>
  value < 128 ? [value] : [(value & 127) | 128, ...varint(value >>> 7)];

function concatenate(parts: readonly ArrayLike<number>[]): Uint8Array {
  const bytes = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  parts.reduce((at, part) => (bytes.set(part, at), at + part.length), 0);
  return bytes;
}

function encode(fields: Field[]): Uint8Array {
  return concatenate(
    fields.flatMap(([number, value]): ArrayLike<number>[] => {
      if (typeof value === 'number') return [varint(number << 3), varint(value)];
      const bytes =
        typeof value === 'string'
          ? new TextEncoder().encode(value)
          : Array.isArray(value)
            ? encode(value)
            : value;
      return [varint((number << 3) | 2), varint(bytes.length), bytes];
    }),
  );
}

export const DATA_TYPE = { float: 1, uint8: 2, int8: 3, int64: 7 };
const ATTRIBUTE_TYPE = { int: 2, string: 3, floats: 6, ints: 7, strings: 8 };

export const repeated = (number: number, values: readonly (number | string)[]): Field[] =>
  values.map((value) => [number, value]);

export const bytesOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array =>
  new Uint8Array(buffer, byteOffset, byteLength);

export function constant(
  name: string,
  dimensions: number[],
  parts: ArrayBufferView[],
  type = DATA_TYPE.float,
): Field {
  return [5, [...repeated(1, dimensions), [2, type], [8, name], [9, concatenate(parts.map(bytesOf))]]];
}

export function attribute(name: string, type: keyof typeof ATTRIBUTE_TYPE, ...value: Field[]): Field {
  return [5, [[1, name], ...value, [20, ATTRIBUTE_TYPE[type]]]];
}

export function node(operator: string, inputs: string[], output: string, ...attributes: Field[]): Field {
  return [1, [...repeated(1, inputs), [2, output], [4, operator], ...attributes]];
}

const floatTensor = (name: string): Field[] => [
  [1, name],
  [2, [[1, [[1, DATA_TYPE.float]]]]],
];

/** Makes a `node` one of onnxruntime's own fused operators. */
export const FUSED: Field = [7, 'com.microsoft'];

/** A model of these nodes and constants, from the floats named `input` to those named `logits`. */
export function encodeModel(graph: Field[], input: string): Uint8Array {
  const [irVersion, operatorSet] = [8, 14];
  return encode([
    [1, irVersion],
    [7, [...graph, [2, 'network'], [11, floatTensor(input)], [12, floatTensor('logits')]]],
    [8, [[2, operatorSet]]],
    [
      8,
      [
        [1, FUSED[1]],
        [2, 1],
      ],
    ],
  ]);
}
