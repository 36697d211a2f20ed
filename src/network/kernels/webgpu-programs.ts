import type { WebGPUProgram } from '@tensorflow/tfjs-backend-webgpu/dist/webgpu_program';

// TensorFlow.js declares each of `variableNames` and `result` as an array of `outputComponent` floats.

const TILE = 8;

/** result [rows, N] = x [rows, K] × matrix + biases, for the first `used` rows. A thread sums four rows by four outputs. */
export function denseProgram(rows: number, used: number, K: number, N: number): WebGPUProgram {
  return {
    shaderKey: `dense ${K} ${N}`,
    variableNames: ['x', 'matrix'],
    outputShape: [rows, N],
    outputComponent: 4,
    workgroupSize: [TILE, TILE, 1],
    dispatchLayout: { x: [1], y: [0] },
    dispatch: [Math.ceil(N / 4 / TILE), Math.ceil(used / 4 / TILE), 1],
    getUserCode: () => /* wgsl */ `
      const K = ${K / 4}u;
      const N = ${N / 4}u;

      fn main() {
        let n = globalId.x;
        let row = 4 * globalId.y;
        if (n >= N || row >= u32(uniforms.outShape.x)) { return; }
        let bias = matrix[4 * K * N + n];
        var sums = mat4x4f(bias, bias, bias, bias);
        for (var k = 0u; k < K; k++) {
          let w = 4 * k * N + n;
          let a = row * K + k;
          sums += mat4x4f(matrix[w], matrix[w + N], matrix[w + 2 * N], matrix[w + 3 * N])
            * mat4x4f(x[a], x[a + K], x[a + 2 * K], x[a + 3 * K]);
        }
        for (var i = 0u; i < 4; i++) { result[(row + i) * N + n] = sums[i]; }
      }`,
  };
}

/**
 * Every step of a layer in one dispatch: a workgroup for each lane and direction, a thread for each unit.
 * `sums` [rows, 6H] is x·W + b. The threads share h through workgroup memory, and meet twice a step.
 */
export function recurrenceProgram(rows: number, lanes: number, H: number, residual: boolean): WebGPUProgram {
  return {
    shaderKey: `recurrence ${H} ${residual}`,
    variableNames: ['sums', 'recurrent', 'starts', ...(residual ? ['x'] : [])],
    uniforms: 'steps: u32,',
    outputShape: [rows, 2 * H],
    workgroupSize: [H, 1, 1],
    dispatchLayout: { x: [1], y: [0] },
    dispatch: [2, lanes, 1],
    getUserCode: () => /* wgsl */ `
      const H = ${H}u;
      var<workgroup> state: array<f32, H>;
      var<workgroup> resetState: array<f32, H>;

      fn hardSigmoid(value: f32) -> f32 { return saturate(0.2 * value + 0.5); }

      fn main() {
        let unit = localId.x;
        let backward = workgroupId.x;
        let lanes = numWorkgroups.y;
        let column = backward * 3 * H + unit;
        var h = 0.0;
        for (var done = 0u; done < uniforms.steps; done++) {
          let row = select(done, uniforms.steps - 1 - done, backward == 1) * lanes + workgroupId.y;
          if (done > 0 && starts[row + backward * lanes] > 0) { h = 0; }
          state[unit] = h;
          workgroupBarrier();

          let at = row * 6 * H + column;
          var z = sums[at];
          var r = sums[at + H];
          for (var k = 0u; k < H; k++) {
            z += state[k] * recurrent[k * 6 * H + column];
            r += state[k] * recurrent[k * 6 * H + column + H];
          }
          resetState[unit] = hardSigmoid(r) * h;
          workgroupBarrier();

          var c = sums[at + 2 * H];
          for (var k = 0u; k < H; k++) { c += resetState[k] * recurrent[k * 6 * H + column + 2 * H]; }
          // Some drivers' tanh overflows to NaN.
          h = mix(tanh(clamp(c, -10, 10)), h, hardSigmoid(z));
          let to = (2 * row + backward) * H + unit;
          result[to] = h${residual ? ' + x[to]' : ''};
        }
      }`,
  };
}
