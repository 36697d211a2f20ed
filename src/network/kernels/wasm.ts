import { setWasmPaths, type BackendWasm } from '@tensorflow/tfjs-backend-wasm';
import { env, findBackend, setBackend, tensor, type Tensor, type TensorInfo } from '@tensorflow/tfjs-core';
import {
  onBackend,
  padWidth,
  registerKernels,
  takeValues,
  type ActivationBits,
  type Affine,
  type Device,
  type Kernels,
} from './device.ts';
import { type Build, chooseBuilds } from './wasm-builds.ts';

const CACHE_LINE = 64;

/** The heap gives out any multiple of 8, and a vector that straddles two cache lines takes two loads. */
const aligned = (pointer: number): number => Math.ceil(pointer / CACHE_LINE) * CACHE_LINE;

/** The build of the kernels that serves each size of activation. Set once the backend has started. */
let builds: Record<ActivationBits, Build> | undefined;

function buildFor(bits: ActivationBits): Build {
  if (!builds) throw new Error('The wasm backend has not started.');
  return builds[bits];
}

/** A tensor that holds `buffer` from its first aligned byte. */
function alignedTensor(buffer: ArrayBuffer): Tensor {
  const backend = findBackend('wasm') as BackendWasm;
  const room = tensor(new Int32Array((buffer.byteLength + CACHE_LINE) / 4));
  const { buffer: heap, byteOffset } = backend.typedArrayFromHeap(room);
  new Uint8Array(heap).set(new Uint8Array(buffer), aligned(byteOffset));
  return room;
}

/** The matrices one after another, each in the layout that assembly/multiply.ts describes. */
function loadMatrices(parts: readonly Affine[], bits: ActivationBits): Tensor {
  const { Weights, zeroLevel } = buildFor(bits);
  const N = padWidth(parts[0].matrix.rows);
  const K = padWidth(parts[0].matrix.columns);
  const group = 4 / Weights.BYTES_PER_ELEMENT;
  const panelBytes = Weights.BYTES_PER_ELEMENT * N * K;
  const bytes = panelBytes + 12 * N;
  const buffer = new ArrayBuffer(parts.length * bytes);
  parts.forEach(({ matrix: { rows, columns, scales, values }, bias = [] }, part) => {
    const panels = new Weights(buffer, part * bytes);
    const startingSums = new Int32Array(buffer, part * bytes + panelBytes + 8 * N);
    for (let row = 0; row < rows; row++) {
      const start = (row & ~15) * K + group * (row & 15);
      for (let column = 0; column < columns; column++) {
        const weight = values[row * columns + column];
        panels[start + 16 * (column & -group) + (column & (group - 1))] = weight;
        startingSums[row] -= zeroLevel * weight;
      }
    }
    const floats = new Float32Array(buffer, part * bytes + panelBytes);
    floats.set(scales);
    floats.set(bias, N);
  });
  return alignedTensor(buffer);
}

/** Calls an export with pointers to scratch space, a new output, the inputs and the matrices, and then the sizes. */
function call(
  backend: BackendWasm,
  name: 'biGru' | 'dense',
  [inputs, matrices]: TensorInfo[][],
  columns: number,
  sizes: [T: number, K: number, N: number, bits: ActivationBits, ...rest: number[]],
): TensorInfo {
  const { exports } = buildFor(sizes[3]);
  const out = backend.makeOutput([inputs[0].shape[0], columns], 'float32');
  const scratch = backend.makeOutput([exports.scratchBytes(sizes[1], sizes[2]) + CACHE_LINE], 'bool');
  const pointerTo = ({ dataId }: TensorInfo): number => backend.getMemoryOffset(dataId);
  const pointers = [...[out, ...inputs].map(pointerTo), ...matrices.map(pointerTo).map(aligned)];
  exports[name](aligned(pointerTo(scratch)), ...pointers, ...sizes);
  backend.disposeData(scratch.dataId);
  return out;
}

const KERNELS: Kernels<BackendWasm> = {
  BiGru: (backend, { x, starts, input, recurrent }, { steps, H, bits, residual }) =>
    call(
      backend,
      'biGru',
      [
        [x, starts],
        [input, recurrent],
      ],
      2 * H,
      [steps, x.shape[1], 3 * H, bits, Number(residual)],
    ),
  Dense: (backend, { x, matrix }, { steps, N, bits }) =>
    call(backend, 'dense', [[x], [matrix]], N, [steps, x.shape[1], N, bits]),
};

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
  builds = await chooseBuilds(memory);
  registerKernels('wasm', KERNELS);
}

export async function openDevice(): Promise<Device> {
  if (!builds) await start();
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
