import { softmaxInPlace } from '../softmax.ts';
import {
  DIRECTIONS,
  embeddingWidth,
  gruName,
  headOffsets,
  layerInputWidth,
  outputWidth,
  tableName,
  type Direction,
  type TaggerShape,
} from '../tagger.ts';
import type { Parameters } from '../weights.ts';
import { IGNORED, type Batch } from './batch.ts';
import { matrix, transpose, type GruPass, type Kernels, type Matrix } from './kernels.ts';

/** The share of each layer's input that is zeroed, and last of the top layer's output. */
export interface Dropout {
  readonly shares: readonly number[];
  readonly seeds: readonly number[];
}

/** The loss for the class at `target`. It turns the head's probabilities into the gradient of its logits. */
function surprise(probabilities: Float32Array, target: number): number {
  const loss = -Math.log(probabilities[target] + 1e-30);
  probabilities[target] -= 1;
  return loss;
}

/** The same for the head that starts at `at`, when each of its classes is the target in part. */
function softSurprise(
  probabilities: Float32Array,
  at: number,
  classes: number,
  targets: Float32Array,
): number {
  let [loss, total] = [0, 0];
  for (let index = at; index < at + classes; index++) total += targets[index];
  for (let index = at; index < at + classes; index++) {
    loss -= targets[index] * Math.log(probabilities[index] + 1e-30);
    probabilities[index] = total * probabilities[index] - targets[index];
  }
  return loss;
}

/**
 * The network of `src/network/tagger.ts` with its gradients, over batches of N = T·B positions.
 * Input projections and weight gradients are each one product outside the time loop.
 */
export class Backprop {
  /** Each layer's input, and last the top layer's output. */
  private readonly activations: Matrix[];
  private readonly passes: Record<Direction, GruPass>[];
  private readonly logits: Matrix;
  private readonly dStates: Matrix;
  private dropout?: Dropout;

  constructor(
    private readonly kernels: Kernels,
    private readonly shape: TaggerShape,
    private readonly parameters: Parameters,
    T: number,
    B: number,
  ) {
    const [N, H] = [T * B, shape.hidden];
    const rowsOf = (width: number): Matrix => matrix(new Float32Array(N * width), N, width);
    const pass = (layer: number, direction: Direction): GruPass => ({
      T,
      B,
      H,
      reverse: direction === 'backward',
      recurrent: parameters[gruName(layer, direction, 'recurrent')],
      carries: new Float32Array(N),
      gates: new Float32Array(N * 3 * H),
      previous: new Float32Array(N * H),
      gated: new Float32Array(N * H),
    });
    this.activations = Array.from({ length: shape.layers + 1 }, (_, layer) =>
      rowsOf(layerInputWidth(shape, layer)),
    );
    this.passes = Array.from({ length: shape.layers }, (_, layer) => ({
      forward: pass(layer, 'forward'),
      backward: pass(layer, 'backward'),
    }));
    this.logits = rowsOf(outputWidth(shape));
    this.dStates = rowsOf(2 * H);
  }

  /** Logits [N, O], valid until the next call. */
  forward(batch: Batch, dropout?: Dropout): Float32Array {
    const { kernels, parameters, activations, logits } = this;
    const [N, H] = [logits.rows, this.shape.hidden];
    this.dropout = dropout;
    this.embed(batch);
    this.drop(0, activations[0]);
    this.passes.forEach((passes, layer) => {
      const [input, output] = [activations[layer], activations[layer + 1].data];
      if (layer === 0) output.fill(0);
      else output.set(input.data);
      for (const direction of DIRECTIONS) {
        const pass = passes[direction];
        const shift = pass.reverse ? batch.B : 0;
        for (let row = 0; row + shift < N; row++) pass.carries[row] = 1 - batch.starts[row + shift];
        const weights = matrix(parameters[gruName(layer, direction, 'input')], 3 * H, input.columns);
        kernels.multiply(matrix(pass.gates, N, 3 * H), input, transpose(weights), false);
        kernels.gruForward(pass, parameters[gruName(layer, direction, 'bias')], output);
      }
      this.drop(layer + 1, activations[layer + 1]);
    });
    for (let row = 0; row < N; row++) logits.data.set(parameters['output.bias'], row * logits.columns);
    const weights = matrix(parameters['output.weight'], logits.columns, 2 * H);
    kernels.multiply(logits, activations[this.shape.layers], transpose(weights), true);
    return logits.data;
  }

