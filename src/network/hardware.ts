/// <reference types="@webgpu/types" />
import type { Backend } from './backend.ts';

/** Whether a GPU backend has real hardware behind it. Software is 30 to 50 times slower than wasm. */
export type Adapter = 'hardware' | 'software' | 'none';

export type GpuBackend = Exclude<Backend, 'wasm'>;

const SOFTWARE_RENDERER = /swiftshader|llvmpipe|lavapipe|softpipe|software|basic render|\bwarp\b/i;

async function webGpuAdapter(): Promise<Adapter> {
  const adapter = await globalThis.navigator?.gpu?.requestAdapter({ powerPreference: 'high-performance' });
  if (!adapter) return 'none';
  const { isFallbackAdapter, architecture, description } = adapter.info;
  return isFallbackAdapter || SOFTWARE_RENDERER.test(`${architecture} ${description}`)
    ? 'software'
    : 'hardware';
}

async function webGlAdapter(): Promise<Adapter> {
  const gl = new OffscreenCanvas(1, 1).getContext('webgl2');
  if (!gl) return 'none';
  const unmasked = gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL;
  const renderer = String(gl.getParameter(unmasked ?? gl.RENDERER));
  const rendersFloats = gl.getExtension('EXT_color_buffer_float') !== null;
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  if (!rendersFloats) return 'none';
  return SOFTWARE_RENDERER.test(renderer) ? 'software' : 'hardware';
}

/** What stands behind each GPU backend here. It loads no TensorFlow.js. */
export async function detectAdapters(): Promise<Record<GpuBackend, Adapter>> {
  const none = (): Adapter => 'none';
  const [webgpu, webgl] = await Promise.all([webGpuAdapter().catch(none), webGlAdapter().catch(none)]);
  return { webgpu, webgl };
}

/** The GPU backends that are worth timing, in order of preference. */
export async function hardwareBackends(): Promise<GpuBackend[]> {
  const adapters = await detectAdapters();
  return (['webgpu', 'webgl'] as const).filter((backend) => adapters[backend] === 'hardware');
}
