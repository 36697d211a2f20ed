// Every texture has a row of texels for each row of the tensor, and four neighbouring columns in each texel, so the
// shaders count columns in fours. A matrix of N outputs by K inputs is [K / 2 + 2, N]: each float holds two inputs'
// weights, as 256 times the first plus the second, and the last two rows are the scales and the biases.
import { ROLE } from '../lanes.ts';
import { levelLimit, type ActivationBits } from './device.ts';
import { ARITHMETIC, float, LEAST_RANGE, toGlsl } from './shader-arithmetic.ts';

/** The uniforms of every program. `first` is the steps taken before this stretch, and `done` those before this step. */
export const UNIFORMS = ['lanes', 'steps', 'first', 'done', 'residual'] as const;

/** One triangle that covers the viewport. */
export const VERTEX_SHADER = /* glsl */ `#version 300 es
  void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }`;

const four = (component: (index: number) => string): string =>
  `vec4(${[0, 1, 2, 3].map(component).join(', ')})`;

/** A whole fragment shader, which draws `result`. It names the textures of `inputs`, in order. */
function program(inputs: string[], code: string): string {
  return toGlsl(/* glsl */ `#version 300 es
    precision highp float;
    precision highp int;
    uniform highp sampler2D inputs[${inputs.length}];
    ${inputs.map((name, index) => `#define ${name} inputs[${index}]`).join('\n')}
    uniform int ${UNIFORMS.join(', ')};
    uniform uint ZERO;
    out vec4 result;
    #define AT(image, row, column) texelFetch(image, ivec2(column, row), 0)
    #define ROW int(gl_FragCoord.y)
    #define COLUMN int(gl_FragCoord.x)
    ${ARITHMETIC}

    // The batch's step that a direction takes after others.
    int stepAfter(int others, int backward) { return backward == 1 ? steps - 1 - others : others; }
    ${code}`);
}

/** Adds to `sum` the product of K values, `values` being the k-th four, and outputs n of `matrix`. */
const addProduct = (K: number, values: string, gain: string, worth: string): string => /* glsl */ `
  ivec4 total = ivec4(0);
  for (int k = 0; k < ${K / 4}; k++) {
    vec4 values = ${values};
    vec4 levels = ${four((i) => `levelOf(values[${i}], ${gain})`)};
    vec4 early = AT(matrix, 2 * k, n), late = AT(matrix, 2 * k + 1, n);
    vec4 w0 = floor(early * 0.00390625 + 0.5), w2 = floor(late * 0.00390625 + 0.5);
    vec4 w1 = early - 256.0 * w0, w3 = late - 256.0 * w2;
    // Four products sum to less than 2^24, so floats hold them exactly.
    total += ivec4(w0 * levels.x + w1 * levels.y + w2 * levels.z + w3 * levels.w);
  }
  vec4 scales = AT(matrix, ${K / 2}, n);
  sum = ${four((i) => `scaled(total[${i}], scales[${i}], ${worth}, sum[${i}])`)};`;

/** [rows, 4]: the gain that takes each row of x [rows, K] to levels, and what one level is worth. */
export function rangeProgram(K: number, bits: ActivationBits): string {
  const limit = float(levelLimit(K, bits));
  const code = /* glsl */ `
    void main() {
      vec4 sizes = vec4(${LEAST_RANGE});
      for (int k = 0; k < ${K / 4}; k++) sizes = max(sizes, abs(AT(activations, ROW, k)));
      float range = max(max(sizes.x, sizes.y), max(sizes.z, sizes.w));
      result = vec4(over(${limit}, range), over(range, ${limit}), 0, 0);
    }`;
  return program(['activations'], code);
}

/** x × matrix + biases, for a stretch of steps in the order of their taking. Outputs from N on are the backward direction's. */
export function denseProgram(K: number, N: number): string {
  const code = /* glsl */ `
    void main() {
      int n = COLUMN;
      int row = stepAfter(first + ROW / lanes, n / ${N / 4}) * lanes + ROW % lanes;
      vec4 range = AT(ranges, row, 0);
      vec4 sum = AT(matrix, ${K / 2 + 1}, n);
      ${addProduct(K, 'AT(activations, row, k)', 'range.x', 'range.y')}
      result = sum;
    }`;
  return program(['activations', 'ranges', 'matrix'], code);
}

/** A step's two phases share this. Their ROW is a lane, and `sums` is the dense program's result. */
const stepPrelude = (H: number): string => /* glsl */ `
  const int H = ${H / 4};

  bool continues(int backward) {
    int role = int(AT(roles, stepAfter(done, backward), ROW / 4)[ROW % 4]);
    return (role & (backward == 1 ? ${ROLE.last} : ${ROLE.first})) == 0;
  }
`;

const STEP_INPUTS = ['sums', 'matrix', 'roles', 'state'];

const addRecurrence = (H: number, bits: ActivationBits, values: string): string =>
  addProduct(H, values, float(levelLimit(H, bits)), float(1 / levelLimit(H, bits)));

/** [lanes, 4H]: z and r ⊙ h for each direction, from `state` [lanes, 2H]. */
export function gatesProgram(H: number, bits: ActivationBits): string {
  const code = /* glsl */ `
    void main() {
      int backward = COLUMN / (2 * H);
      int gate = COLUMN % (2 * H);
      int n = backward * 3 * H + gate;
      vec4 sum = AT(sums, (done - first) * lanes + ROW, n);
      vec4 h = vec4(0);
      if (continues(backward)) {
        h = AT(state, ROW, backward * H + gate % H);
        ${addRecurrence(H, bits, 'AT(state, ROW, backward * H + k)')}
      }
      result = ${four((i) => `times(hardSigmoid(sum[${i}]), gate < H ? 1.0 : h[${i}])`)};
    }`;
  return program(STEP_INPUTS, stepPrelude(H) + code);
}

/** [lanes, 2H]: the next state. */
export function stateProgram(H: number, bits: ActivationBits): string {
  const code = /* glsl */ `
    void main() {
      int backward = COLUMN / H;
      int unit = COLUMN % H;
      int n = (backward * 3 + 2) * H + unit;
      vec4 sum = AT(sums, (done - first) * lanes + ROW, n);
      ${addRecurrence(H, bits, 'AT(gates, ROW, (backward * 2 + 1) * H + k)')}
      vec4 h = continues(backward) ? AT(state, ROW, COLUMN) : vec4(0);
      vec4 z = AT(gates, ROW, backward * 2 * H + unit);
      result = ${four((i) => `nextState(h[${i}], z[${i}], sum[${i}])`)};
    }`;
  return program([...STEP_INPUTS, 'gates'], stepPrelude(H) + code);
}

/** [rows, 2H]: a layer's output, from the states in the order of their making. */
export function mergeProgram(H: number): string {
  const code = /* glsl */ `
    void main() {
      result = AT(history, stepAfter(ROW / lanes, COLUMN / ${H / 4}) * lanes + ROW % lanes, COLUMN);
      if (residual == 1) result += AT(activations, ROW, COLUMN);
    }`;
  return program(['history', 'activations'], code);
}
