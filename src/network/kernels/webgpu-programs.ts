// Weights and levels are signed bytes, sixteen inputs to a vec4u. A matrix of N outputs by K inputs is [K / 16 + 1, N]
// of those, so that neighbouring threads read neighbours. Its last row holds each output's scale and bias.
import { ROLE } from '../lanes.ts';
import { levelLimit, type ActivationBits } from './device.ts';
import { ARITHMETIC, float, LEAST_RANGE } from './shader-arithmetic.ts';
import { MOST_THREADS, planesOf, TILE } from './webgpu-layout.ts';

/** The uniforms of every program, in order. A dispatch covers `count` steps, after the `first` that its direction has taken. */
export const UNIFORMS = ['lanes', 'steps', 'first', 'count', 'I', 'N', 'limit', 'residual', 'zero'] as const;

const each = (count: number, line: (index: number) => string, separator = '\n'): string =>
  Array.from({ length: count }, (_, index) => line(index)).join(separator);

/** Floats hold such sums exactly too, and a GPU multiplies them faster than it does whole integers. */
const FLOAT_DOT = /* wgsl */ `
  fn bytesOf(word: u32) -> vec4f { return vec4f((vec4i(i32(word)) << vec4u(24, 16, 8, 0)) >> vec4u(24)); }
  fn dot16(a: vec4u, b: vec4u) -> i32 { return i32(${each(4, (i) => `dot(bytesOf(a[${i}]), bytesOf(b[${i}]))`, ' + ')}); }`;

const PACKED_DOT = /* wgsl */ `
  fn dot16(a: vec4u, b: vec4u) -> i32 { return ${each(4, (i) => `dot4I8Packed(a[${i}], b[${i}])`, ' + ')}; }`;

/** A whole shader. Its buffers are bound in the order given, after the uniforms. */
function program(inputs: Record<string, string>, outputs: Record<string, string>, code: string): string {
  const hasPackedDot = navigator.gpu.wgslLanguageFeatures?.has('packed_4x8_integer_dot_product');
  const buffers = Object.entries({ ...inputs, ...outputs }).map(
    ([name, type], index) =>
      `@group(0) @binding(${index + 1}) var<storage, ${name in outputs ? 'read_write' : 'read'}> ${name}: array<${type}>;`,
  );
  return /* wgsl */ `
    struct Call { ${UNIFORMS.map((name) => `${name}: u32`).join(', ')} }
    @group(0) @binding(0) var<uniform> call: Call;
    ${buffers.join('\n')}
    ${ARITHMETIC.replace('ZERO', 'call.zero')}
    ${hasPackedDot ? PACKED_DOT : FLOAT_DOT}

    // A level is its byte in plane 0, plus 256 times its byte in plane 1.
    fn byteOf(level: i32, plane: u32) -> u32 { return u32(select(level, (level + 128) >> 8, plane == 1)) & 255; }

    // The batch's row at which this dispatch's rows begin.
    fn firstRow(backward: u32) -> u32 {
      return select(call.first, call.steps - call.first - call.count, backward == 1) * call.lanes;
    }
    ${code}`;
}

/** Sixteen weights times sixteen levels, whose bytes in each plane are `bytes(plane)`. */
const product = (bits: ActivationBits, weights: string, bytes: (plane: number) => string): string =>
  each(planesOf(bits), (plane) => `${256 ** plane} * dot16(${weights}, ${bytes(plane)})`, ' + ');

/** Rounds x [rows, I] to `levels` [rows, planes, I], and gives each row's `worths` of one level. A workgroup takes a row. */
export function quantiseProgram(bits: ActivationBits): string {
  const code = /* wgsl */ `
    const PLANES = ${planesOf(bits)}u;
    const THREADS = 64u;
    var<workgroup> largest: atomic<u32>;

    @compute @workgroup_size(THREADS)
    fn main(@builtin(local_invocation_index) thread: u32, @builtin(workgroup_id) group: vec3u) {
      let K = call.I / 4;
      let row = group.x;
      var sizes = vec4f(${LEAST_RANGE});
      for (var k = thread; k < K; k += THREADS) { sizes = max(sizes, abs(x[row * K + k])); }
      // Positive floats are in the same order as their bits.
      atomicMax(&largest, bitcast<u32>(max(max(sizes.x, sizes.y), max(sizes.z, sizes.w))));
      workgroupBarrier();
      let range = bitcast<f32>(atomicLoad(&largest));
      let limit = f32(call.limit);
      if (thread == 0) { worths[row] = over(range, limit); }
      let gain = over(limit, range);
      for (var k = thread; k < K; k += THREADS) {
        let four = x[row * K + k];
        for (var plane = 0u; plane < PLANES; plane++) {
          levels[(row * PLANES + plane) * K + k] = ${each(4, (i) => `(byteOf(levelOf(four[${i}], gain), plane) << ${8 * i})`, ' | ')};
        }
      }
    }`;
  return program({ x: 'vec4f' }, { levels: 'u32', worths: 'f32' }, code);
}

