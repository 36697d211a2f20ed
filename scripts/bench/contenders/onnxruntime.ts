import { env, InferenceSession, Tensor } from 'onnxruntime-web/wasm';
import { embed } from '../../../src/network/embedding.ts';
import { embeddingWidth, outputWidth, type Tagger } from '../../../src/network/tagger.ts';
import type { TaggerWeights } from '../../../src/network/weights.ts';
import { floatParameters } from './float-parameters.ts';
import { onnxModel } from './onnx-model.ts';

export function startSession(model: Uint8Array): Promise<InferenceSession> {
  env.wasm.numThreads = 1;
  return InferenceSession.create(model, { graphOptimizationLevel: 'all' });
}

/** onnxruntime-web's native GRU on one thread. The windows of a call must be of one length. */
export async function createOnnxTagger(weights: TaggerWeights): Promise<Tagger> {
  const { shape } = weights;
  const [I, O] = [embeddingWidth(shape), outputWidth(shape)];
  const session = await startSession(onnxModel(shape, floatParameters(weights)));
  return {
    async run(windows) {
      const [T, B] = [windows[0].length / shape.slots.length, windows.length];
      const x = new Float32Array(T * B * I);
      windows.forEach((ids, lane) => embed(weights, ids, x, lane * I, B * I));
      const logits = (await session.run({ x0: new Tensor(x, [T, B, I]) })).logits.data as Float32Array;
      return windows.map((_, lane) => {
        const result = new Float32Array(T * O);
        for (let t = 0; t < T; t++)
          result.set(logits.subarray((t * B + lane) * O, (t * B + lane + 1) * O), t * O);
        return result;
      });
    },
  };
}
