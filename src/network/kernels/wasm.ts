import { setWasmPaths, type BackendWasm } from '@tensorflow/tfjs-backend-wasm';
import {
  engine,
  env,
  findBackend,
  setBackend,
  tensor,
  type Tensor,
  type TensorInfo,
} from '@tensorflow/tfjs-core';
import {
  copyPanel,
  levelLimit,
  onBackend,
  padWidth,
  registerKernels,
  type ActivationBits,
  type Affine,
  type Device,
  type Extent,
  type Kernels,
} from './device.ts';
import { type Build, chooseBuilds } from './wasm-builds.ts';

const CACHE_LINE = 64;
/** Windows that go in step, and so share each reading of the recurrent weights. */
const LANES = 6;

/** The heap gives out any multiple of 8, and a vector that straddles two cache lines takes two loads. */
const aligned = (pointer: number): number => Math.ceil(pointer / CACHE_LINE) * CACHE_LINE;

/** The build of the kernels that serves each size of activation. Set once the backend has started. */
let builds: Record<ActivationBits, Build> | undefined;

function buildFor(bits: ActivationBits): Build {
  if (!builds) throw new Error('The wasm backend has not started.');
  return builds[bits];
}

/** Bytes in the heap, with room to align them. */
const reserve = (backend: BackendWasm, bytes: number): TensorInfo =>
  backend.makeOutput([bytes + CACHE_LINE], 'bool');

/** The matrices one after another, packed by assembly/multiply.ts straight into the heap, sixteen rows at a time. */
function loadMatrices(parts: readonly Affine[], bits: ActivationBits): Tensor {
  const backend = findBackend('wasm') as BackendWasm;
  const { matrixBytes, packPanel, scalesOf } = buildFor(bits);
  const N = padWidth(parts[0].matrix.rows);
  const K = padWidth(parts[0].matrix.columns);
  const room = reserve(backend, parts.length * matrixBytes(N, K));
  const scratch = reserve(backend, 16 * K);
  const { buffer, byteOffset } = backend.typedArrayFromHeap(scratch);
  const panel = new Int8Array(buffer, byteOffset, 16 * K);
  parts.forEach(({ matrix, bias = [] }, part) => {
    const packed = aligned(backend.getMemoryOffset(room.dataId)) + part * matrixBytes(N, K);
    for (let first = 0; first < N; first += 16) {
      copyPanel(matrix, first, panel);
      packPanel(byteOffset, packed, N, K, first);
    }
    const floats = new Float32Array(buffer, scalesOf(packed, N, K) >>> 0, 2 * N).fill(0);
    floats.set(matrix.scales);
    floats.set(bias, N);
  });
  backend.disposeData(scratch.dataId);
  return engine().makeTensorFromTensorInfo(room, backend);
}

/** Calls an export with pointers to scratch space, a new output, the inputs and the matrices, and then the sizes. */
function call(
  backend: BackendWasm,
  name: 'biGru' | 'dense',
  [inputs, matrices]: TensorInfo[][],
  columns: number,
  { steps, lanes, I, bits }: Extent,
  [N, ...rest]: [N: number, ...rest: number[]],
): TensorInfo {
  const build = buildFor(bits);
  const out = backend.makeOutput([steps * lanes, columns], 'float32');
  const scratch = reserve(backend, build.scratchBytes(I, N, lanes));
  const pointerTo = ({ dataId }: TensorInfo): number => backend.getMemoryOffset(dataId);
  const pointers = [...[out, ...inputs].map(pointerTo), ...matrices.map(pointerTo).map(aligned)];
  build[name](aligned(pointerTo(scratch)), ...pointers, steps, lanes, I, N, levelLimit(I, bits), ...rest);
  backend.disposeData(scratch.dataId);
  return out;
}

const KERNELS: Kernels<BackendWasm> = {
  BiGru: (backend, { x, roles, input, recurrent }, { H, residual, ...extent }) =>
    call(
      backend,
      'biGru',
      [
        [x, roles],
        [input, recurrent],
      ],
      2 * H,
      extent,
      [3 * H, levelLimit(H, extent.bits), Number(residual)],
    ),
  Dense: (backend, { x, matrix }, { N, ...extent }) =>
    call(backend, 'dense', [[x], [matrix]], N, extent, [N]),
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
    mostLanes: () => LANES,
    loadMatrices,
    loadRows: (values, columns) => tensor(values, [values.length / columns, columns]),
    async compute(work) {
      // Values must not be returned through `onBackend`, which would visit each one.
      const result = onBackend('wasm', work);
      const values = result.dataSync<'float32'>();
      result.dispose();
      return values;
    },
    // A wasm memory cannot shrink, so the backend stays for the next tagger.
    close: () => undefined,
  };
}