/**
 * result [count × lanes, parts × N] = quantised rows × each matrix + biases, the second matrix taking the backward
 * direction's rows. A thread sums four rows by four outputs, from 64 inputs at a time in workgroup memory.
 */
export function denseProgram(bits: ActivationBits): string {
  const planes = planesOf(bits);
  const code = /* wgsl */ `
    const TILE = ${TILE}u;
    var<workgroup> rowTile: array<array<vec4u, 4 * TILE>, ${planes}>;
    var<workgroup> weightTile: array<vec4u, 4 * TILE>;

    @compute @workgroup_size(16, 16)
    fn main(
      @builtin(local_invocation_id) place: vec3u,
      @builtin(local_invocation_index) thread: u32,
      @builtin(workgroup_id) group: vec3u,
      @builtin(num_workgroups) groups: vec3u,
    ) {
      let K = call.I / 16;
      let N = call.N;
      let rows = call.count * call.lanes;
      let start = firstRow(group.z);
      let weights = group.z * (K + 1) * N;
      let fetchedRow = start + min(group.y * TILE + thread / 4, rows - 1);
      let fetchedOutput = min(group.x * TILE + thread % TILE, N - 1);
      let top = group.y * TILE + 4 * place.y;
      ${each(4, (r) => `var sums${r} = vec4i();`)}
      for (var k = 0u; k < K; k += 4) {
        ${each(planes, (p) => `rowTile[${p}][thread] = levels[(fetchedRow * ${planes} + ${p}) * K + min(k + thread % 4, K - 1)];`)}
        weightTile[thread] = matrix[weights + min(k + thread / TILE, K - 1) * N + fetchedOutput];
        workgroupBarrier();
        for (var j = 0u; j < min(4, K - k) && top < rows; j++) {
          ${each(4, (c) => `let w${c} = weightTile[j * TILE + ${16 * c} + place.x];`)}
          ${each(4, (r) => each(planes, (p) => `let x${r}_${p} = rowTile[${p}][(4 * place.y + ${r}) * 4 + j];`))}
          ${each(4, (r) => `sums${r} += vec4i(${each(4, (c) => product(bits, `w${c}`, (p) => `x${r}_${p}`), ', ')});`)}
        }
        workgroupBarrier();
      }
      let sums = array(${each(4, (r) => `sums${r}`, ', ')});
      for (var c = 0u; c < 4; c++) {
        let n = group.x * TILE + 16 * c + place.x;
        if (n >= N) { break; }
        let affine = bitcast<vec4f>(matrix[weights + K * N + n]);
        for (var row = top; row < min(top + 4, rows); row++) {
          result[(row * groups.z + group.z) * N + n] = scaled(sums[row - top][c], affine.x, worths[start + row], affine.y);
        }
      }
    }`;
  return program({ levels: 'vec4u', worths: 'f32', matrix: 'vec4u' }, { result: 'f32' }, code);
}

/**
 * A stretch of a layer's steps. A workgroup takes `L` lanes of one direction through them all, so it reads each weight
 * once for those lanes. A thread keeps a few units of h, and the threads share its levels through workgroup memory.
 * `sums` is the dense program's result, and `carried` [lanes, 2H] holds h between stretches.
 */
