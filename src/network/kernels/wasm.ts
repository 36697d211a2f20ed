import { setWasmPaths, type BackendWasm } from '@tensorflow/tfjs-backend-wasm';
import { env, findBackend, setBackend, tensor, type Tensor, type TensorInfo } from '@tensorflow/tfjs-core';
import { GRU_WASM_BASE64 } from './build/gru-wasm.ts';
import {
  onBackend,
  padWidth,
  registerKernels,
  takeValues,
  type Affine,
  type Device,
  type Kernels,
} from './device.ts';

/** What assembly/gru.ts exports. */
type Exports = Record<'biGru' | 'dense' | 'scratchBytes', (...args: number[]) => number>;

const CACHE_LINE = 64;

/** The matrices one after another, each in the layout that assembly/multiply.ts describes. */
function loadMatrices(parts: readonly Affine[]): Tensor {
  const N = padWidth(parts[0].matrix.rows);
  const K = padWidth(parts[0].matrix.columns);
  const bytes = 2 * N * K + 8 * N;
  const buffer = new ArrayBuffer(parts.length * bytes);
  parts.forEach(({ matrix: { rows, columns, scales, values }, bias = [] }, part) => {
    const panels = new Int16Array(buffer, part * bytes);
    for (let row = 0; row < rows; row++) {
      const start = (row & ~15) * K + 2 * (row & 15);
      for (let column = 0; column < columns; column++) {
        panels[start + 16 * (column & ~1) + (column & 1)] = values[row * columns + column];
      }
    }
    const floats = new Float32Array(buffer, part * bytes + 2 * N * K);
    floats.set(scales);
    floats.set(bias, N);
  });
  return tensor(new Int32Array(buffer));
}

function kernelsOver({ biGru, dense, scratchBytes }: Exports): Kernels<BackendWasm> {
  /** Calls an export with pointers to a new output, scratch space and the inputs, and then the sizes. */
  function call(
    backend: BackendWasm,
    kernel: Exports['dense'],
    inputs: TensorInfo[],
    columns: number,
    sizes: [T: number, K: number, N: number, ...rest: number[]],
  ): TensorInfo {
    const out = backend.makeOutput([inputs[0].shape[0], columns], 'float32');
    const scratch = backend.makeOutput([scratchBytes(sizes[1], sizes[2]) + CACHE_LINE], 'bool');
    const [block, ...pointers] = [scratch, out, ...inputs].map(({ dataId }) =>
      backend.getMemoryOffset(dataId),
    );
    kernel(Math.ceil(block / CACHE_LINE) * CACHE_LINE, ...pointers, ...sizes);
    backend.disposeData(scratch.dataId);
    return out;
  }
  return {
    BiGru: (backend, { x, starts, input, recurrent }, { steps, H, residual }) =>
      call(backend, biGru, [x, starts, input, recurrent], 2 * H, [
        steps,
        x.shape[1],
        3 * H,
        Number(residual),
      ]),
    Dense: (backend, { x, matrix }, { steps, N }) =>
      call(backend, dense, [x, matrix], N, [steps, x.shape[1], N]),
  };
}

/** In Node, Emscripten rethrows the whole program's uncaught errors, so each would print its minified source. */
async function withoutCrashHandlers<Result>(work: () => Promise<Result>): Promise<Result> {
  if (!env().getBool('IS_NODE')) return work();
  const emitter: NodeJS.EventEmitter = process;
  const events = ['uncaughtException', 'unhandledRejection'];
  const before = events.flatMap((event) => emitter.listeners(event));
  const result = await work();
  for (const event of events) {
    for (const listener of emitter.listeners(event)) {
      if (!before.includes(listener)) emitter.off(event, listener as () => void);
    }
  }
  return result;
}

/** Starts TensorFlow.js's wasm backend, and gives it the fused kernels, which share its memory. */
async function start(): Promise<void> {
  // The threaded build needs cross-origin isolation, so long text goes to several workers instead.
  env().set('WASM_HAS_MULTITHREAD_SUPPORT', false);
  if (!env().getBool('IS_NODE')) {
    const { href } = new URL(
      '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm',
      import.meta.url,
    );
    setWasmPaths({
      'tfjs-backend-wasm.wasm': href,
      'tfjs-backend-wasm-simd.wasm': href,
      'tfjs-backend-wasm-threaded-simd.wasm': href,
    });
  }
  if (!(await withoutCrashHandlers(() => setBackend('wasm'))))
    throw new Error('TensorFlow.js could not load its wasm binary.');
  const { asm } = (findBackend('wasm') as BackendWasm).wasm as unknown as { asm: WebAssembly.Exports };
  const memory = Object.values(asm).find(
    (value) => value instanceof WebAssembly.Memory,
  ) as WebAssembly.Memory;
  const binary = Uint8Array.from(atob(GRU_WASM_BASE64), (character) => character.charCodeAt(0));
  const { instance } = await WebAssembly.instantiate(binary, { env: { memory } });
  registerKernels('wasm', kernelsOver(instance.exports as Exports));
}

let started = false;

export async function openDevice(): Promise<Device> {
  if (!started) await start();
  started = true;
  return {
    // One window after another, so a window's arithmetic is the same in any company.
    laneCounts: [1],
    loadMatrices,
    loadRows: (values, columns) => tensor(values, [values.length / columns, columns]),
    compute: async (work) => takeValues(onBackend('wasm', work)),
    // A wasm memory cannot shrink, so the backend stays for the next tagger.
    close: () => undefined,
  };
}