  /**
   * After `forward`: returns the weighted negative log-likelihood a position, and writes its gradient
   * for each matrix and bias to `gradients`, and for the embeddings to `dEmbeddings` [N, E].
   */
  backward(
    batch: Batch,
    headWeights: readonly number[],
    gradients: Parameters,
    dEmbeddings: Float32Array,
  ): number {
    const { kernels, parameters, activations, logits: dLogits, dStates } = this;
    const [N, O, H] = [dLogits.rows, dLogits.columns, this.shape.hidden];
    const loss = this.crossEntropy(batch, headWeights, gradients['output.bias']);
    const top = activations[this.shape.layers];
    kernels.multiply(matrix(gradients['output.weight'], O, 2 * H), transpose(dLogits), top, false);
    kernels.multiply(dStates, dLogits, matrix(parameters['output.weight'], O, 2 * H), false);
    this.drop(this.shape.layers, dStates);

    for (let layer = this.shape.layers - 1; layer >= 0; layer--) {
      const input = activations[layer];
      for (const direction of DIRECTIONS) {
        kernels.gruBackward(
          this.passes[layer][direction],
          gradients[gruName(layer, direction, 'bias')],
          dStates.data,
        );
      }
      // Above the first layer the residual path keeps dStates, and the input's gradient is added to it.
      const dInput = layer > 0 ? dStates : matrix(dEmbeddings, N, input.columns);
      for (const direction of DIRECTIONS) {
        const { gates, previous, gated, reverse } = this.passes[layer][direction];
        const name = gruName(layer, direction, 'input');
        const dRecurrent = gradients[gruName(layer, direction, 'recurrent')];
        const dGates = matrix(gates, N, 3 * H);
        const dUpdateAndReset = transpose(matrix(gates, N, 2 * H, 3 * H));
        const dCandidate = transpose(matrix(gates.subarray(2 * H), N, H, 3 * H));
        kernels.multiply(matrix(dRecurrent, 2 * H, H), dUpdateAndReset, matrix(previous, N, H), false);
        kernels.multiply(
          matrix(dRecurrent.subarray(2 * H * H), H, H),
          dCandidate,
          matrix(gated, N, H),
          false,
        );
        kernels.multiply(matrix(gradients[name], 3 * H, input.columns), transpose(dGates), input, false);
        kernels.multiply(
          dInput,
          dGates,
          matrix(parameters[name], 3 * H, input.columns),
          layer > 0 || reverse,
        );
      }
      this.drop(layer, dInput);
    }
    return loss;
  }

  /** The loss that `backward` would give, without its gradients. */
  loss(batch: Batch, headWeights: readonly number[]): number {
    this.forward(batch);
    return this.crossEntropy(batch, headWeights, new Float32Array(this.logits.columns));
  }

  /** Zeroes the same places in a layer's input and, on the way back, in its gradient. */
  private drop(layer: number, { data }: Matrix): void {
    if (this.dropout?.shares[layer])
      this.kernels.drop(data, this.dropout.shares[layer], this.dropout.seeds[layer]);
  }

  private embed({ inputs }: Batch): void {
    const { data, rows } = this.activations[0];
    const [S, E] = [this.shape.slots.length, embeddingWidth(this.shape)];
    let offset = 0;
    this.shape.slots.forEach((index, slot) => {
      const { name, width } = this.shape.tables[index];
      const table = this.parameters[tableName(name)];
      for (let row = 0; row < rows; row++) {
        const from = inputs[row * S + slot] * width;
        const to = row * E + offset;
        for (let column = 0; column < width; column++) data[to + column] = table[from + column];
      }
      offset += width;
    });
  }

  /** Replaces the logits with their gradient. */
  private crossEntropy(
    { targets, softTargets }: Batch,
    headWeights: readonly number[],
    dBias: Float32Array,
  ): number {
    const { data, rows: N, columns: O } = this.logits;
    const { heads } = this.shape;
    let loss = 0;
    dBias.fill(0);
    headOffsets(this.shape).forEach((offset, head) => {
      const { classes } = heads[head];
      const weight = headWeights[head] / N;
      for (let row = 0, at = offset; row < N; row++, at += O) {
        const target = targets[row * heads.length + head];
        if (!softTargets && target === IGNORED) {
          for (let index = 0; index < classes; index++) data[at + index] = 0;
          continue;
        }
        softmaxInPlace(data, at, classes);
        loss +=
          weight * (softTargets ? softSurprise(data, at, classes, softTargets) : surprise(data, at + target));
        for (let index = 0; index < classes; index++) dBias[offset + index] += data[at + index] *= weight;
      }
    });
    return loss;
  }
}
