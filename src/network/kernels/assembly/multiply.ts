// Products of rounded activations ("levels") and 8-bit weights, summed exactly in 32 bits.
//
// It is compiled twice. Ordinarily levels and weights take two bytes each, for `dot_i16x8_s`. With relaxed SIMD they take
// one, for a dot product that does twice as much. That needs levels of 7 unsigned bits, so each is stored with 64 added,
// and each sum starts from minus 64 times its weights. The sums are then the very same.
//
// A packed matrix of N outputs by K inputs is N / 16 panels, then N scales, N biases and N starting sums. A panel
// holds, for each four bytes of levels, its 16 outputs' weights for them: four vectors.

export const LEVEL_BYTES: usize = ASC_FEATURE_RELAXED_SIMD ? 1 : 2;
/** Each byte of a level that stands for zero. */
export const ZERO_LEVEL: u8 = ASC_FEATURE_RELAXED_SIMD ? 64 : 0;

export function matrixBytes(N: usize, K: usize): usize {
  return LEVEL_BYTES * N * K + 12 * N;
}

/** The largest level that fits in `bits`, and for which a sum of K products cannot overflow. */
export function levelLimit(K: usize, bits: usize): f32 {
  return <f32>min<usize>((1 << (bits - 1)) - 1, 0x7fffffff / (128 * K) - 1);
}

/** Rounds eight floats to levels. Adding 1.5 × 2²³ leaves the integer in the low bits. */
export function storeLevels(at: usize, low: v128, high: v128): void {
  const magic = f32x4.splat(12582912);
  const shorts = i16x8.narrow_i32x4_s(
    i32x4.sub(f32x4.add(low, magic), magic),
    i32x4.sub(f32x4.add(high, magic), magic),
  );
  if (ASC_FEATURE_RELAXED_SIMD)
    v128.store64_lane(at, i8x16.add(i8x16.narrow_i16x8_s(shorts, shorts), i8x16.splat(ZERO_LEVEL)), 0);
  else v128.store(at, shorts);
}

/** Rounds each row of x [T, K] to the full range of levels, and stores what one step of that row is worth. */
export function quantiseRows(x: usize, T: usize, K: usize, bits: usize, levels: usize, steps: usize): void {
  const limit = levelLimit(K, bits);
  for (let t: usize = 0; t < T; t++, x += 4 * K, levels += LEVEL_BYTES * K) {
    let largest = f32x4.splat(1e-20);
    for (let k: usize = 0; k < K; k += 4) largest = f32x4.pmax(largest, f32x4.abs(v128.load(x + 4 * k)));
    largest = f32x4.pmax(largest, v128.shuffle<f32>(largest, largest, 2, 3, 0, 1));
    largest = f32x4.pmax(largest, v128.shuffle<f32>(largest, largest, 1, 0, 3, 2));
    store<f32>(steps + 4 * t, f32x4.extract_lane(largest, 0) / limit);
    const gain = f32x4.div(f32x4.splat(limit), largest);
    for (let k: usize = 0; k < K; k += 8) {
      const low = f32x4.mul(v128.load(x + 4 * k), gain);
      storeLevels(levels + LEVEL_BYTES * k, low, f32x4.mul(v128.load(x + 4 * k, 16), gain));
    }
  }
}

function accumulate(sum: v128, levels: v128, weights: v128): v128 {
  if (ASC_FEATURE_RELAXED_SIMD) return i32x4.relaxed_dot_i8x16_i7x16_add_s(weights, levels, sum);
  return i32x4.add(sum, i32x4.dot_i16x8_s(levels, weights));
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
  levels: usize,
  steps: usize,
  T: usize,
  matrix: usize,
  N: usize,
  K: usize,
  out: usize,
): void {
  for (let n: usize = 0; n < N; n += 16) {
    const scales = matrix + LEVEL_BYTES * N * K + 4 * n;
    const end = matrix + LEVEL_BYTES * K * (n + 16);
    // Two rows at a time: their eight sums and their operands just fit in x86's sixteen registers.
    for (let t: usize = 0; t < T; t += 2) {
      let a0 = v128.load(scales + 8 * N),
        b0 = v128.load(scales + 8 * N, 16),
        c0 = v128.load(scales + 8 * N, 32),
        d0 = v128.load(scales + 8 * N, 48),
        a1 = a0,
        b1 = b0,
        c1 = c0,
        d1 = d0;
      let row0 = levels + LEVEL_BYTES * K * t;
      let row1 = row0 + LEVEL_BYTES * K;
      let panel = matrix + LEVEL_BYTES * K * n;
      do {
        const group0 = v128.load32_splat(row0);
        const group1 = v128.load32_splat(row1);
        let weights = v128.load(panel);
        a0 = accumulate(a0, group0, weights);
        a1 = accumulate(a1, group1, weights);
        weights = v128.load(panel, 16);
        b0 = accumulate(b0, group0, weights);
        b1 = accumulate(b1, group1, weights);
        weights = v128.load(panel, 32);
        c0 = accumulate(c0, group0, weights);
        c1 = accumulate(c1, group1, weights);
        weights = v128.load(panel, 48);
        d0 = accumulate(d0, group0, weights);
        d1 = accumulate(d1, group1, weights);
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
  levels: usize,
  step: v128,
  matrix: usize,
  N: usize,
  K: usize,
  from: usize,
  to: usize,
  sums: usize,
): void {
  let panel = matrix + LEVEL_BYTES * K * from;
  for (let n = from; n < to; n += 16) {
    const scales = matrix + LEVEL_BYTES * N * K + 4 * n;
    let a0 = v128.load(scales + 8 * N),
      b0 = v128.load(scales + 8 * N, 16),
      c0 = v128.load(scales + 8 * N, 32),
      d0 = v128.load(scales + 8 * N, 48),
      a1 = i32x4.splat(0),
      b1 = a1,
      c1 = a1,
      d1 = a1;
    let row = levels;
    // Two groups a turn. The relaxed instruction is slow to give its sum, so there each group has sums of its own.
    // In the other build, eight sums would not leave enough registers for the products.
    do {
      let group = v128.load32_splat(row);
      a0 = accumulate(a0, group, v128.load(panel));
      b0 = accumulate(b0, group, v128.load(panel, 16));
      c0 = accumulate(c0, group, v128.load(panel, 32));
      d0 = accumulate(d0, group, v128.load(panel, 48));
      group = v128.load32_splat(row, 4);
      if (ASC_FEATURE_RELAXED_SIMD) {
        a1 = accumulate(a1, group, v128.load(panel, 64));
        b1 = accumulate(b1, group, v128.load(panel, 80));
        c1 = accumulate(c1, group, v128.load(panel, 96));
        d1 = accumulate(d1, group, v128.load(panel, 112));
      } else {
        a0 = accumulate(a0, group, v128.load(panel, 64));
        b0 = accumulate(b0, group, v128.load(panel, 80));
        c0 = accumulate(c0, group, v128.load(panel, 96));
        d0 = accumulate(d0, group, v128.load(panel, 112));
      }
      panel += 128;
      row += 8;
    } while (row < levels + LEVEL_BYTES * K);
    const at = sums + 4 * n;
    finish(i32x4.add(a0, a1), i32x4.add(b0, b1), i32x4.add(c0, c1), i32x4.add(d0, d1), step, scales, at, at);
  }
}
