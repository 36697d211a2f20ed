// Products of 16-bit activations and 8-bit weights, summed exactly in 32 bits.
//
// A packed matrix of N outputs by K inputs (see ../wasm-packing.ts) is N / 8 panels, then N scales, then N biases.
// A panel holds, for each pair of inputs, its 8 outputs' two weights as 16-bit integers: two vectors, each ready
// for `dot_i16x8_s` against that pair of activations, repeated four times.

/** The largest activation for which a sum of K products cannot overflow. */
export function activationLimit(K: usize): f32 {
  return <f32>min<usize>(32767, 0x7fffffff / (128 * K) - 1);
}

/** Rounds eight floats to 16-bit integers. Adding 1.5 × 2²³ leaves the integer in the low bits. */
export function roundToShorts(low: v128, high: v128): v128 {
  const magic = f32x4.splat(12582912);
  return i16x8.narrow_i32x4_s(
    i32x4.sub(f32x4.add(low, magic), magic),
    i32x4.sub(f32x4.add(high, magic), magic),
  );
}

/** Rounds each row of x [T, K] to the full 16-bit range, and stores what one step of that row is worth. */
export function quantiseRows(x: usize, T: usize, K: usize, shorts: usize, steps: usize): void {
  const limit = activationLimit(K);
  for (let t: usize = 0; t < T; t++, x += 4 * K, shorts += 2 * K) {
    let largest = f32x4.splat(1e-20);
    for (let k: usize = 0; k < K; k += 4) largest = f32x4.pmax(largest, f32x4.abs(v128.load(x + 4 * k)));
    largest = f32x4.pmax(largest, v128.shuffle<f32>(largest, largest, 2, 3, 0, 1));
    largest = f32x4.pmax(largest, v128.shuffle<f32>(largest, largest, 1, 0, 3, 2));
    store<f32>(steps + 4 * t, f32x4.extract_lane(largest, 0) / limit);
    const gain = f32x4.div(f32x4.splat(limit), largest);
    for (let k: usize = 0; k < K; k += 8) {
      const low = f32x4.mul(v128.load(x + 4 * k), gain);
      v128.store(shorts + 2 * k, roundToShorts(low, f32x4.mul(v128.load(x + 4 * k, 16), gain)));
    }
  }
}

function accumulate(sum: v128, activations: v128, weights: v128): v128 {
  return i32x4.add(sum, i32x4.dot_i16x8_s(activations, weights));
}

/** Stores addend + sums × scales × step for a panel's eight outputs. */
function finish(low: v128, high: v128, step: v128, scales: usize, addend: usize, out: usize): void {
  low = f32x4.mul(f32x4.convert_i32x4_s(low), f32x4.mul(v128.load(scales), step));
  high = f32x4.mul(f32x4.convert_i32x4_s(high), f32x4.mul(v128.load(scales, 16), step));
  v128.store(out, f32x4.add(low, v128.load(addend)));
  v128.store(out, f32x4.add(high, v128.load(addend, 16)), 16);
}

/** Four rows times one panel. Its eight sums and their operands fit in x86's sixteen registers. */
function multiplyTile(
  a: usize,
  steps: usize,
  panel: usize,
  scales: usize,
  N: usize,
  K: usize,
  out: usize,
): void {
  let low0 = i32x4.splat(0),
    high0 = low0,
    low1 = low0,
    high1 = low0;
  let low2 = low0,
    high2 = low0,
    low3 = low0,
    high3 = low0;
  const end = panel + 16 * K;
  do {
    const low = v128.load(panel);
    const high = v128.load(panel, 16);
    let pair = v128.load32_splat(a);
    low0 = accumulate(low0, pair, low);
    high0 = accumulate(high0, pair, high);
    pair = v128.load32_splat(a + 2 * K);
    low1 = accumulate(low1, pair, low);
    high1 = accumulate(high1, pair, high);
    pair = v128.load32_splat(a + 4 * K);
    low2 = accumulate(low2, pair, low);
    high2 = accumulate(high2, pair, high);
    pair = v128.load32_splat(a + 6 * K);
    low3 = accumulate(low3, pair, low);
    high3 = accumulate(high3, pair, high);
    a += 4;
    panel += 32;
  } while (panel < end);
  const biases = scales + 4 * N;
  finish(low0, high0, v128.load32_splat(steps), scales, biases, out);
  finish(low1, high1, v128.load32_splat(steps, 4), scales, biases, out + 4 * N);
  finish(low2, high2, v128.load32_splat(steps, 8), scales, biases, out + 8 * N);
  finish(low3, high3, v128.load32_splat(steps, 12), scales, biases, out + 12 * N);
}

/** out [T, N] = quantised rows [T, K] × matrix + biases. It reads and writes up to three spare rows past T. */
export function multiplyRows(
  shorts: usize,
  steps: usize,
  T: usize,
  matrix: usize,
  N: usize,
  K: usize,
  out: usize,
): void {
  const scales = matrix + 2 * N * K;
  for (let n: usize = 0; n < N; n += 8) {
    for (let t: usize = 0; t < T; t += 4) {
      multiplyTile(
        shorts + 2 * K * t,
        steps + 4 * t,
        matrix + 2 * K * n,
        scales + 4 * n,
        N,
        K,
        out + 4 * (N * t + n),
      );
    }
  }
}

/** Adds one quantised row [K] × matrix to outputs `from` to `to` of sums [N], sixteen at a time. */
export function addRowProduct(
  shorts: usize,
  step: v128,
  matrix: usize,
  N: usize,
  K: usize,
  from: usize,
  to: usize,
  sums: usize,
): void {
  for (let n = from; n < to; n += 16) {
    let low0 = i32x4.splat(0),
      high0 = low0,
      low1 = low0,
      high1 = low0;
    let panel = matrix + 2 * K * n;
    let a = shorts;
    do {
      const pair = v128.load32_splat(a);
      low0 = accumulate(low0, pair, v128.load(panel));
      high0 = accumulate(high0, pair, v128.load(panel, 16));
      low1 = accumulate(low1, pair, v128.load(panel + 16 * K));
      high1 = accumulate(high1, pair, v128.load(panel + 16 * K, 16));
      panel += 32;
      a += 4;
    } while (a < shorts + 2 * K);
    const scales = matrix + 2 * N * K + 4 * n;
    finish(low0, high0, step, scales, sums + 4 * n, sums + 4 * n);
    finish(low1, high1, step, scales + 32, sums + 4 * n + 32, sums + 4 * n + 32);
  }
}
