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

/** Where a packed matrix keeps its scales, which its biases follow. */
export function scalesOf(matrix: usize, N: usize, K: usize): usize {
  return matrix + LEVEL_BYTES * N * K;
}

/** Lays out sixteen rows of K 8-bit weights as the panel for outputs `n` onwards, with their starting sums. */
export function packPanel(rows: usize, matrix: usize, N: usize, K: usize, n: usize): void {
  for (let row: usize = 0; row < 16; row++, rows += K) {
    let to = matrix + LEVEL_BYTES * K * n + 4 * row;
    let sums = i32x4.splat(0);
    for (let k: usize = 0; k < K; k += 8, to += 128 * LEVEL_BYTES) {
      const shorts = v128.load8x8_s(rows + k);
      sums = i32x4.add(sums, i32x4.extadd_pairwise_i16x8_s(shorts));
      if (ASC_FEATURE_RELAXED_SIMD) {
        store<u32>(to, load<u32>(rows + k));
        store<u32>(to, load<u32>(rows + k, 4), 64);
      } else {
        store<u32>(to, i32x4.extract_lane(shorts, 0));
        store<u32>(to, i32x4.extract_lane(shorts, 1), 64);
        store<u32>(to, i32x4.extract_lane(shorts, 2), 128);
        store<u32>(to, i32x4.extract_lane(shorts, 3), 192);
      }
    }
    sums = i32x4.add(sums, v128.shuffle<i32>(sums, sums, 2, 3, 0, 1));
    const sum = i32x4.extract_lane(sums, 0) + i32x4.extract_lane(sums, 1);
    store<i32>(scalesOf(matrix, N, K) + 8 * N + 4 * (n + row), -(<i32>ZERO_LEVEL) * sum);
  }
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

/** Rounds each row of x [T, K] to levels from −limit to limit, and stores what one step of that row is worth. */
export function quantiseRows(x: usize, T: usize, K: usize, limit: f32, levels: usize, steps: usize): void {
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

/** Stores addend + sums × scales × step for eight outputs. */
function finish(low: v128, high: v128, step: usize, scales: usize, addend: usize, out: usize): void {
  const worth = v128.load32_splat(step);
  v128.store(out, f32x4.add(scaled(low, v128.load(scales), worth), v128.load(addend)));
  v128.store(out, f32x4.add(scaled(high, v128.load(scales, 16), worth), v128.load(addend, 16)), 16);
}

function scaled(sums: v128, scales: v128, step: v128): v128 {
  return f32x4.mul(f32x4.convert_i32x4_s(sums), f32x4.mul(scales, step));
}

/** Rows in sixes, half a panel at a time. For the relaxed build only: twelve sums hide its instruction's delay. */
function multiplySixes(
  levels: usize,
  steps: usize,
  T: usize,
  matrix: usize,
  N: usize,
  K: usize,
  from: usize,
  to: usize,
  accumulates: bool,
  out: usize,
): void {
  for (let n = from; n < to; n += 8) {
    const scales = scalesOf(matrix, N, K) + 4 * n;
    for (let t: usize = 0; t < T; t += 6) {
      let a0 = v128.load(scales + 8 * N),
        b0 = v128.load(scales + 8 * N, 16),
        a1 = a0,
        b1 = b0,
        a2 = a0,
        b2 = b0,
        a3 = a0,
        b3 = b0,
        a4 = a0,
        b4 = b0,
        a5 = a0,
        b5 = b0;
      let row = levels + K * t;
      let panel = matrix + K * (n & ~15) + 4 * (n & 15);
      const end = row + K;
      do {
        const low = v128.load(panel);
        const high = v128.load(panel, 16);
        let group = v128.load32_splat(row);
        a0 = accumulate(a0, group, low);
        b0 = accumulate(b0, group, high);
        group = v128.load32_splat(row + K);
        a1 = accumulate(a1, group, low);
        b1 = accumulate(b1, group, high);
        group = v128.load32_splat(row + 2 * K);
        a2 = accumulate(a2, group, low);
        b2 = accumulate(b2, group, high);
        group = v128.load32_splat(row + 3 * K);
        a3 = accumulate(a3, group, low);
        b3 = accumulate(b3, group, high);
        group = v128.load32_splat(row + 4 * K);
        a4 = accumulate(a4, group, low);
        b4 = accumulate(b4, group, high);
        group = v128.load32_splat(row + 5 * K);
        a5 = accumulate(a5, group, low);
        b5 = accumulate(b5, group, high);
        row += 4;
        panel += 64;
      } while (row < end);
      const at = out + 4 * (N * t + n);
      const addend = accumulates ? at : scales + 4 * N;
      const stride: usize = accumulates ? 4 * N : 0;
      finish(a0, b0, steps + 4 * t, scales, addend, at);
      finish(a1, b1, steps + 4 * (t + 1), scales, addend + stride, at + 4 * N);
      finish(a2, b2, steps + 4 * (t + 2), scales, addend + 2 * stride, at + 8 * N);
      finish(a3, b3, steps + 4 * (t + 3), scales, addend + 3 * stride, at + 12 * N);
      finish(a4, b4, steps + 4 * (t + 4), scales, addend + 4 * stride, at + 16 * N);
      finish(a5, b5, steps + 4 * (t + 5), scales, addend + 5 * stride, at + 20 * N);
    }
  }
}

/** Rows in twos. Their eight sums and their operands just fit in x86's sixteen registers. */
function multiplyTwos(
  levels: usize,
  steps: usize,
  T: usize,
  matrix: usize,
  N: usize,
  K: usize,
  from: usize,
  to: usize,
  accumulates: bool,
  out: usize,
): void {
  for (let n = from; n < to; n += 16) {
    const scales = scalesOf(matrix, N, K) + 4 * n;
    for (let t: usize = 0; t < T; t += 2) {
      let row0 = levels + LEVEL_BYTES * K * t;
      let panel = matrix + LEVEL_BYTES * K * n;
      let a0 = v128.load(scales + 8 * N),
        b0 = v128.load(scales + 8 * N, 16),
        c0 = v128.load(scales + 8 * N, 32),
        d0 = v128.load(scales + 8 * N, 48),
        a1 = a0,
        b1 = b0,
        c1 = c0,
        d1 = d0;
      let row1 = row0 + LEVEL_BYTES * K;
      const end = panel + 16 * LEVEL_BYTES * K;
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
      const addend = accumulates ? at : scales + 4 * N;
      const stride: usize = accumulates ? 4 * N : 0;
      finish(a0, b0, steps + 4 * t, scales, addend, at);
      finish(c0, d0, steps + 4 * t, scales + 32, addend + 32, at + 32);
      finish(a1, b1, steps + 4 * t + 4, scales, addend + stride, at + 4 * N);
      finish(c1, d1, steps + 4 * t + 4, scales + 32, addend + stride + 32, at + 4 * N + 32);
    }
  }
}

function multiplyOne(
  levels: usize,
  steps: usize,
  matrix: usize,
  N: usize,
  K: usize,
  from: usize,
  to: usize,
  accumulates: bool,
  out: usize,
): void {
  let panel = matrix + LEVEL_BYTES * K * from;
  for (let n = from; n < to; n += 16) {
    const scales = scalesOf(matrix, N, K) + 4 * n;
    let row = levels;
    let a0 = v128.load(scales + 8 * N),
      b0 = v128.load(scales + 8 * N, 16),
      c0 = v128.load(scales + 8 * N, 32),
      d0 = v128.load(scales + 8 * N, 48),
      a1 = i32x4.splat(0),
      b1 = a1,
      c1 = a1,
      d1 = a1;
    const end = row + LEVEL_BYTES * K;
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
    } while (row < end);
    const at = out + 4 * n;
    const addend = accumulates ? at : scales + 4 * N;
    finish(i32x4.add(a0, a1), i32x4.add(b0, b1), steps, scales, addend, at);
    finish(i32x4.add(c0, c1), i32x4.add(d0, d1), steps, scales + 32, addend + 32, at + 32);
  }
}

/**
 * Outputs `from` to `to` of out [T, N] = quantised rows [T, K] × matrix, plus the biases or, if it `accumulates`,
 * plus what `out` held. The sums are exact, so a row's result is the same whichever way it is taken.
 */
export function multiplyRows(
  levels: usize,
  steps: usize,
  T: usize,
  matrix: usize,
  N: usize,
  K: usize,
  from: usize,
  to: usize,
  accumulates: bool,
  out: usize,
): void {
  const sixes: usize = ASC_FEATURE_RELAXED_SIMD ? T - (T % 6) : 0;
  const even = T & ~1;
  const row = LEVEL_BYTES * K;
  if (sixes > 0) multiplySixes(levels, steps, sixes, matrix, N, K, from, to, accumulates, out);
  if (even > sixes)
    multiplyTwos(
      levels + row * sixes,
      steps + 4 * sixes,
      even - sixes,
      matrix,
      N,
      K,
      from,
      to,
      accumulates,
      out + 4 * N * sixes,
    );
  if (T > even)
    multiplyOne(
      levels + row * even,
      steps + 4 * even,
      matrix,
      N,
      K,
      from,
      to,
      accumulates,
      out + 4 * N * even,
    );
}
