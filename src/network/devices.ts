import { BackendError, type Backend } from './backend.ts';
import type { Device } from './kernels/device.ts';

const MODULES: Record<Backend, () => Promise<{ openDevice(): Promise<Device> }>> = {
  webgpu: () => import('./kernels/webgpu.ts'),
  webgl: () => import('./kernels/webgl.ts'),
  wasm: () => import('./kernels/wasm.ts'),
};

const shared = new Map<Backend, { device: Promise<Device>; users: number }>();

/**
 * A share in a backend's one device. The last user to close it frees the GPU's memory,
 * and the next starts afresh, which is also how a lost device comes back.
 */
export async function acquireDevice(backend: Backend): Promise<Device> {
  const entry = shared.get(backend) ?? {
    device: MODULES[backend]().then((module) => module.openDevice()),
    users: 0,
  };
  shared.set(backend, entry);
  entry.users++;
  const device = await entry.device.catch((cause: unknown) => {
    shared.delete(backend);
    throw new BackendError(backend, 'unavailable', { cause });
  });
  return {
    ...device,
    close() {
      if (--entry.users > 0) return;
      shared.delete(backend);
      device.close();
    },
  };
}
