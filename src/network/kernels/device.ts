import {
  engine,
  getKernel,
  registerKernel,
  setBackend,
  tidy,
  unregisterKernel,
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

/**
 * The largest integer, or "level", to which K activations are rounded. A sum of their products with 8-bit weights
 * fits in 32 bits, and a 16-bit level is 256 times one signed byte plus another.
 */
export const levelLimit = (K: number, bits: ActivationBits): number =>
  bits === 7 ? 63 : Math.min(127 * 257, Math.floor(0x7fffffff / (128 * K)) - 1);

/** A GPU takes a layer's steps in stretches of at most this many, so that no one command keeps it for long. */
export const LONGEST_STRETCH = 256;

/** Fills `panel` with sixteen rows of a matrix from row `first`, each filled out to its `padWidth`. */
export function copyPanel({ rows, columns, values }: QuantisedMatrix, first: number, panel: Int8Array): void {
  panel.fill(0);
  for (let row = first; row < Math.min(first + 16, rows); row++)
    panel.set(values.subarray(row * columns, (row + 1) * columns), (row - first) * padWidth(columns));
}

/** A TensorFlow.js backend that has started and has the fused kernels. Each lays its tensors out its own way. */
export interface Device {
  /** The widest batch that it takes, where no layer's input or output is wider than `columns`. */
  mostLanes(columns: number): number;
  /** One tensor for matrices that take the same number of inputs, to be used with activations of `bits`. */
  loadMatrices(parts: readonly Affine[], bits: ActivationBits): Tensor;
  /** A tensor for row-major values. They are copied at once, and may then be overwritten. */
  loadRows(values: Float32Array | Int32Array, columns: number): Tensor;
  /** Runs kernels and reads their result, row-major, perhaps with spare values after it. It rejects if the device failed at any point. */
  compute(work: () => Tensor): Promise<Float32Array>;
  /** Gives back what the backend holds. */
  close(): void;
}

/** A kernel's input is lanes × steps rows (see ../lanes.ts) of I activations, which it rounds to `bits`. */
export type Extent = { lanes: number; steps: number; I: number; bits: ActivationBits };

/** Each kernel's input tensors and attributes. Their rows are a batch's. */
export interface KernelSignatures {
  /** x [rows, I] → [rows, 2H], both directions of a layer. `roles` [steps, lanes] has each row's `ROLE` bits. */
  BiGru: {
    inputs: 'x' | 'roles' | 'input' | 'recurrent';
    attrs: Extent & { H: number; residual: boolean };
  };
  /** x [rows, I] → [rows, N]. */
  Dense: { inputs: 'x' | 'matrix'; attrs: Extent & { N: number } };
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
    // A device that starts again replaces the kernels of the last.
    if (getKernel(kernelName, backendName)) unregisterKernel(kernelName, backendName);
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
