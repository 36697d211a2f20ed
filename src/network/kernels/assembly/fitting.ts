// The kernels of ../../fitting/kernels.ts, in floats. ../../fitting/wasm-kernels.ts lays out their memory.
// A pointer is a byte offset, a stride counts bytes, and sizes go by the letters in ../../tagger.ts.
import { hardSigmoid, tanh } from './activations';

/** A product is made in tiles of this many rows and columns, whose eight sums and operands fit x86's registers. */
const ROWS: usize = 4;
const COLUMNS: usize = 8;

/** Copies `count` lines of K numbers into panels [K, width], filling out the last panel with zeros. */
function pack(
  to: usize,
  from: usize,
  count: usize,
  K: usize,
  lineStride: usize,
  step: usize,
  width: usize,
): void {
  for (let first: usize = 0; first < count; first += width, to += 4 * K * width) {
    const lines = min(width, count - first);
    if (lines < width) memory.fill(to, 0, 4 * K * width);
    if (lines == width && lineStride == 4) {
      for (let k: usize = 0; k < K; k++) {
        for (let at: usize = 0; at < 4 * width; at += 16)
          v128.store(to + 4 * width * k + at, v128.load(from + 4 * first + step * k + at));
      }
      continue;
    }
    for (let line: usize = 0; line < lines; line++) {
      let source = from + lineStride * (first + line);
      for (let at = to + 4 * line; at < to + 4 * K * width; at += 4 * width, source += step)
        store<u32>(at, load<u32>(source));
    }
  }
}

function multiplyAdd(sum: v128, a: v128, b: v128): v128 {
  return f32x4.add(sum, f32x4.mul(a, b));
}

function addTo(at: usize, value: v128): void {
  v128.store(at, f32x4.add(v128.load(at), value));
}

function addRow(at: usize, low: v128, high: v128): void {
  addTo(at, low);
  addTo(at + 16, high);
}

/** c [M, N] += a × b, both packed. It writes whole tiles across, so c's rows must have room for them. */
function addProduct(c: usize, stride: usize, a: usize, b: usize, M: usize, N: usize, K: usize): void {
  for (let n: usize = 0; n < N; n += COLUMNS) {
    const end = b + 4 * K * (n + COLUMNS);
    for (let m: usize = 0; m < M; m += ROWS) {
      let low0 = f32x4.splat(0),
        high0 = low0,
        low1 = low0,
        high1 = low0,
        low2 = low0,
        high2 = low0,
        low3 = low0,
        high3 = low0;
      let left = a + 4 * K * m;
      let right = b + 4 * K * n;
      do {
        const low = v128.load(right);
        const high = v128.load(right, 16);
        let factor = v128.load32_splat(left);
        low0 = multiplyAdd(low0, factor, low);
        high0 = multiplyAdd(high0, factor, high);
        factor = v128.load32_splat(left, 4);
        low1 = multiplyAdd(low1, factor, low);
        high1 = multiplyAdd(high1, factor, high);
        factor = v128.load32_splat(left, 8);
        low2 = multiplyAdd(low2, factor, low);
        high2 = multiplyAdd(high2, factor, high);
        factor = v128.load32_splat(left, 12);
        low3 = multiplyAdd(low3, factor, low);
        high3 = multiplyAdd(high3, factor, high);
        left += 4 * ROWS;
        right += 4 * COLUMNS;
      } while (right < end);
      const at = c + stride * m + 4 * n;
      addRow(at, low0, high0);
      if (m + 1 < M) addRow(at + stride, low1, high1);
      if (m + 2 < M) addRow(at + 2 * stride, low2, high2);
      if (m + 3 < M) addRow(at + 3 * stride, low3, high3);
    }
  }
}

/** c [M, N] += a [M, K] × b [K, N]. Each operand comes with its strides along the result and along K. */
export function multiply(
  scratch: usize,
  c: usize,
  stride: usize,
  a: usize,
  aStride: usize,
  aStep: usize,
  b: usize,
  bStride: usize,
  bStep: usize,
  M: usize,
  N: usize,
  K: usize,
): void {
  const right = scratch + 4 * K * (M + ROWS);
  pack(scratch, a, M, K, aStride, aStep, ROWS);
  pack(right, b, N, K, bStride, bStep, COLUMNS);
  addProduct(c, stride, scratch, right, M, N, K);
}

/** c [B, N] += a [B, K] × packed weights, for one step of all lanes. `left` is room to pack `a` in. */
function addStep(
  left: usize,
  c: usize,
  stride: usize,
  a: usize,
  aStride: usize,
  weights: usize,
  B: usize,
  N: usize,
  K: usize,
): void {
  pack(left, a, B, K, aStride, 4, ROWS);
  addProduct(c, stride, left, weights, B, N, K);
}

