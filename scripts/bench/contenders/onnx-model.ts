import {
  DIRECTIONS,
  gruName,
  layerInputWidth,
  outputWidth,
  type TaggerShape,
} from '../../../src/network/tagger.ts';
import type { Parameters } from '../../../src/network/weights.ts';
import {
  attribute,
  bytesOf,
  constant,
  DATA_TYPE,
  encodeModel,
  node,
  repeated,
  type Field,
} from './onnx-format.ts';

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
  );
  return encodeModel(graph, 'x0');
}
