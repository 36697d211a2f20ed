/// <reference types="@webgpu/types" />
// TensorFlow.js keeps the tensors and their buffers. The pipelines are made here, since its own have only one output.
// This is not the package's entry, which would bring in all the stock kernels.
import { WebGPUBackend } from '@tensorflow/tfjs-backend-webgpu/dist/backend_webgpu';
import { engine, registerBackend, removeBackend, type Tensor, type TensorInfo } from '@tensorflow/tfjs-core';
import {
  copyPanel,
  levelLimit,
  onBackend,
  padWidth,
  registerKernels,
  type Affine,
  type Device,
  type Extent,
} from './device.ts';
import { BINDING_BYTES, lanesInGroup, mostLanes, planesOf, stretchesOf, TILE } from './webgpu-layout.ts';
import { denseProgram, quantiseProgram, recurrenceProgram, UNIFORMS } from './webgpu-programs.ts';

/** WebGPU does not throw: after any of these it skips the work, and a buffer keeps what it held. */
const ERRORS: GPUErrorFilter[] = ['validation', 'out-of-memory', 'internal'];

/** The matrices one after another, in the layout that webgpu-programs.ts describes. */
function packMatrices(parts: readonly Affine[]): Int32Array {
  const N = padWidth(parts[0].matrix.rows);
  const K = padWidth(parts[0].matrix.columns) / 4;
  const words = new Int32Array(parts.length * N * (K + 4));
  const floats = new Float32Array(words.buffer);
  const panel = new Int32Array(16 * K);
  parts.forEach(({ matrix, bias }, part) => {
    for (let n = 0; n < matrix.rows; n++) {
      if (n % 16 === 0) copyPanel(matrix, n, new Int8Array(panel.buffer));
      const at = part * N * (K + 4) + 4 * n;
      for (let k = 0; k < K; k++) words[at + (k & ~3) * N + (k & 3)] = panel[(n % 16) * K + k];
      floats[at + K * N] = matrix.scales[n];
      floats[at + K * N + 1] = bias?.[n] ?? 0;
    }
  });
  return words;
}

/** A spent buffer is reused only for its exact size, so the buffers of a batch come in few sizes. */
function capacityFor(words: number): number {
  let capacity = BINDING_BYTES / 4;
  while (capacity / 4 >= Math.max(words, 1024)) capacity /= 4;
  return Math.max(capacity, words);
}

