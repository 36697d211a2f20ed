// The CPU kernels, in AssemblyScript. They work in TensorFlow.js's heap, so they own no memory and have no data.
// A pointer is a byte offset, and sizes go by the letters in ../../tagger.ts.
import { hardSigmoid, tanh } from './activations';
import {
  addRowProduct,
  LEVEL_BYTES,
  levelLimit,
  matrixBytes,
  multiplyRows,
  quantiseRows,
  storeLevels,
  ZERO_LEVEL,
} from './multiply';

/** Positions projected at once: enough to reuse each panel, few enough that the sums stay in the cache. */
const BLOCK: usize = 32;

/** Four units of r ⊙ h. */
function resetState(sums: usize, h: usize, H: usize): v128 {
  return f32x4.mul(hardSigmoid(v128.load(sums + 4 * H)), v128.load(h));
}

/** Updates four units of h, and adds them to `out`. */
function updateState(sums: usize, h: usize, H: usize, out: usize): v128 {
  const z = hardSigmoid(v128.load(sums));
  const c = tanh(v128.load(sums + 8 * H));
  const next = f32x4.add(c, f32x4.mul(z, f32x4.sub(v128.load(h), c)));
  v128.store(h, next);
  v128.store(out, f32x4.add(v128.load(out), next));
  return next;
}

/** One step. `sums` [3H] arrives holding x·W + b; `state` is h [H] as floats, then the same as levels. */
function step(sums: usize, recurrent: usize, state: usize, H: usize, bits: usize, out: usize): void {
  const levels = state + 4 * H;
  const gain = f32x4.splat(levelLimit(H, bits));
  const unit = f32x4.div(f32x4.splat(1), gain);
  addRowProduct(levels, unit, recurrent, 3 * H, H, 0, 2 * H, sums);
  for (let at: usize = 0; at < 4 * H; at += 32) {
    const low = resetState(sums + at, state + at, H);
    const high = resetState(sums + at + 16, state + at + 16, H);
    storeLevels(levels + (LEVEL_BYTES * at) / 4, f32x4.mul(low, gain), f32x4.mul(high, gain));
  }
  addRowProduct(levels, unit, recurrent, 3 * H, H, 2 * H, 3 * H, sums);
  for (let at: usize = 0; at < 4 * H; at += 32) {
    const low = updateState(sums + at, state + at, H, out + at);
    const high = updateState(sums + at + 16, state + at + 16, H, out + at + 16);
    storeLevels(levels + (LEVEL_BYTES * at) / 4, f32x4.mul(low, gain), f32x4.mul(high, gain));
  }
}

/** The scratch space that `biGru` and `dense` need for rows of K inputs and N outputs. */
export function scratchBytes(K: usize, N: usize): usize {
  return BLOCK * (4 * N + 2 * K + 4) + 2 * N;
}

/** Runs one direction, and adds its states to `out`, whose rows are 2H floats apart. */
function gru(
  scratch: usize,
  out: usize,
  x: usize,
  starts: usize,
  input: usize,
  recurrent: usize,
  T: usize,
  I: usize,
  H: usize,
  bits: usize,
  backward: bool,
): void {
  const sums = scratch;
  const levels = sums + BLOCK * 12 * H;
  const steps = levels + BLOCK * 2 * I;
  const state = steps + BLOCK * 4;
  for (let done: usize = 0; done < T; done += BLOCK) {
    const count = min(BLOCK, T - done);
    const first = backward ? T - done - count : done;
    quantiseRows(x + 4 * I * first, count, I, bits, levels, steps);
    multiplyRows(levels, steps, count, input, 3 * H, I, sums);
    for (let index: usize = 0; index < count; index++) {
      const row = backward ? count - 1 - index : index;
      const t = first + row;
      if (done + index == 0 || load<f32>(starts + 4 * (backward ? t + 1 : t)) > 0) {
        memory.fill(state, 0, 4 * H);
        memory.fill(state + 4 * H, ZERO_LEVEL, LEVEL_BYTES * H);
      }
      step(sums + 12 * H * row, recurrent, state, H, bits, out + 8 * H * t);
    }
  }
}

/** The `BiGru` kernel of ../device.ts on one lane, with N = 3H. `input` and `recurrent` each hold both directions. */
export function biGru(
  scratch: usize,
  out: usize,
  x: usize,
  starts: usize,
  input: usize,
  recurrent: usize,
  T: usize,
  I: usize,
  N: usize,
  bits: usize,
  residual: bool,
): void {
  const H = N / 3;
  if (residual) memory.copy(out, x, 8 * H * T);
  else memory.fill(out, 0, 8 * H * T);
  gru(scratch, out, x, starts, input, recurrent, T, I, H, bits, false);
  gru(
    scratch,
    out + 4 * H,
    x,
    starts,
    input + matrixBytes(N, I),
    recurrent + matrixBytes(N, H),
    T,
    I,
    H,
    bits,
    true,
  );
}

/** The `Dense` kernel: out [T, N] = x [T, I] × matrix + biases. */
export function dense(
  scratch: usize,
  out: usize,
  x: usize,
  matrix: usize,
  T: usize,
  I: usize,
  N: usize,
  bits: usize,
): void {
  const steps = scratch + BLOCK * 2 * I;
  for (let first: usize = 0; first < T; first += BLOCK) {
    const count = min(BLOCK, T - first);
    quantiseRows(x + 4 * I * first, count, I, bits, scratch, steps);
    multiplyRows(scratch, steps, count, matrix, N, I, out + 4 * N * first);
  }
}
