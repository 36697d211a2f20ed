// TensorFlow.js keeps the tensors and their textures. The drawing is done here, since its own programs always fill a
// whole texture, and are compiled for each size. This is not the package's entry, which would bring in all the stock kernels.
import { MathBackendWebGL } from '@tensorflow/tfjs-backend-webgl/dist/backend_webgl';
import { setWebGLContext } from '@tensorflow/tfjs-backend-webgl/dist/canvas_util';
import { GPGPUContext } from '@tensorflow/tfjs-backend-webgl/dist/gpgpu_context';
import {
  engine,
  env,
  registerBackend,
  removeBackend,
  type Tensor,
  type TensorInfo,
} from '@tensorflow/tfjs-core';
import { resizeRows } from '../rows.ts';
import { MAX_WINDOW } from '../tagger.ts';
import {
  LONGEST_STRETCH,
  onBackend,
  padWidth,
  registerKernels,
  type Affine,
  type Device,
  type Extent,
} from './device.ts';
import {
  denseProgram,
  gatesProgram,
  mergeProgram,
  rangeProgram,
  stateProgram,
  UNIFORMS,
  VERTEX_SHADER,
} from './webgl-programs.ts';

const MOST_LANES = 32;
/** The most multiply-adds in one draw: hundredths of a second on a weak GPU, whose driver may reset it after two. */
const DRAW_WORK = 2 ** 30;

type Uniforms = Partial<Record<(typeof UNIFORMS)[number], number>>;

/** The matrices side by side, in the layout that webgl-programs.ts describes. */
function packMatrices(parts: readonly Affine[]): { packed: Float32Array; N: number } {
  const width = padWidth(parts[0].matrix.rows);
  const pairs = padWidth(parts[0].matrix.columns) / 2;
  const N = parts.length * width;
  const packed = new Float32Array((pairs + 2) * N);
  parts.forEach(({ matrix: { rows, columns, values, scales }, bias = [] }, part) => {
    for (let n = 0; n < rows; n++) {
      for (let k = 0; k < columns; k++)
        packed[(k >> 1) * N + part * width + n] += values[n * columns + k] * (k & 1 ? 1 : 256);
    }
    packed.set(scales, pairs * N + part * width);
    packed.set(bias, (pairs + 1) * N + part * width);
  });
  return { packed, N };
}

/** Links a fragment shader, and returns a function that makes it current with the given uniforms. */
function compile(gl: WebGL2RenderingContext, source: string, inputs: number): (values: Uniforms) => void {
  const program = gl.createProgram();
  for (const [type, code] of [
    [gl.VERTEX_SHADER, VERTEX_SHADER],
    [gl.FRAGMENT_SHADER, source],
  ] as const) {
    const shader = gl.createShader(type);
    if (!shader) throw new Error('The WebGL context was lost.');
    gl.shaderSource(shader, code);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS))
    throw new Error(`A shader did not compile. ${gl.getProgramInfoLog(program)}`);
  gl.useProgram(program);
  gl.uniform1iv(gl.getUniformLocation(program, 'inputs'), [...Array(inputs).keys()]);
  const locations = UNIFORMS.map((name) => gl.getUniformLocation(program, name));
  return (values) => {
    gl.useProgram(program);
    UNIFORMS.forEach((name, index) => locations[index] && gl.uniform1i(locations[index], values[name] ?? 0));
  };
}

function openContext(): WebGL2RenderingContext {
  const gl = new OffscreenCanvas(1, 1).getContext('webgl2', {
    antialias: false,
    depth: false,
    powerPreference: 'high-performance',
  });
  if (!gl) throw new Error('There is no WebGL 2.');
  // Left to itself, TensorFlow.js wants a document in Safari.
  setWebGLContext(2, gl);
  if (!env().getBool('WEBGL_RENDER_FLOAT32_ENABLED')) throw new Error('This GPU renders only 16-bit floats.');
  return gl;
}

