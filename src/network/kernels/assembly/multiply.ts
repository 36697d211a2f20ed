// Products of 16-bit activations and 8-bit weights, summed exactly in 32 bits.
//
// A packed matrix of N outputs by K inputs is N / 16 panels, then N scales, then N biases.
// A panel holds, for each pair of inputs, its 16 outputs' two weights as 16-bit integers: four vectors, each ready
// for `dot_i16x8_s` against that pair of activations, repeated four times.

export function matrixBytes(N: usize, K: usize): usize {
  return 2 * N * K + 8 * N;
}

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

/** Stores addend + sums × scales × step for sixteen outputs. */
function finish(
  a: v128,
  b: v128,
  c: v128,
  d: v128,
  step: v128,
  scales: usize,
  addend: usize,
  out: usize,
): void {
  v128.store(out, f32x4.add(scaled(a, v128.load(scales), step), v128.load(addend)));
  v128.store(out, f32x4.add(scaled(b, v128.load(scales, 16), step), v128.load(addend, 16)), 16);
  v128.store(out, f32x4.add(scaled(c, v128.load(scales, 32), step), v128.load(addend, 32)), 32);
  v128.store(out, f32x4.add(scaled(d, v128.load(scales, 48), step), v128.load(addend, 48)), 48);
}

function scaled(sums: v128, scales: v128, step: v128): v128 {
  return f32x4.mul(f32x4.convert_i32x4_s(sums), f32x4.mul(scales, step));
}

/** out [T, N] = quantised rows [T, K] × matrix + biases. If T is odd, it reads and writes one spare row. */
export function multiplyRows(
  shorts: usize,
  steps: usize,
  T: usize,
  matrix: usize,
  N: usize,
  K: usize,
  out: usize,
): void {
  for (let n: usize = 0; n < N; n += 16) {
    const scales = matrix + 2 * N * K + 4 * n;
    const end = matrix + 2 * K * (n + 16);
    // Two rows at a time: their eight sums and their operands just fit in x86's sixteen registers.
    for (let t: usize = 0; t < T; t += 2) {
      let a0 = i32x4.splat(0),
        b0 = a0,
        c0 = a0,
        d0 = a0,
        a1 = a0,
        b1 = a0,
        c1 = a0,
        d1 = a0;
      let row0 = shorts + 2 * K * t;
      let row1 = row0 + 2 * K;
      let panel = matrix + 2 * K * n;
      do {
        const pair0 = v128.load32_splat(row0);
        const pair1 = v128.load32_splat(row1);
        let weights = v128.load(panel);
        a0 = accumulate(a0, pair0, weights);
        a1 = accumulate(a1, pair1, weights);
        weights = v128.load(panel, 16);
        b0 = accumulate(b0, pair0, weights);
        b1 = accumulate(b1, pair1, weights);
        weights = v128.load(panel, 32);
        c0 = accumulate(c0, pair0, weights);
        c1 = accumulate(c1, pair1, weights);
        weights = v128.load(panel, 48);
        d0 = accumulate(d0, pair0, weights);
        d1 = accumulate(d1, pair1, weights);
        row0 += 4;
        row1 += 4;
        panel += 64;
      } while (panel < end);
      const at = out + 4 * (N * t + n);
      finish(a0, b0, c0, d0, v128.load32_splat(steps + 4 * t), scales, scales + 4 * N, at);
      finish(a1, b1, c1, d1, v128.load32_splat(steps + 4 * t, 4), scales, scales + 4 * N, at + 4 * N);
    }
  }
}

/** Adds one quantised row [K] × matrix to outputs `from` to `to` of sums [N]. */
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
  let panel = matrix + 2 * K * from;
  for (let n = from; n < to; n += 16) {
    let a = i32x4.splat(0),
      b = a,
      c = a,
      d = a;
    let row = shorts;
    // Two pairs a turn: with one, the loop's own instructions cost a twentieth of the whole network's time.
    do {
      let pair = v128.load32_splat(row);
      a = accumulate(a, pair, v128.load(panel));
      b = accumulate(b, pair, v128.load(panel, 16));
      c = accumulate(c, pair, v128.load(panel, 32));
      d = accumulate(d, pair, v128.load(panel, 48));
      pair = v128.load32_splat(row, 4);
      a = accumulate(a, pair, v128.load(panel, 64));
      b = accumulate(b, pair, v128.load(panel, 80));
      c = accumulate(c, pair, v128.load(panel, 96));
      d = accumulate(d, pair, v128.load(panel, 112));
      panel += 128;
      row += 8;
    } while (row < shorts + 2 * K);
    finish(a, b, c, d, step, matrix + 2 * N * K + 4 * n, sums + 4 * n, sums + 4 * n);
  }
}
