import { setWasmPaths, type BackendWasm } from '@tensorflow/tfjs-backend-wasm';
import { env, findBackend, registerKernel, type TensorInfo } from '@tensorflow/tfjs-core';
import { GRU_WASM_BASE64 } from './build/gru-wasm.ts';
import { activate } from '../tensorflow.ts';
import { padToPanel } from './wasm-packing.ts';

/** What assembly/gru.ts exports. */
type Exports = Record<'gru' | 'dense' | 'scratchBytes', (...args: number[]) => number>;

type Inputs = Record<string, TensorInfo>;

const CACHE_LINE = 64;

function registerKernels(backend: BackendWasm, kernels: Exports): void {
  const pointer = ({ dataId }: TensorInfo): number => backend.getMemoryOffset(dataId);

  function withScratch(K: number, N: number, work: (scratch: number) => void): void {
    const block = backend.wasm._malloc(kernels.scratchBytes(K, N) + CACHE_LINE);
    work(Math.ceil(block / CACHE_LINE) * CACHE_LINE);
    backend.wasm._free(block);
  }

  registerKernel({
    kernelName: 'BiGru',
    backendName: 'wasm',
    kernelFunc({ inputs, attrs }) {
      const { x, starts, forwardInput, forwardRecurrent, backwardInput, backwardRecurrent } =
        inputs as Inputs;
      const { H, residual } = attrs as { H: number; residual: boolean };
      const [T, I] = x.shape;
      const out = backend.makeOutput([T, 2 * H], 'float32');
      if (residual) backend.typedArrayFromHeap(out).set(backend.typedArrayFromHeap(x));
      else backend.typedArrayFromHeap(out).fill(0);
      withScratch(I, 3 * H, (scratch) => {
        const run = (input: TensorInfo, recurrent: TensorInfo, backward: number): number =>
          kernels.gru(
            pointer(x),
            pointer(starts),
            T,
            I,
            H,
            pointer(input),
            pointer(recurrent),
            backward,
            pointer(out) + 4 * H * backward,
            scratch,
          );
        run(forwardInput, forwardRecurrent, 0);
        run(backwardInput, backwardRecurrent, 1);
      });
      return out;
    },
  });

  registerKernel({
    kernelName: 'QuantisedDense',
    backendName: 'wasm',
    kernelFunc({ inputs, attrs }) {
      const { x, matrix } = inputs as Inputs;
      const { O } = attrs as { O: number };
      const [T, I] = x.shape;
      const N = padToPanel(O);
      const out = backend.makeOutput([T, O], 'float32');
      withScratch(I, N, (scratch) =>
        kernels.dense(pointer(x), T, I, O, pointer(matrix), N, pointer(out), scratch),
      );
      return out;
    },
  });
}

/** Starts TensorFlow.js's wasm backend, and gives it the fused kernels, which share its memory. */
export async function startWasm(): Promise<void> {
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
  await activate('wasm');
  const backend = findBackend('wasm') as BackendWasm;
  const { asm } = backend.wasm as unknown as { asm: WebAssembly.Exports };
  const memory = Object.values(asm).find(
    (value) => value instanceof WebAssembly.Memory,
  ) as WebAssembly.Memory;
  const binary = Uint8Array.from(atob(GRU_WASM_BASE64), (character) => character.charCodeAt(0));
  const { instance } = await WebAssembly.instantiate(binary, { env: { memory } });
  registerKernels(backend, instance.exports as Exports);
}
