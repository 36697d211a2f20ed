import { FITTING_WASM_BASE64 } from '../kernels/build/fitting-wasm.ts';
import { blend, drop, transpose, type GruPass, type Kernels, type Matrix } from './kernels.ts';

/** What ../kernels/assembly/fitting.ts exports. */
type Exports = Record<'multiply' | 'gruForward' | 'gruBackward', (...args: number[]) => void>;

const PAGE = 65_536;
/** No side of a tile is longer, so rounding a size up to this leaves room for whole tiles. */
const TILE = 8;

const roomFor = (count: number): number => Math.ceil(count / TILE) * TILE;

/** The part of a view's array that it covers. */
function storedPart({ data, rows, columns, stride, transposed }: Matrix): Float32Array {
  return data.subarray(0, transposed ? (columns - 1) * stride + rows : (rows - 1) * stride + columns);
}

/** In bytes, from one row to the next and from one column to the next. */
const stridesOf = ({ stride, transposed }: Matrix): number[] =>
  transposed ? [4, 4 * stride] : [4 * stride, 4];

const scratchFor = ({ B, H }: GruPass): number => 3 * H * H + 4 * H * roomFor(B);

/** The kernels on WebAssembly, for fitting on a person's own device. Copying operands costs little beside a product. */
export async function loadWasmKernels(): Promise<Kernels> {
  const memory = new WebAssembly.Memory({ initial: 1 });
  const binary = Uint8Array.from(atob(FITTING_WASM_BASE64), (character) => character.charCodeAt(0));
  const wasm = (await WebAssembly.instantiate(binary, { env: { memory } })).instance.exports as Exports;

  /** Copies each array in, or makes room for that many floats, and gives their addresses. */
  function layOut(...parts: (Float32Array | number)[]): number[] {
    let end = 0;
    return parts.map((part) => {
      const at = end;
      end += 4 * roomFor(typeof part === 'number' ? part : part.length);
      if (end > memory.buffer.byteLength) memory.grow(Math.ceil((end - memory.buffer.byteLength) / PAGE));
      if (typeof part !== 'number') floatsAt(at, part.length).set(part);
      return at;
    });
  }
  const floatsAt = (at: number, length: number): Float32Array => new Float32Array(memory.buffer, at, length);
  const readBack = (target: Float32Array, at: number): void => target.set(floatsAt(at, target.length));

  return {
    blend,
    drop,
    multiply(c, a, b, add) {
      const [M, N, K, width] = [c.rows, c.columns, a.columns, roomFor(c.columns)];
      const [scratch, result, left, right] = layOut(
        K * (M + TILE + width),
        M * width,
        storedPart(a),
        storedPart(b),
      );
      const sums = floatsAt(result, M * width).fill(0);
      for (let row = 0; add && row < M; row++)
        sums.set(c.data.subarray(row * c.stride, row * c.stride + N), row * width);
      wasm.multiply(
        scratch,
        result,
        4 * width,
        left,
        ...stridesOf(a),
        right,
        ...stridesOf(transpose(b)),
        M,
        N,
        K,
      );
      for (let row = 0; row < M; row++)
        c.data.set(sums.subarray(row * width, row * width + N), row * c.stride);
    },
    gruForward(pass, bias, output) {
      const { T, B, H, reverse, recurrent, carries, gates, previous, gated } = pass;
      const at = layOut(
        scratchFor(pass),
        recurrent,
        carries,
        gates,
        previous.length,
        gated.length,
        bias,
        output,
      );
      wasm.gruForward(...at.slice(0, -1), at[7] + 4 * H * Number(reverse), T, B, H, Number(reverse));
      readBack(gates, at[3]);
      readBack(previous, at[4]);
      readBack(gated, at[5]);
      readBack(output, at[7]);
    },
    gruBackward(pass, dBias, dOutput) {
      const { T, B, H, reverse, recurrent, carries, gates, previous } = pass;
      const at = layOut(scratchFor(pass), recurrent, carries, gates, previous, dBias.length, dOutput);
      wasm.gruBackward(...at.slice(0, -1), at[6] + 4 * H * Number(reverse), T, B, H, Number(reverse));
      readBack(gates, at[3]);
      readBack(dBias, at[5]);
    },
  };
}
