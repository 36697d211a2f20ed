import type { GPGPUProgram } from '@tensorflow/tfjs-backend-webgl/dist/gpgpu_math';

// Every texture has a row of texels for each row of the tensor, and four neighbouring columns in each texel.
// So the shaders count columns in fours, and need none of TensorFlow.js's coordinate arithmetic.

/** TensorFlow.js keeps a 2 × 2 block in a texel, so this is the shape that gets such a texture from it. */
export const texelShape = (rows: number, columns: number): [number, number] => [2 * rows, columns / 2];

const PRELUDE = /* glsl */ `
  #define AT(image, row, column) texelFetch(image, ivec2(column, row), 0)
  #define WEIGHTS(image, k, n) mat4(AT(image, 4 * k, n), AT(image, 4 * k + 1, n), AT(image, 4 * k + 2, n), AT(image, 4 * k + 3, n))
  #define ROW int(gl_FragCoord.y)
  #define COLUMN int(gl_FragCoord.x)
`;

/** A program is run with the values of its `uniforms`, which are integers. */
function program(
  variableNames: string[],
  uniforms: string[],
  rows: number,
  columns: number,
  code: string,
): GPGPUProgram {
  return {
    variableNames,
    customUniforms: uniforms.map((name) => ({ name, type: 'int' })),
    outputShape: texelShape(rows, columns),
    packedInputs: true,
    packedOutput: true,
    userCode: PRELUDE + code,
  };
}

export function zerosProgram(rows: number, columns: number): GPGPUProgram {
  return program([], [], rows, columns, 'void main() { setOutput(vec4(0)); }');
}

/** [rows, N] = x [rows, K] × matrix + biases, for the first `used` rows. */
export function denseProgram(rows: number, K: number, N: number): GPGPUProgram {
  const code = /* glsl */ `
    void main() {
      vec4 sum = AT(matrix, ${K}, COLUMN);
      if (ROW < used) {
        for (int k = 0; k < ${K / 4}; k++) sum += WEIGHTS(matrix, k, COLUMN) * AT(x, ROW, k);
      }
      setOutput(sum);
    }`;
  return program(['x', 'matrix'], ['used'], rows, N, code);
}

/** A step's two phases share this. Their ROW is a lane, and `sums` [rows, 6H] is x·W + b. */
const stepPrelude = (lanes: number, H: number): string => /* glsl */ `
  const int H = ${H / 4};

  int batchRow(int backward) {
    return (backward == 1 ? steps - 1 - done : done) * ${lanes} + ROW;
  }

  bool continues(int backward) {
    if (done == 0) return false;
    int row = batchRow(backward) + backward * ${lanes};
    return dot(AT(starts, row / 4, 0), vec4(equal(ivec4(row % 4), ivec4(0, 1, 2, 3)))) == 0.0;
  }
`;

const STEP_INPUTS = ['sums', 'recurrent', 'starts', 'state'];
const STEP_UNIFORMS = ['done', 'steps'];

/** [lanes, 4H]: z and r ⊙ h for each direction, from `state` [lanes, 2H]. */
export function gatesProgram(lanes: number, H: number): GPGPUProgram {
  const code = /* glsl */ `
    void main() {
      int backward = COLUMN / (2 * H);
      int gate = COLUMN % (2 * H);
      int n = backward * 3 * H + gate;
      vec4 sum = AT(sums, batchRow(backward), n);
      vec4 h = vec4(0);
      if (continues(backward)) {
        h = AT(state, ROW, backward * H + gate % H);
        for (int k = 0; k < H; k++) sum += WEIGHTS(recurrent, k, n) * AT(state, ROW, backward * H + k);
      }
      setOutput(clamp(0.2 * sum + 0.5, 0.0, 1.0) * (gate < H ? vec4(1) : h));
    }`;
  return program(STEP_INPUTS, STEP_UNIFORMS, lanes, 4 * H, stepPrelude(lanes, H) + code);
}

/** [lanes, 2H]: the next state. */
export function stateProgram(lanes: number, H: number): GPGPUProgram {
  const code = /* glsl */ `
    void main() {
      int backward = COLUMN / H;
      int unit = COLUMN % H;
      int n = (backward * 3 + 2) * H + unit;
      vec4 sum = AT(sums, batchRow(backward), n);
      for (int k = 0; k < H; k++) sum += WEIGHTS(recurrent, k, n) * AT(gates, ROW, (backward * 2 + 1) * H + k);
      vec4 h = continues(backward) ? AT(state, ROW, COLUMN) : vec4(0);
      // Some drivers' tanh overflows to NaN.
      setOutput(mix(tanh(clamp(sum, -10.0, 10.0)), h, AT(gates, ROW, backward * 2 * H + unit)));
    }`;
  return program([...STEP_INPUTS, 'gates'], STEP_UNIFORMS, lanes, 2 * H, stepPrelude(lanes, H) + code);
}

/** [rows, 2H]: a layer's output, from the states in the order of their making. */
export function mergeProgram(rows: number, lanes: number, H: number, residual: boolean): GPGPUProgram {
  const code = /* glsl */ `
    void main() {
      int t = ROW / ${lanes};
      int done = COLUMN < ${H / 4} ? t : max(steps - 1 - t, 0);
      setOutput(AT(history, done * ${lanes} + ROW % ${lanes}, COLUMN)${residual ? ' + AT(x, ROW, COLUMN)' : ''});
    }`;
  return program(['history', 'x'], ['steps'], rows, 2 * H, code);
}
