import {
  blend,
  drop,
  matrix,
  transpose,
  type GruPass,
  type Kernels,
  type Matrix,
} from '../../../src/network/fitting/kernels.ts';

const hardSigmoid = (value: number): number => Math.min(1, Math.max(0, 0.2 * value + 0.5));
const hardSigmoidSlope = (gate: number): number => (gate > 0 && gate < 1 ? 0.2 : 0);

function multiply(c: Matrix, a: Matrix, b: Matrix, add: boolean): void {
  const [aRow, aColumn] = a.transposed ? [1, a.stride] : [a.stride, 1];
  const [bRow, bColumn] = b.transposed ? [1, b.stride] : [b.stride, 1];
  for (let i = 0; i < c.rows; i++) {
    for (let j = 0; j < c.columns; j++) {
      let sum = add ? c.data[i * c.stride + j] : 0;
      for (let k = 0; k < a.columns; k++)
        sum += a.data[i * aRow + k * aColumn] * b.data[k * bRow + j * bColumn];
      c.data[i * c.stride + j] = sum;
    }
  }
}

/** The arrays of one position of one lane. */
function viewsAt(pass: GruPass, step: number, lane: number) {
  const { T, B, H, reverse } = pass;
  const row = (reverse ? T - 1 - step : step) * B + lane;
  const [z, r, c] = [0, 1, 2].map((gate) => pass.gates.subarray((3 * row + gate) * H));
  const [previous, gated] = [pass.previous, pass.gated].map((array) => array.subarray(row * H));
  return { z, r, c, previous, gated, carry: pass.carries[row], outputAt: (2 * row + Number(reverse)) * H };
}

function recurrentWeights({ recurrent, H }: GruPass): [gates: Matrix, candidate: Matrix] {
  return [matrix(recurrent, 2 * H, H), matrix(recurrent.subarray(2 * H * H), H, H)];
}

function gruForward(pass: GruPass, bias: Float32Array, output: Float32Array): void {
  const { T, B, H } = pass;
  const [gateWeights, candidateWeights] = recurrentWeights(pass).map(transpose);
  for (let lane = 0; lane < B; lane++) {
    const state = new Float32Array(H);
    for (let step = 0; step < T; step++) {
      const { z, r, c, previous, gated, carry, outputAt } = viewsAt(pass, step, lane);
      for (let j = 0; j < H; j++) previous[j] = state[j] * carry;
      multiply(matrix(z, 1, 2 * H), matrix(previous, 1, H), gateWeights, true);
      for (let j = 0; j < H; j++) {
        z[j] = hardSigmoid(z[j] + bias[j]);
        r[j] = hardSigmoid(r[j] + bias[H + j]);
        gated[j] = r[j] * previous[j];
      }
      multiply(matrix(c, 1, H), matrix(gated, 1, H), candidateWeights, true);
      for (let j = 0; j < H; j++) {
        c[j] = Math.tanh(c[j] + bias[2 * H + j]);
        output[outputAt + j] += state[j] = z[j] * previous[j] + (1 - z[j]) * c[j];
      }
    }
  }
}

function gruBackward(pass: GruPass, dBias: Float32Array, dOutput: Float32Array): void {
  const { T, B, H } = pass;
  const [gateWeights, candidateWeights] = recurrentWeights(pass);
  dBias.fill(0);
  for (let lane = 0; lane < B; lane++) {
    const dState = new Float32Array(H);
    const dGated = new Float32Array(H);
    for (let step = T - 1; step >= 0; step--) {
      const { z, r, c, previous, carry, outputAt } = viewsAt(pass, step, lane);
      for (let j = 0; j < H; j++) {
        const dH = dState[j] + dOutput[outputAt + j];
        const update = z[j];
        dState[j] = dH * update;
        dBias[j] += z[j] = dH * (previous[j] - c[j]) * hardSigmoidSlope(update);
        dBias[2 * H + j] += c[j] = dH * (1 - update) * (1 - c[j] * c[j]);
      }
      multiply(matrix(dGated, 1, H), matrix(c, 1, H), candidateWeights, false);
      for (let j = 0; j < H; j++) {
        dState[j] += dGated[j] * r[j];
        dBias[H + j] += r[j] = dGated[j] * previous[j] * hardSigmoidSlope(r[j]);
      }
      multiply(matrix(dState, 1, H), matrix(z, 1, 2 * H), gateWeights, true);
      for (let j = 0; j < H; j++) dState[j] *= carry;
    }
  }
}

/** The kernels in plain TypeScript: far slower than the native ones, but they need no compiler. */
export const portableKernels: Kernels = {
  multiply,
  blend,
  drop,
  gruForward,
  gruBackward,
};
