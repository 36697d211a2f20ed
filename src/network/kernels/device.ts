import {
  engine,
  registerKernel,
  setBackend,
  tidy,
  type KernelBackend,
  type NamedAttrMap,
  type Tensor,
  type TensorContainer,
  type TensorInfo,
} from '@tensorflow/tfjs-core';
import type { Backend } from '../backend.ts';
import type { TaggerShape } from '../tagger.ts';
import type { QuantisedMatrix } from '../weights.ts';

/** The kernels take a matrix's inputs and outputs sixteen at a time; the extra ones are zero. */
export const padWidth = (count: number): number => Math.ceil(count / 16) * 16;

export interface Affine {
  readonly matrix: QuantisedMatrix;
  readonly bias?: Float32Array;
}

export type ActivationBits = NonNullable<TaggerShape['activationBits']>;

/** A TensorFlow.js backend that has started and has the fused kernels. Each lays its tensors out its own way. */
export interface Device {
  /** The widths of batch that suit it, ascending. */
  readonly laneCounts: readonly number[];
  /** One tensor for matrices that take the same number of inputs, to be used with activations of `bits`. */
  loadMatrices(parts: readonly Affine[], bits: ActivationBits): Tensor;
  /** A tensor for row-major values. They may be overwritten once a kernel has used it. */
  loadRows(values: Float32Array, columns: number): Tensor;
  /** Runs kernels and reads their result, row-major. It rejects if the device failed at any point. */
  compute(work: () => Tensor): Promise<Float32Array>;
  /** Gives back what the backend holds. */
  close(): void;
}

/** The part of a batch that holds text: see ../lanes.ts. */
export type Extent = { lanes: number; steps: number };

/** Each kernel's input tensors and attributes. Their rows are a batch's. */
export interface KernelSignatures {
  /** x [rows, I] → [rows, 2H], both directions of a layer. `starts` [rows] is 1 where a window or the padding begins. */
  BiGru: {
    inputs: 'x' | 'starts' | 'input' | 'recurrent';
    attrs: Extent & { H: number; residual: boolean; bits: ActivationBits };
  };
  /** x [rows, I] → [rows, N]. */
  Dense: { inputs: 'x' | 'matrix'; attrs: Extent & { N: number; bits: ActivationBits } };
}

export type Kernels<Instance> = {
  [Name in keyof KernelSignatures]: (
    backend: Instance,
    inputs: Record<KernelSignatures[Name]['inputs'], TensorInfo>,
    attrs: KernelSignatures[Name]['attrs'],
  ) => TensorInfo;
};

export function registerKernels<Instance extends KernelBackend>(
  backendName: Backend,
  kernels: Kernels<Instance>,
): void {
  for (const [kernelName, kernel] of Object.entries(kernels)) {
    registerKernel({
      kernelName,
      backendName,
      kernelFunc: ({ backend, inputs, attrs }) =>
        kernel(backend as Instance, inputs as never, attrs as never),
    });
  }
}

export function runKernel<Name extends keyof KernelSignatures>(
  name: Name,
  inputs: Record<KernelSignatures[Name]['inputs'], Tensor>,
  attrs: KernelSignatures[Name]['attrs'],
): Tensor {
  return engine().runKernel<Tensor>(name, inputs, attrs as NamedAttrMap);
}

/**
 * Does synchronous work on a backend, and frees the tensors that it does not return.
 * The current backend is global and taggers on different ones take turns, so each turn sets it afresh.
 */
export function onBackend<Result extends TensorContainer>(backend: Backend, work: () => Result): Result {
  // Unless a backend has yet to start asynchronously, this takes effect before it returns.
  if (engine().backendName !== backend) void setBackend(backend);
  return tidy(work);
}

/** Reads a tensor and frees it. Values must not be returned through `onBackend`, which would visit each one. */
export function takeValues(result: Tensor): Float32Array {
  try {
    return result.dataSync<'float32'>();
  } finally {
    result.dispose();
  }
}