/** `output` points at this direction's half of the first row. */
export function gruForward(
  scratch: usize,
  recurrent: usize,
  carries: usize,
  gates: usize,
  previous: usize,
  gated: usize,
  bias: usize,
  output: usize,
  T: usize,
  B: usize,
  H: usize,
  reverse: bool,
): void {
  const line = 4 * H;
  const state = scratch + 3 * H * line;
  const left = state + B * line;
  pack(scratch, recurrent, 3 * H, H, line, 4, COLUMNS);
  memory.fill(state, 0, B * line);
  for (let step: usize = 0; step < T; step++) {
    const row = (reverse ? T - 1 - step : step) * B;
    const sums = gates + 3 * line * row;
    const before = previous + line * row;
    for (let lane: usize = 0; lane < B; lane++) {
      if (load<f32>(carries + 4 * (row + lane)) > 0)
        memory.copy(before + line * lane, state + line * lane, line);
      else memory.fill(before + line * lane, 0, line);
      for (let at: usize = 0; at < 3 * line; at += 16)
        addTo(sums + 3 * line * lane + at, v128.load(bias + at));
    }
    addStep(left, sums, 3 * line, before, line, scratch, B, 2 * H, H);
    for (let lane: usize = 0; lane < B; lane++) {
      for (let at = line * lane, z = sums + 3 * at; at < line * (lane + 1); at += 16, z += 16) {
        const reset = hardSigmoid(v128.load(z + line));
        v128.store(z, hardSigmoid(v128.load(z)));
        v128.store(z + line, reset);
        v128.store(gated + line * row + at, f32x4.mul(reset, v128.load(before + at)));
      }
    }
    addStep(left, sums + 2 * line, 3 * line, gated + line * row, line, scratch + 2 * H * line, B, H, H);
    for (let lane: usize = 0; lane < B; lane++) {
      for (let at = line * lane, z = sums + 3 * at; at < line * (lane + 1); at += 16, z += 16) {
        const candidate = tanh(v128.load(z + 2 * line));
        const next = multiplyAdd(candidate, v128.load(z), f32x4.sub(v128.load(before + at), candidate));
        v128.store(z + 2 * line, candidate);
        v128.store(state + at, next);
        addTo(output + line * (2 * row + lane) + at, next);
      }
    }
  }
}

/** `gradient` times the hard sigmoid's slope where it gave `gate`. */
function throughGate(gradient: v128, gate: v128): v128 {
  const isSloped = v128.and(f32x4.gt(gate, f32x4.splat(0)), f32x4.lt(gate, f32x4.splat(1)));
  return v128.and(f32x4.mul(gradient, f32x4.splat(0.2)), isSloped);
}

/** `dOutput` points at this direction's half of the first row. */
export function gruBackward(
  scratch: usize,
  recurrent: usize,
  carries: usize,
  gates: usize,
  previous: usize,
  dBias: usize,
  dOutput: usize,
  T: usize,
  B: usize,
  H: usize,
  reverse: bool,
): void {
  const line = 4 * H;
  const one = f32x4.splat(1);
  const candidateWeights = scratch + 2 * H * line;
  const dState = scratch + 3 * H * line;
  const dGated = dState + B * line;
  const left = dGated + B * line;
  pack(scratch, recurrent, H, 2 * H, 4, line, COLUMNS);
  pack(candidateWeights, recurrent + 2 * H * line, H, H, 4, line, COLUMNS);
  memory.fill(dState, 0, B * line);
  memory.fill(dBias, 0, 3 * line);
  for (let step: usize = 0; step < T; step++) {
    const row = (reverse ? step : T - 1 - step) * B;
    const sums = gates + 3 * line * row;
    const before = previous + line * row;
    for (let lane: usize = 0; lane < B; lane++) {
      for (let at = line * lane, z = sums + 3 * at; at < line * (lane + 1); at += 16, z += 16) {
        const dH = f32x4.add(v128.load(dState + at), v128.load(dOutput + line * (2 * row + lane) + at));
        const update = v128.load(z);
        const candidate = v128.load(z + 2 * line);
        const slope = f32x4.sub(one, f32x4.mul(candidate, candidate));
        v128.store(dState + at, f32x4.mul(dH, update));
        v128.store(z, throughGate(f32x4.mul(dH, f32x4.sub(v128.load(before + at), candidate)), update));
        v128.store(z + 2 * line, f32x4.mul(f32x4.mul(dH, f32x4.sub(one, update)), slope));
      }
    }
    memory.fill(dGated, 0, B * line);
    addStep(left, dGated, line, sums + 2 * line, 3 * line, candidateWeights, B, H, H);
    for (let lane: usize = 0; lane < B; lane++) {
      for (let at = line * lane, r = sums + 3 * at + line; at < line * (lane + 1); at += 16, r += 16) {
        const reset = v128.load(r);
        addTo(dState + at, f32x4.mul(v128.load(dGated + at), reset));
        v128.store(r, throughGate(f32x4.mul(v128.load(dGated + at), v128.load(before + at)), reset));
      }
    }
    addStep(left, dState, line, sums, 3 * line, scratch, B, H, 2 * H);
    for (let lane: usize = 0; lane < B; lane++) {
      if (load<f32>(carries + 4 * (row + lane)) == 0) memory.fill(dState + line * lane, 0, line);
      for (let at: usize = 0; at < 3 * line; at += 16)
        addTo(dBias + at, v128.load(sums + 3 * line * lane + at));
    }
  }
}
