// A BERT-base of random weights, as onnxruntime's transformer optimiser leaves one: every operator that can be is fused.
import { Tensor } from 'onnxruntime-web/wasm';
import { seededRandom } from '../../../src/network/random.ts';
import { outputWidth, type Tagger, type TaggerShape } from '../../../src/network/tagger.ts';
import { attribute, constant, DATA_TYPE, encodeModel, FUSED, node, type Field } from './onnx-format.ts';
import { startSession } from './onnxruntime.ts';

const LAYERS = 12;
const WIDTH = 768;
const INNER_WIDTH = 3072;
const HEADS = 12;
/** Weights lie within this of zero, as BERT's do when it is initialised. */
const WEIGHT_RANGE = 0.035;

/** Floats, or dynamic quantisation with signed or unsigned 8-bit weights. */
export type BertWeights = 'float' | 'int8' | 'uint8';

/** From the embeddings `x0` [B, T, 768] to `logits` [B, T, O]. */
function bertModel(type: BertWeights, O: number): Uint8Array {
  const random = seededRandom(1);
  const levels = new Int8Array(WIDTH * INNER_WIDTH).map(() => 254 * random() - 127);
  const scale = WEIGHT_RANGE / 127;
  const zeroPoint = type === 'uint8' ? 128 : 0;
  const graph: Field[] = [
    constant('scale', [], [Float32Array.of(scale)]),
    constant(
      'zeroPoint',
      [],
      [Uint8Array.of(zeroPoint)],
      type === 'uint8' ? DATA_TYPE.uint8 : DATA_TYPE.int8,
    ),
  ];
  const newName = (): string => `value${graph.length}`;

  function add(operator: string, inputs: string[], ...fields: Field[]): string {
    const output = newName();
    graph.push(node(operator, inputs, output, ...fields));
    return output;
  }

  function vector(length: number, value = 0.01): string {
    const name = newName();
    graph.push(constant(name, [length], [new Float32Array(length).fill(value)]));
    return name;
  }

  /** Each matrix is the same levels from another starting place, since drawing 85 million would take seconds. */
  function matrix(K: number, N: number): string {
    const name = newName();
    const values = type === 'float' ? new Float32Array(K * N) : new Uint8Array(K * N);
    for (let at = 0; at < values.length; at++) {
      const level = levels[(at + graph.length) % levels.length];
      values[at] = type === 'float' ? level * scale : level + zeroPoint;
    }
    graph.push(constant(name, [K, N], [values], DATA_TYPE[type]));
    return name;
  }

  const multiply = (x: string, K: number, N: number): string =>
    type === 'float'
      ? add('MatMul', [x, matrix(K, N)])
      : add('DynamicQuantizeMatMul', [x, matrix(K, N), 'scale', 'zeroPoint'], FUSED);

  function attend(x: string): string {
    const parameters = [matrix(WIDTH, 3 * WIDTH), vector(3 * WIDTH)];
    const heads = attribute('num_heads', 'int', [3, HEADS]);
    if (type === 'float') return add('Attention', [x, ...parameters], heads, FUSED);
    const [step, zero] = [`${x}Step`, `${x}Zero`];
    const rounded = add('DynamicQuantizeLinear', [x], [2, step], [2, zero]);
    return add('QAttention', [rounded, ...parameters, step, 'scale', '', zero, 'zeroPoint'], heads, FUSED);
  }

  const addAndNormalise = (x: string, skipped: string): string =>
    add('SkipLayerNormalization', [x, skipped, vector(WIDTH, 1), vector(WIDTH), vector(WIDTH)], FUSED);

  let x = 'x0';
  for (let layer = 0; layer < LAYERS; layer++) {
    x = addAndNormalise(multiply(attend(x), WIDTH, WIDTH), x);
    const inner = add('BiasGelu', [multiply(x, WIDTH, INNER_WIDTH), vector(INNER_WIDTH)], FUSED);
    x = addAndNormalise(multiply(inner, INNER_WIDTH, WIDTH), x);
  }
  const top = [multiply(x, WIDTH, O), vector(O)];
  return encodeModel([...graph, node('Add', top, 'logits')], 'x0');
}

/** It takes only their number and length from a call's windows, and is spared looking up embeddings. */
export async function createBertTagger(shape: TaggerShape, type: BertWeights): Promise<Tagger> {
  const O = outputWidth(shape);
  const session = await startSession(bertModel(type, O));
  const random = seededRandom(2);
  let x = new Float32Array(0);
  return {
    async run(windows) {
      const [B, T] = [windows.length, windows[0].length / shape.slots.length];
      if (x.length !== B * T * WIDTH) x = new Float32Array(B * T * WIDTH).map(() => 2 * random() - 1);
      const logits = (await session.run({ x0: new Tensor(x, [B, T, WIDTH]) })).logits.data as Float32Array;
      if (!logits.every(Number.isFinite)) throw new Error('BERT gave a logit that is not finite.');
      return windows.map((_, index) => logits.slice(index * T * O, (index + 1) * T * O));
    },
  };
}
