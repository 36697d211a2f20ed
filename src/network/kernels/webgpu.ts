/// <reference types="@webgpu/types" />
// Not the package's entry, which would bring in all the stock kernels.
import { WebGPUBackend } from '@tensorflow/tfjs-backend-webgpu/dist/backend_webgpu';
import { registerBackend, removeBackend, tensor, type Tensor } from '@tensorflow/tfjs-core';
import { onBackend, registerKernels, type Device, type Kernels } from './device.ts';
import { GPU_LANE_COUNTS, stackMatrices } from './gpu.ts';
import { denseProgram, recurrenceProgram } from './webgpu-programs.ts';

const Dense: Kernels<WebGPUBackend>['Dense'] = (backend, { x, matrix }, { lanes, steps, N }) =>
  backend.runWebGPUProgram(denseProgram(x.shape[0], lanes * steps, x.shape[1], N), [x, matrix], 'float32');

registerKernels<WebGPUBackend>('webgpu', {
  Dense,
  BiGru(backend, { x, starts, input, recurrent }, { lanes, steps, H, bits, residual }) {
    const sums = Dense(backend, { x, matrix: input }, { lanes, steps, N: 6 * H, bits });
    const out = backend.runWebGPUProgram(
      recurrenceProgram(x.shape[0], lanes, H, residual),
      [sums, recurrent, starts, ...(residual ? [x] : [])],
      'float32',
      [{ type: 'uint32', data: [steps] }],
    );
    backend.disposeData(sums.dataId);
    return out;
  },
});

/** WebGPU does not throw: after any of these it skips the work, and a buffer keeps what it held. */
const ERRORS: GPUErrorFilter[] = ['validation', 'out-of-memory', 'internal'];

const loadRows = (values: Float32Array, columns: number): Tensor =>
  tensor(values, [values.length / columns, columns]);

export async function openDevice(): Promise<Device> {
  const adapter = await navigator.gpu.requestAdapter({ powerPreference: 'high-performance' });
  if (!adapter) throw new Error('There is no WebGPU adapter.');
  const device = await adapter.requestDevice();
  // The stock factory is asynchronous, and no other backend can run while one is starting.
  registerBackend('webgpu', () => new WebGPUBackend(device, adapter.info));
  let lost: GPUDeviceLostInfo | undefined;
  void device.lost.then((info) => (lost = info));

  return {
    laneCounts: GPU_LANE_COUNTS,
    loadMatrices(parts) {
      const { values, columns } = stackMatrices(parts);
      return loadRows(values, columns);
    },
    loadRows,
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
