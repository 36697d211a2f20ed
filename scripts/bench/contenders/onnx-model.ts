// The tagger as an ONNX model, written straight to its protocol buffer. Field numbers are onnx.proto's.
import {
  DIRECTIONS,
  gruName,
  layerInputWidth,
  outputWidth,
  type TaggerShape,
} from '../../../src/network/tagger.ts';
import type { Parameters } from '../../../src/network/weights.ts';

type Field = [number: number, value: number | string | Uint8Array | Field[]];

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

const DATA_TYPE = { float: 1, int64: 7 };
const ATTRIBUTE_TYPE = { int: 2, string: 3, floats: 6, ints: 7, strings: 8 };

const repeated = (number: number, values: readonly (number | string)[]): Field[] =>
  values.map((value) => [number, value]);

const bytesOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array =>
  new Uint8Array(buffer, byteOffset, byteLength);

function constant(
  name: string,
  dimensions: number[],
  parts: ArrayBufferView[],
  type = DATA_TYPE.float,
): Field {
  return [5, [...repeated(1, dimensions), [2, type], [8, name], [9, concatenate(parts.map(bytesOf))]]];
}

function attribute(name: string, type: keyof typeof ATTRIBUTE_TYPE, ...value: Field[]): Field {
  return [5, [[1, name], ...value, [20, ATTRIBUTE_TYPE[type]]]];
}

function node(operator: string, inputs: string[], output: string, ...attributes: Field[]): Field {
  return [1, [...repeated(1, inputs), [2, output], [4, operator], ...attributes]];
}

const floatTensor = (name: string): Field[] => [
  [1, name],
  [2, [[1, [[1, DATA_TYPE.float]]]]],
];

/** From `x0` [T, B, I], the embeddings, to `logits` [T, B, O], through ONNX's own bidirectional GRU. */
export function onnxModel(shape: TaggerShape, parameters: Parameters): Uint8Array {
  const H = shape.hidden;
  const O = outputWidth(shape);
  const graph: Field[] = [constant('rows', [3], [BigInt64Array.of(0n, 0n, -1n)], DATA_TYPE.int64)];
  for (let layer = 0; layer < shape.layers; layer++) {
    const both = (part: 'input' | 'recurrent' | 'bias'): Float32Array[] =>
      DIRECTIONS.map((direction) => parameters[gruName(layer, direction, part)]);
    const [x, W, U, b, states, turned, joined] = ['x', 'W', 'U', 'b', 'states', 'turned', 'joined'].map(
      (name) => name + layer,
    );
    const next = `x${layer + 1}`;
    graph.push(
      constant(W, [2, 3 * H, layerInputWidth(shape, layer)], both('input')),
      constant(U, [2, 3 * H, H], both('recurrent')),
      constant(
        b,
        [2, 6 * H],
        both('bias').flatMap((bias) => [bias, new Float32Array(3 * H)]),
      ),
      node(
        'GRU',
        [x, W, U, b],
        states,
        attribute('hidden_size', 'int', [3, H]),
        attribute('direction', 'string', [4, 'bidirectional']),
        attribute('activations', 'strings', ...repeated(9, ['HardSigmoid', 'Tanh', 'HardSigmoid', 'Tanh'])),
        attribute('activation_alpha', 'floats', [7, bytesOf(Float32Array.of(0.2, 0.2))]),
        attribute('activation_beta', 'floats', [7, bytesOf(Float32Array.of(0.5, 0.5))]),
      ),
      node('Transpose', [states], turned, attribute('perm', 'ints', ...repeated(8, [0, 2, 1, 3]))),
      node('Reshape', [turned, 'rows'], layer === 0 ? next : joined),
    );
    if (layer > 0) graph.push(node('Add', [joined, x], next));
  }
  graph.push(
    constant('outputRows', [O, 2 * H], [parameters['output.weight']]),
    constant('outputBias', [O], [parameters['output.bias']]),
    node('Transpose', ['outputRows'], 'outputWeight'),
    node('MatMul', [`x${shape.layers}`, 'outputWeight'], 'product'),
    node('Add', ['product', 'outputBias'], 'logits'),
    [2, 'tagger'],
    [11, floatTensor('x0')],
    [12, floatTensor('logits')],
  );
  const [irVersion, operatorSet] = [8, 14];
  return encode([
    [1, irVersion],
    [7, graph],
    [8, [[2, operatorSet]]],
  ]);
}
