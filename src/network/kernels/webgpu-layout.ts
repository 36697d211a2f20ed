// How the WebGPU kernels divide their work. All of it fits the limits that every adapter has.
import { layerInputWidth, MAX_WINDOW, outputWidth, type TaggerShape } from '../tagger.ts';
import { LONGEST_STRETCH, padWidth, type ActivationBits } from './device.ts';

export const MOST_THREADS = 256;
const WORKGROUP_BYTES = 16_384;
export const BINDING_BYTES = 2 ** 27;

/** A workgroup of the dense product makes this many rows by this many outputs. */
export const TILE = 64;

/** The signed bytes that a level is split into, for the 8-bit dot product. */
export const planesOf = (bits: ActivationBits): number => (bits === 7 ? 1 : 2);

/** The lanes of a full batch, if a layer has `columns` floats a row. */
export const mostLanes = (columns: number): number =>
  Math.min(64, Math.floor(BINDING_BYTES / (4 * MAX_WINDOW * columns)));

/** The lanes that a workgroup takes through the recurrence. More share each reading of the weights, and fewer end sooner. */
export const lanesInGroup = (lanes: number, H: number, bits: ActivationBits): number =>
  lanes > 2 && 4 * 2 * planesOf(bits) * H <= WORKGROUP_BYTES ? 4 : 1;

/** A layer's steps as stretches, each short enough that its x·W + b fits in a quarter of a binding. */
export function stretchesOf(lanes: number, steps: number, H: number): { first: number; count: number }[] {
  const most = Math.min(LONGEST_STRETCH, Math.floor(BINDING_BYTES / 4 / (24 * H * lanes)));
  return Array.from({ length: Math.ceil(steps / most) }, (_, index) => ({
    first: index * most,
    count: Math.min(most, steps - index * most),
  }));
}

/** The bytes of weights that the workgroups read for each position of a batch of full windows, by default a full batch. */
export function weightBytesPerPosition(shape: TaggerShape, windows = Infinity): number {
  const H = shape.hidden;
  const O = padWidth(outputWidth(shape));
  const lanes = Math.min(windows, mostLanes(Math.max(padWidth(layerInputWidth(shape, 0)), 2 * H, O)));
  // An output's scale and bias take the room of sixteen more weights.
  const matrixBytes = (N: number, K: number): number => N * (padWidth(K) + 16);
  const tiles = (steps: number): number => Math.ceil((steps * lanes) / TILE);
  const groups = Math.ceil(lanes / lanesInGroup(lanes, H, shape.activationBits ?? 16));
  let bytes = tiles(MAX_WINDOW) * matrixBytes(O, 2 * H);
  for (let layer = 0; layer < shape.layers; layer++) {
    for (const { count } of stretchesOf(lanes, MAX_WINDOW, H)) {
      bytes += tiles(count) * matrixBytes(6 * H, layerInputWidth(shape, layer));
      bytes += groups * count * matrixBytes(6 * H, H);
    }
  }
  return bytes / (lanes * MAX_WINDOW);
}