export async function openDevice(): Promise<Device> {
  const gl = openContext();
  const backend = new MathBackendWebGL(new GPGPUContext(gl));
  registerBackend('webgl', () => backend);
  const mostRows = Math.min(env().getNumber('WEBGL_MAX_TEXTURE_SIZE'), MOST_LANES * MAX_WINDOW);
  const programs = new Map<string, (values: Uniforms) => void>();
  const framebuffer = gl.createFramebuffer();

  /** A spent texture is reused only for its exact size, so those of a batch come in few heights. */
  function heightFor(rows: number): number {
    let height = mostRows;
    while (height / 4 >= Math.max(rows, MOST_LANES)) height /= 4;
    return height;
  }

  function allocate(rows: number, columns: number, height = heightFor(rows)): TensorInfo {
    const made = backend.makeTensorInfo([rows, columns], 'float32');
    // TensorFlow.js counts a texel as two rows by two columns.
    Object.assign(backend.texData.get(made.dataId), { isPacked: true, texShape: [2 * height, columns / 2] });
    return made;
  }

  const free = (...spent: TensorInfo[]): void => spent.forEach(({ dataId }) => backend.disposeData(dataId));
  const textureOf = ({ dataId }: TensorInfo): WebGLTexture => backend.getTexture(dataId);

  function upload(values: Float32Array, columns: number, height?: number): Tensor {
    const rows = values.length / columns;
    const made = allocate(rows, columns, height);
    gl.bindTexture(gl.TEXTURE_2D, textureOf(made));
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, columns / 4, rows, gl.RGBA, gl.FLOAT, values);
    return engine().makeTensorFromTensorInfo(made, backend);
  }

  function attach(target: TensorInfo): void {
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, textureOf(target), 0);
  }

  /** Draws the first `rows` of `target`, and leaves it attached. */
  function draw<Sizes extends number[]>(
    [write, ...sizes]: [(...sizes: Sizes) => string, ...Sizes],
    inputs: TensorInfo[],
    values: Uniforms,
    target: TensorInfo,
    rows = target.shape[0],
  ): TensorInfo {
    const key = `${write.name} ${sizes.join()}`;
    const select = programs.get(key) ?? compile(gl, write(...sizes), inputs.length);
    programs.set(key, select);
    attach(target);
    // Making a texture binds it, so all are made before any is bound.
    inputs.map(textureOf).forEach((texture, unit) => {
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(gl.TEXTURE_2D, texture);
    });
    select(values);
    gl.viewport(0, 0, target.shape[1] / 4, rows);
    // TensorFlow.js turns the scissor test on whenever it first reads a flag.
    gl.disable(gl.SCISSOR_TEST);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    return target;
  }

  /** Copies the first `rows` of what was last drawn into `target`, from row `at`. */
  function copyInto(target: TensorInfo, at: number, rows: number): void {
    gl.bindTexture(gl.TEXTURE_2D, textureOf(target));
    gl.copyTexSubImage2D(gl.TEXTURE_2D, 0, 0, at, 0, 0, target.shape[1] / 4, rows);
  }

  /** Draws x × matrix + biases a stretch of steps at a time, and hands each to `use`. */
  function multiply(
    x: TensorInfo,
    matrix: TensorInfo,
    N: number,
    { lanes, steps, I, bits }: Extent,
    use: (sums: TensorInfo, first: number, count: number) => void,
  ): void {
    const columns = matrix.shape[1];
    const most = Math.min(steps, LONGEST_STRETCH, Math.ceil(DRAW_WORK / (lanes * I * columns)));
    const ranges = draw([rangeProgram, I, bits], [x], {}, allocate(lanes * steps, 4));
    const sums = allocate(most * lanes, columns);
    for (let first = 0; first < steps; first += most) {
      const count = Math.min(most, steps - first);
      draw([denseProgram, I, N], [x, ranges, matrix], { lanes, steps, first }, sums, count * lanes);
      use(sums, first, count);
      gl.flush();
    }
    free(ranges, sums);
  }

  registerKernels<MathBackendWebGL>('webgl', {
    Dense(_, { x, matrix }, { N, ...extent }) {
      const { lanes, steps } = extent;
      const result = allocate(lanes * steps, N);
      multiply(x, matrix, N, extent, (_, first, count) => copyInto(result, first * lanes, count * lanes));
      return result;
    },
    BiGru(_, { x, roles, input, recurrent }, { H, residual, ...extent }) {
      const { lanes, steps, bits } = extent;
      const history = allocate(lanes * steps, 2 * H);
      const gates = allocate(lanes, 4 * H);
      // A draw cannot read its own target, so two states take turns.
      const states = [allocate(lanes, 2 * H), allocate(lanes, 2 * H)];
      multiply(x, input, 3 * H, extent, (sums, first, count) => {
        for (let done = first; done < first + count; done++) {
          const inputs = [sums, recurrent, roles, states[done % 2]];
          const values = { lanes, steps, first, done };
          draw([gatesProgram, H, bits], inputs, values, gates);
          draw([stateProgram, H, bits], [...inputs, gates], values, states[1 - (done % 2)]);
          copyInto(history, done * lanes, lanes);
        }
      });
      const values = { lanes, steps, residual: Number(residual) };
      const result = draw([mergeProgram, H], [history, x], values, allocate(lanes * steps, 2 * H));
      free(history, gates, ...states);
      return result;
    },
  });

  return {
    mostLanes: () => Math.floor(mostRows / MAX_WINDOW),
    loadMatrices(parts) {
      const { packed, N } = packMatrices(parts);
      return upload(packed, N, packed.length / N);
    },
    loadRows(values, columns) {
      const floats = values instanceof Float32Array ? values : Float32Array.from(values);
      return upload(resizeRows(floats, columns, padWidth(columns)), padWidth(columns));
    },
    async compute(work) {
      const result = onBackend('webgl', work);
      const [rows, columns] = result.shape as number[];
      const values = new Float32Array(rows * columns);
      attach(result);
      gl.readPixels(0, 0, columns / 4, rows, gl.RGBA, gl.FLOAT, values);
      result.dispose();
      // WebGL throws for neither, and gives whatever the texture held.
      if (gl.isContextLost()) throw new Error('The WebGL context was lost.');
      const error = gl.getError();
      if (error !== gl.NO_ERROR) throw new Error(`WebGL reported error ${error}.`);
      return values;
    },
    close() {
      removeBackend('webgl');
      gl.getExtension('WEBGL_lose_context')?.loseContext();
    },
  };
}