export function recurrenceProgram(H: number, L: number, bits: ActivationBits): string {
  const planes = planesOf(bits);
  const units = Math.ceil(H / MOST_THREADS);
  const threads = Math.ceil(H / units);
  const limit = levelLimit(H, bits);
  // With one lane there is little arithmetic to hide the wait for weights, so more are asked for at once.
  const ahead = (L === 1 ? [4, 2, 1] : [2, 1]).find((count) => (H / 16) % count === 0) as number;
  /** Writes a line for each unit and lane of this thread. Their variables end in `id`. */
  const eachCell = (line: (id: string, u: number, l: number) => string): string =>
    each(units, (u) => each(L, (l) => line(`${u}_${l}`, u, l)));
  const [Z, R, C] = [0, 1, 2];

  /** Adds values × the recurrent weights to each of the gates' sums. */
  function addProducts(values: (id: string) => string, gates: number[]): string {
    const eachGate = (line: (gate: number) => string): string => gates.map(line).join('\n');
    return /* wgsl */ `{
      ${eachCell((id, u, l) => `offer(${values(id)}, unit${u}, ${l});`)}
      gather(thread);
      ${eachGate((g) => eachCell((id) => `var sum${g}_${id} = 0;`))}
      for (var k = 0u; k < K; k += ${ahead}) {
        ${each(ahead, (j) => eachGate((g) => each(units, (u) => `let w${j}_${g}_${u} = recurrent[weights + (k + ${j}) * 3 * H + ${g} * H + unit${u}];`)))}
        ${each(ahead, (j) => each(L * planes, (row) => `let x${j}_${row} = levels[${row} * K + k + ${j}];`))}
        ${each(ahead, (j) => eachGate((g) => eachCell((id, u, l) => `sum${g}_${id} += ${product(bits, `w${j}_${g}_${u}`, (p) => `x${j}_${l * planes + p}`)};`)))}
      }
      ${eachGate((g) => eachCell((id, u) => `gate${g}_${id} = scaled(sum${g}_${id}, scale${g}_${u}, ${float(1 / limit)}, gate${g}_${id});`))}
    }`;
  }

  const code = /* wgsl */ `
    const H = ${H}u;
    const K = H / 16;
    const PLANES = ${planes}u;
    const THREADS = ${threads}u;
    const VECTORS = ${L} * PLANES * K;
    // Four threads write to each word, which takes atomics. Those cannot be read four at a time, so they are copied.
    var<workgroup> offered: array<atomic<u32>, 4 * VECTORS>;
    var<workgroup> levels: array<vec4u, VECTORS>;

    fn offer(value: f32, unit: u32, lane: u32) {
      let level = levelOf(value, ${float(limit)});
      for (var plane = 0u; plane < PLANES; plane++) {
        atomicOr(&offered[((lane * PLANES + plane) * H + unit) / 4], byteOf(level, plane) << (8 * (unit % 4)));
      }
    }

    fn gather(thread: u32) {
      workgroupBarrier();
      for (var at = thread; at < VECTORS; at += THREADS) {
        levels[at] = vec4u(${each(4, (i) => `atomicExchange(&offered[4 * at + ${i}], 0)`, ', ')});
      }
      workgroupBarrier();
    }

    @compute @workgroup_size(THREADS)
    fn main(@builtin(local_invocation_index) thread: u32, @builtin(workgroup_id) group: vec3u) {
      let backward = group.y;
      let weights = backward * (K + 1) * 3 * H;
      let opening = select(${ROLE.first}, ${ROLE.last}, backward == 1);
      // A spare unit or lane repeats the last one's work.
      ${each(units, (u) => `let unit${u} = min(thread + ${u} * THREADS, H - 1);`)}
      ${each(L, (l) => `let lane${l} = min(group.x * ${L} + ${l}, call.lanes - 1);`)}
      ${each(3, (g) => each(units, (u) => `let scale${g}_${u} = bitcast<f32>(recurrent[weights + (3 * K + ${g}) * H + unit${u}].x);`))}
      ${eachCell((id, u, l) => `let cell${id} = (2 * lane${l} + backward) * H + unit${u}; var h${id} = carried[cell${id}];`)}
      for (var done = 0u; done < call.count; done++) {
        let inStretch = select(done, call.count - 1 - done, backward == 1) * call.lanes;
        let inBatch = firstRow(backward) + inStretch;
        ${eachCell((id, _, l) => `if ((roles[inBatch + lane${l}] & opening) != 0) { h${id} = 0; }`)}
        ${each(3, (g) => eachCell((id, u, l) => `var gate${g}_${id} = sums[((2 * (inStretch + lane${l}) + backward) * 3 + ${g}) * H + unit${u}];`))}
        ${eachCell((id) => `var below${id} = 0.0; if (call.residual == 1) { below${id} = x[2 * H * inBatch + cell${id}]; }`)}
        ${addProducts((id) => `h${id}`, [Z, R])}
        ${addProducts((id) => `times(hardSigmoid(gate${R}_${id}), h${id})`, [C])}
        ${eachCell((id) => `h${id} = nextState(h${id}, hardSigmoid(gate${Z}_${id}), gate${C}_${id});`)}
        ${eachCell((id) => `result[2 * H * inBatch + cell${id}] = plus(below${id}, h${id});`)}
      }
      ${eachCell((id) => `carried[cell${id}] = h${id};`)}
    }`;
  return program(
    { sums: 'f32', recurrent: 'vec4u', roles: 'i32', x: 'f32' },
    { carried: 'f32', result: 'f32' },
    code,
  );
}