export async function openDevice(): Promise<Device> {
  const adapter = await navigator.gpu.requestAdapter({ powerPreference: 'high-performance' });
  if (!adapter) throw new Error('There is no WebGPU adapter.');
  const device = await adapter.requestDevice();
  // The stock factory is asynchronous, and no other backend can run while one is starting.
  const backend = new WebGPUBackend(device, adapter.info);
  registerBackend('webgpu', () => backend);
  let lost: GPUDeviceLostInfo | undefined;
  void device.lost.then((info) => (lost = info));
  const pipelines = new Map<string, GPUComputePipeline>();
  const uniforms = device.createBuffer({
    size: 4 * UNIFORMS.length,
    usage: GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST,
  });

  const allocate = (words: number): TensorInfo => backend.makeTensorInfo([capacityFor(words)], 'float32');
  const free = (...spent: TensorInfo[]): void => spent.forEach(({ dataId }) => backend.disposeData(dataId));

  function bufferOf({ dataId }: TensorInfo): GPUBuffer {
    backend.uploadToGPU(dataId);
    return backend.tensorMap.get(dataId).resource as GPUBuffer;
  }

  function upload(values: Float32Array | Int32Array, to: TensorInfo): Tensor {
    device.queue.writeBuffer(bufferOf(to), 0, values.buffer, values.byteOffset, values.byteLength);
    return engine().makeTensorFromTensorInfo(to, backend);
  }

  /** Each dispatch is submitted alone, so none keeps the GPU from other work for long. */
  function dispatch<Sizes extends number[]>(
    [write, ...sizes]: [(...sizes: Sizes) => string, ...Sizes],
    tensors: TensorInfo[],
    values: Partial<Record<(typeof UNIFORMS)[number], number>>,
    groups: [x: number, y?: number, z?: number],
  ): void {
    const key = `${write.name} ${sizes.join()}`;
    const pipeline =
      pipelines.get(key) ??
      device.createComputePipeline({
        layout: 'auto',
        compute: { module: device.createShaderModule({ code: write(...sizes) }) },
      });
    pipelines.set(key, pipeline);
    device.queue.writeBuffer(uniforms, 0, new Uint32Array(UNIFORMS.map((name) => values[name] ?? 0)));
    const entries = [uniforms, ...tensors.map(bufferOf)].map((buffer, binding) => ({
      binding,
      resource: { buffer },
    }));
    const encoder = device.createCommandEncoder();
    const pass = encoder.beginComputePass();
    pass.setPipeline(pipeline);
    pass.setBindGroup(0, device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }));
    pass.dispatchWorkgroups(...groups);
    pass.end();
    device.queue.submit([encoder.finish()]);
  }

  /** The levels of x, and what one is worth in each row. */
  function quantise(x: TensorInfo, { lanes, steps, I, bits }: Extent): TensorInfo[] {
    const rows = lanes * steps;
    const rounded = [allocate((rows * I * planesOf(bits)) / 4), allocate(rows)];
    dispatch([quantiseProgram, bits], [x, ...rounded], { I, limit: levelLimit(I, bits) }, [rows]);
    return rounded;
  }

  function multiply(
    inputs: TensorInfo[],
    [parts, N]: [parts: number, N: number],
    { bits, ...call }: Extent & { first: number; count: number },
  ): TensorInfo {
    const rows = call.count * call.lanes;
    const result = allocate(rows * parts * N);
    const [across, down] = [N, rows].map((size) => Math.ceil(size / TILE));
    dispatch([denseProgram, bits], [...inputs, result], { ...call, N }, [across, down, parts]);
    return result;
  }

  registerKernels<WebGPUBackend>('webgpu', {
    Dense(_, { x, matrix }, { N, ...extent }) {
      const rounded = quantise(x, extent);
      const result = multiply([...rounded, matrix], [1, N], { ...extent, first: 0, count: extent.steps });
      free(...rounded);
      return result;
    },
    BiGru(_, { x, roles, input, recurrent }, { H, residual, ...extent }) {
      const { lanes, steps, bits } = extent;
      const L = lanesInGroup(lanes, H, bits);
      const rounded = quantise(x, extent);
      const [carried, result] = [allocate(lanes * 2 * H), allocate(steps * lanes * 2 * H)];
      for (const stretch of stretchesOf(lanes, steps, H)) {
        const sums = multiply([...rounded, input], [2, 3 * H], { ...extent, ...stretch });
        dispatch(
          [recurrenceProgram, H, L, bits],
          [sums, recurrent, roles, x, carried, result],
          { lanes, steps, ...stretch, residual: Number(residual) },
          [Math.ceil(lanes / L), 2],
        );
        free(sums);
      }
      free(...rounded, carried);
      return result;
    },
  });

  return {
    mostLanes,
    loadMatrices(parts) {
      const words = packMatrices(parts);
      return upload(words, backend.makeTensorInfo([words.length], 'int32'));
    },
    loadRows: (values) => upload(values, allocate(values.length)),
    async compute(work) {
      for (const filter of ERRORS) device.pushErrorScope(filter);
      const result = onBackend('webgpu', work);
      try {
        const [values, ...errors] = await Promise.all([
          result.data<'float32'>(),
          ...ERRORS.map(() => device.popErrorScope()),
        ]);
        const failure = lost ?? errors.find((error) => error !== null);
        if (failure) throw new Error(failure.message);
        return values;
      } finally {
        result.dispose();
      }
    },
    close() {
      removeBackend('webgpu');
      device.destroy();
    },
  };
}
