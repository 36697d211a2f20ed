/** A view of a row-major array. If `transposed`, what is stored is [columns, rows]. */
export interface Matrix {
  readonly data: Float32Array;
  readonly rows: number;
  readonly columns: number;
  /** The distance between the stored rows. */
  readonly stride: number;
  readonly transposed: boolean;
}

export function matrix(data: Float32Array, rows: number, columns: number, stride = columns): Matrix {
  return { data, rows, columns, stride, transposed: false };
}

export function transpose(view: Matrix): Matrix {
  return { ...view, rows: view.columns, columns: view.rows, transposed: !view.transposed };
}

/** One direction of one layer, over B lanes of T positions. Row `t·B + b` is position t of lane b. */
export interface GruPass {
  readonly T: number;
  readonly B: number;
  readonly H: number;
  readonly reverse: boolean;
  /** U [3H, H]. */
  readonly recurrent: Float32Array;
  /** [T·B]: 1 where the state is carried into the position, 0 where a sequence begins. */
  readonly carries: Float32Array;
  /** [T·B, 3H]: x·W going into `gruForward`, z r c after it, and their inputs' gradients after `gruBackward`. */
  readonly gates: Float32Array;
  /** [T·B, H]: the state before each position. Written by `gruForward`. */
  readonly previous: Float32Array;
  /** [T·B, H]: r ⊙ previous. Written by `gruForward`. */
  readonly gated: Float32Array;
}

/** The trainer's heavy arithmetic. Everything else is TypeScript. */
export interface Kernels {
  /** c = a·b, or with `add` c += a·b. `c` is not transposed. */
  multiply(c: Matrix, a: Matrix, b: Matrix, add: boolean): void;
  /** target = keep·target + take·source. */
  blend(target: Float32Array, keep: number, source: Float32Array, take: number): void;
  /** Dropout: zeroes `share` of the values and scales up the rest. The same `seed` picks the same places. */
  drop(values: Float32Array, share: number, seed: number): void;
  /** Adds the states to this direction's half of `output` [T·B, 2H]. */
  gruForward(pass: GruPass, bias: Float32Array, output: Float32Array): void;
  /** Back-propagates `dOutput` [T·B, 2H] through time, into `pass.gates` and `dBias`. */
  gruBackward(pass: GruPass, dBias: Float32Array, dOutput: Float32Array): void;
}

// The two light kernels, for the engines that have none of their own.

export function blend(target: Float32Array, keep: number, source: Float32Array, take: number): void {
  for (let index = 0; index < target.length; index++)
    target[index] = keep * target[index] + take * source[index];
}

export function drop(values: Float32Array, share: number, seed: number): void {
  for (let index = 0; index < values.length; index++) {
    let bits = Math.imul(index + seed, 0x9e3779b1);
    bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    values[index] *= bits >>> 16 < Math.floor(share * 65536) ? 0 : 1 / (1 - share);
  }
}
