import {
  engine,
  setBackend,
  tidy,
  type NamedAttrMap,
  type Tensor,
  type TensorContainer,
} from '@tensorflow/tfjs-core';
import type { Backend } from './backend.ts';

/** Starts a backend if need be, and makes it TensorFlow.js's current one. */
export async function activate(backend: Backend): Promise<void> {
  if (!(await setBackend(backend))) throw new Error(`TensorFlow.js could not start ${backend}.`);
}

/**
 * Does synchronous work on a backend that has started, and frees the tensors that it does not return.
 * The current backend is global and taggers on different ones take turns, so each turn sets it afresh.
 */
export function onBackend<Result extends TensorContainer>(backend: Backend, work: () => Result): Result {
  // For a backend that has started, this takes effect before it returns.
  if (engine().backendName !== backend) void setBackend(backend);
  return tidy(work);
}

export function runKernel(name: string, inputs: Record<string, Tensor>, attrs: NamedAttrMap): Tensor {
  return engine().runKernel<Tensor>(name, inputs, attrs);
}
