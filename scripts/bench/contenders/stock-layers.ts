import { tensor, tidy, transpose, type Tensor } from '@tensorflow/tfjs-core';
import { input, layers, model, type RNN, type SymbolicTensor } from '@tensorflow/tfjs-layers';
import { embed } from '../../../src/network/embedding.ts';
import { openDevice } from '../../../src/network/kernels/wasm.ts';
import { embeddingWidth, outputWidth, parameterSpecs, type Tagger } from '../../../src/network/tagger.ts';
import type { TaggerWeights } from '../../../src/network/weights.ts';
import { floatParameters } from './float-parameters.ts';

/** `tf.layers.bidirectional(gru)` on TensorFlow.js's wasm backend. The windows of a call must be of one length. */
export async function createStockTagger(weights: TaggerWeights): Promise<Tagger> {
  await openDevice();
  const { shape } = weights;
  const [I, O] = [embeddingWidth(shape), outputWidth(shape)];
  const inputs = input({ shape: [null, I] });
  let x = inputs;
  for (let layer = 0; layer < shape.layers; layer++) {
    const gru = layers.gru({
      units: shape.hidden,
      returnSequences: true,
      recurrentActivation: 'hardSigmoid',
      recurrentInitializer: 'zeros',
    });
    const states = layers
      .bidirectional({ layer: gru as RNN, mergeMode: 'concat' })
      .apply(x) as SymbolicTensor;
    x = layer > 0 ? (layers.add().apply([states, x]) as SymbolicTensor) : states;
  }
  const network = model({ inputs, outputs: layers.dense({ units: O }).apply(x) as SymbolicTensor });
  const parameters = floatParameters(weights);
  network.setWeights(
    parameterSpecs(shape)
      .filter(({ kind }) => kind !== 'table')
      .map(({ name, kind, rows, columns }) =>
        kind === 'bias' ? tensor(parameters[name]) : transpose(tensor(parameters[name], [rows, columns])),
      ),
  );
  return {
    async run(windows) {
      const [T, B] = [windows[0].length / shape.slots.length, windows.length];
      const values = new Float32Array(B * T * I);
      windows.forEach((ids, lane) => embed(weights, ids, values, lane * T * I, I));
      const logits = tidy(() =>
        (network.predictOnBatch(tensor(values, [B, T, I])) as Tensor).dataSync<'float32'>(),
      );
      return windows.map((_, lane) => logits.slice(lane * T * O, (lane + 1) * T * O));
    },
  };
}
