// The CPU kernels, in AssemblyScript. They work in TensorFlow.js's heap, so they own no memory and have no data.
// ../shader-arithmetic.ts repeats each floating-point step of theirs for a GPU, so change the two together.
// A pointer is a byte offset, and sizes go by the letters in ../../tagger.ts.
import { hardSigmoid, tanh } from './activations';
import { LEVEL_BYTES, matrixBytes, multiplyRows, quantiseRows, storeLevels, ZERO_LEVEL } from './multiply';

export { matrixBytes, packPanel, scalesOf } from './multiply';

/** Positions projected at once: enough to reuse each panel, few enough that the sums stay in the cache. */
const BLOCK: usize = 48;

/** The bits of a row's role: see ../../lanes.ts. */
const TEXT = 1;
const FIRST = 2;
const LAST = 4;

/** Four units of r ⊙ h. */
function resetState(sums: usize, h: usize, H: usize): v128 {
  return f32x4.mul(hardSigmoid(v128.load(sums + 4 * H)), v128.load(h));
}

/** Updates four units of h, and adds them to `out`. */
function updateState(sums: usize, h: usize, H: usize, out: usize): void {
  const z = hardSigmoid(v128.load(sums));
  const c = tanh(v128.load(sums + 8 * H));
  const next = f32x4.add(c, f32x4.mul(z, f32x4.sub(v128.load(h), c)));
  v128.store(h, next);
  v128.store(out, f32x4.add(v128.load(out), next));
}

/** One step of `lanes` lanes. `sums` [lanes, 3H] arrives holding x·W + b, and `levels` [lanes, H] holding h, rounded. */
function step(
  sums: usize,
  recurrent: usize,
  h: usize,
  levels: usize,
  steps: usize,
  lanes: usize,
  H: usize,
  limit: f32,
  out: usize,
): void {
  const gain = f32x4.splat(limit);
  multiplyRows(levels, steps, lanes, recurrent, 3 * H, H, 0, 2 * H, true, sums);
  for (let lane: usize = 0; lane < lanes; lane++) {
    const gates = sums + 8 * H * lane;
    for (let at: usize = 4 * H * lane; at < 4 * H * (lane + 1); at += 32) {
      const low = resetState(gates + at, h + at, H);
      const high = resetState(gates + at + 16, h + at + 16, H);
      storeLevels(levels + (LEVEL_BYTES * at) / 4, f32x4.mul(low, gain), f32x4.mul(high, gain));
    }
  }
  multiplyRows(levels, steps, lanes, recurrent, 3 * H, H, 2 * H, 3 * H, true, sums);
  for (let lane: usize = 0; lane < lanes; lane++) {
    const gates = sums + 8 * H * lane;
    const states = out + 4 * H * lane;
    for (let at: usize = 4 * H * lane; at < 4 * H * (lane + 1); at += 16)
      updateState(gates + at, h + at, H, states + at);
  }
  for (let at: usize = 0; at < 4 * H * lanes; at += 32) {
    const low = f32x4.mul(v128.load(h + at), gain);
    storeLevels(levels + (LEVEL_BYTES * at) / 4, low, f32x4.mul(v128.load(h + at, 16), gain));
  }
}

/** The scratch space that `biGru` and `dense` need for rows of K inputs and N outputs, in up to `BLOCK` lanes. */
export function scratchBytes(K: usize, N: usize, lanes: usize): usize {
  return BLOCK * (4 * N + 2 * K + 8) + 2 * N * lanes;
}

/** How many lanes have text at a step. They are the first, since the lanes are in order of length. */
function busyLanes(roles: usize, t: usize, lanes: usize): usize {
  let count: usize = 0;
  while (count < lanes && load<i32>(roles + 4 * (t * lanes + count)) & TEXT) count++;
  return count;
}

/** Runs one direction, and adds its states to `out`, whose rows are 2H floats apart. Padding is skipped. */
function gru(
  scratch: usize,
  out: usize,
  x: usize,
  roles: usize,
  input: usize,
  recurrent: usize,
  T: usize,
  lanes: usize,
  I: usize,
  H: usize,
  inputLimit: f32,
  stateLimit: f32,
  backward: bool,
): void {
  const sums = scratch;
  const levels = sums + BLOCK * 12 * H;
  const steps = levels + BLOCK * 2 * I;
  const stateSteps = steps + BLOCK * 4;
  const h = stateSteps + BLOCK * 4;
  const stateLevels = h + 4 * H * lanes;
  for (let lane: usize = 0; lane < lanes; lane++) store<f32>(stateSteps + 4 * lane, 1 / stateLimit);
  for (let done: usize = 0; done < T;) {
    let rows: usize = 0;
    let end = done;
    for (; end < T; end++) {
      const t = backward ? T - 1 - end : end;
      const busy = busyLanes(roles, t, lanes);
      if (rows + busy > BLOCK) break;
      quantiseRows(
        x + 4 * I * lanes * t,
        busy,
        I,
        inputLimit,
        levels + LEVEL_BYTES * I * rows,
        steps + 4 * rows,
      );
      rows += busy;
    }
    multiplyRows(levels, steps, rows, input, 3 * H, I, 0, 3 * H, false, sums);
    for (let row: usize = 0; done < end; done++) {
      const t = backward ? T - 1 - done : done;
      const busy = busyLanes(roles, t, lanes);
      for (let lane: usize = 0; lane < busy; lane++) {
        if (!(load<i32>(roles + 4 * (t * lanes + lane)) & (backward ? LAST : FIRST))) continue;
        memory.fill(h + 4 * H * lane, 0, 4 * H);
        memory.fill(stateLevels + LEVEL_BYTES * H * lane, ZERO_LEVEL, LEVEL_BYTES * H);
      }
      step(
        sums + 12 * H * row,
        recurrent,
        h,
        stateLevels,
        stateSteps,
        busy,
        H,
        stateLimit,
        out + 8 * H * lanes * t,
      );
      row += busy;
    }
  }
}

/** The `BiGru` kernel of ../device.ts, with N = 3H. `input` and `recurrent` each hold both directions. */
export function biGru(
  scratch: usize,
  out: usize,
  x: usize,
  roles: usize,
  input: usize,
  recurrent: usize,
  T: usize,
  lanes: usize,
  I: usize,
  N: usize,
  inputLimit: f32,
  stateLimit: f32,
  residual: bool,
): void {
  const H = N / 3;
  if (residual) memory.copy(out, x, 8 * H * T * lanes);
  else memory.fill(out, 0, 8 * H * T * lanes);
  gru(scratch, out, x, roles, input, recurrent, T, lanes, I, H, inputLimit, stateLimit, false);
  input += matrixBytes(N, I);
  recurrent += matrixBytes(N, H);
  gru(scratch, out + 4 * H, x, roles, input, recurrent, T, lanes, I, H, inputLimit, stateLimit, true);
}

/** The `Dense` kernel: out [rows, N] = x [rows, I] × matrix + biases. */
export function dense(
  scratch: usize,
  out: usize,
  x: usize,
  matrix: usize,
  T: usize,
  lanes: usize,
  I: usize,
  N: usize,
  limit: f32,
): void {
  const steps = scratch + BLOCK * 2 * I;
  for (let first: usize = 0; first < T * lanes; first += BLOCK) {
    const count = min(BLOCK, T * lanes - first);
    quantiseRows(x + 4 * I * first, count, I, limit, scratch, steps);
    multiplyRows(scratch, steps, count, matrix, N, I, 0, N, false, out + 4 * N * first);
  }
}
