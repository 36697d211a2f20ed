// Not the package's entry, which would bring in all the stock kernels.
import { MathBackendWebGL } from '@tensorflow/tfjs-backend-webgl/dist/backend_webgl';
import { setWebGLContext } from '@tensorflow/tfjs-backend-webgl/dist/canvas_util';
import { GPGPUContext } from '@tensorflow/tfjs-backend-webgl/dist/gpgpu_context';
import type { GPGPUProgram } from '@tensorflow/tfjs-backend-webgl/dist/gpgpu_math';
import {
  env,
  registerBackend,
  removeBackend,
  tensor,
  type Tensor,
  type TensorInfo,
} from '@tensorflow/tfjs-core';
import { MAX_WINDOW } from '../tagger.ts';
import { onBackend, registerKernels, takeValues, type Device, type Kernels } from './device.ts';
import { GPU_LANE_COUNTS, stackMatrices } from './gpu.ts';
import {
  denseProgram,
  gatesProgram,
  mergeProgram,
  stateProgram,
  texelShape,
  zerosProgram,
} from './webgl-programs.ts';

function draw(
  backend: MathBackendWebGL,
  program: GPGPUProgram,
  inputs: TensorInfo[],
  ...uniforms: number[]
): TensorInfo {
  const values = uniforms.map((value) => [value]);
  return backend.runWebGLProgram(program, inputs, 'float32', values, true);
}

const Dense: Kernels<MathBackendWebGL>['Dense'] = (backend, { x, matrix }, { lanes, steps, N }) =>
  draw(backend, denseProgram(lanes * MAX_WINDOW, 2 * x.shape[1], N), [x, matrix], lanes * steps);

registerKernels<MathBackendWebGL>('webgl', {
  Dense,
  BiGru(backend, { x, starts, input, recurrent }, { lanes, steps, H, bits, residual }) {
    const { gl } = backend.gpgpu;
    const free = (...spent: TensorInfo[]): void => spent.forEach(({ dataId }) => backend.disposeData(dataId));
    const rows = lanes * MAX_WINDOW;
    const phases = [gatesProgram(lanes, H), stateProgram(lanes, H)];
    const sums = Dense(backend, { x, matrix: input }, { lanes, steps, N: 6 * H, bits });
    const history = draw(backend, zerosProgram(rows, 2 * H), []);
    let state = draw(backend, zerosProgram(lanes, 2 * H), []);
    for (let done = 0; done < steps; done++) {
      const gates = draw(backend, phases[0], [sums, recurrent, starts, state], done, steps);
      const next = draw(backend, phases[1], [sums, recurrent, starts, state, gates], done, steps);
      // A program always draws a whole new texture, so the one just drawn is copied into its rows of the history.
      gl.bindTexture(gl.TEXTURE_2D, backend.getTexture(history.dataId));
      gl.copyTexSubImage2D(gl.TEXTURE_2D, 0, 0, done * lanes, 0, 0, H / 2, lanes);
      free(gates, state);
      state = next;
    }
    const out = draw(backend, mergeProgram(rows, lanes, H, residual), [history, x], steps);
    free(sums, history, state);
    return out;
  },
});

/** Calls `visit` with each value's index in rows of `columns`, and its index in a tensor of their `texelShape`. */
function forEachTexelIndex(
  length: number,
  columns: number,
  visit: (plain: number, packed: number) => void,
): void {
  for (let start = 0; start < length; start += columns) {
    for (let column = 0; column < columns; column++) {
      visit(start + column, start + (column & 2) * (columns >> 2) + 2 * (column >> 2) + (column & 1));
    }
  }
}

function loadRows(values: Float32Array, columns: number): Tensor {
  const texels = new Float32Array(values.length);
  forEachTexelIndex(values.length, columns, (plain, packed) => (texels[packed] = values[plain]));
  return tensor(texels, texelShape(values.length / columns, columns));
}

function readRows(result: Tensor): Float32Array {
  // An asynchronous read would poll a lost context for ever.
  const texels = takeValues(result);
  const values = new Float32Array(texels.length);
  const [, width] = result.shape as number[];
  forEachTexelIndex(values.length, 2 * width, (plain, packed) => (values[plain] = texels[packed]));
  return values;
}

export async function openDevice(): Promise<Device> {
  const gl = new OffscreenCanvas(1, 1).getContext('webgl2', {
    antialias: false,
    depth: false,
    powerPreference: 'high-performance',
  });
  if (!gl) throw new Error('There is no WebGL 2.');
  // Left to itself, TensorFlow.js wants a document in Safari.
  setWebGLContext(2, gl);
  if (!env().getBool('WEBGL_RENDER_FLOAT32_ENABLED')) throw new Error('This GPU renders only 16-bit floats.');
  const backend = new MathBackendWebGL(new GPGPUContext(gl));
  registerBackend('webgl', () => backend);
  const mostLanes = Math.floor(env().getNumber('WEBGL_MAX_TEXTURE_SIZE') / MAX_WINDOW);

  return {
    laneCounts: [...new Set(GPU_LANE_COUNTS.map((count) => Math.min(count, mostLanes)))],
    loadMatrices(parts) {
      const { values, columns } = stackMatrices(parts);
      return loadRows(values, columns);
    },
    loadRows,
    async compute(work) {
      const values = readRows(onBackend('webgl', work));
      // TensorFlow.js checks neither, and returns whatever the buffer held.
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
