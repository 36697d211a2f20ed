import { DIRECTIONS, gruName, tableName, type Direction, type TaggerShape } from './tagger.ts';
import type { Parameters } from './weights.ts';

type Vector = readonly number[];

const hardSigmoid = (value: number): number => Math.min(1, Math.max(0, 0.2 * value + 0.5));

/** One row of a row-major matrix, times a vector. */
function dot(matrix: Float32Array, row: number, vector: Vector): number {
  return vector.reduce((sum, value, column) => sum + value * matrix[row * vector.length + column], 0);
}

function embed(shape: TaggerShape, parameters: Parameters, ids: Int32Array): Vector {
  return shape.slots.flatMap((table, slot) => {
    const { name, width } = shape.tables[table];
    return [...parameters[tableName(name)].subarray(ids[slot] * width, (ids[slot] + 1) * width)];
  });
}

function gru(parameters: Parameters, layer: number, direction: Direction, inputs: Vector[]): Vector[] {
  const W = parameters[gruName(layer, direction, 'input')];
  const U = parameters[gruName(layer, direction, 'recurrent')];
  const b = parameters[gruName(layer, direction, 'bias')];
  const H = b.length / 3;
  const inReadingOrder = (rows: Vector[]): Vector[] => (direction === 'forward' ? rows : rows.toReversed());
  let h: Vector = new Array<number>(H).fill(0);
  const states = inReadingOrder(inputs).map((x) => {
    const sum = (row: number, state: Vector): number => dot(W, row, x) + dot(U, row, state) + b[row];
    const z = h.map((_, unit) => hardSigmoid(sum(unit, h)));
    const reset = h.map((value, unit) => hardSigmoid(sum(H + unit, h)) * value);
    h = h.map((value, unit) => z[unit] * value + (1 - z[unit]) * Math.tanh(sum(2 * H + unit, reset)));
    return h;
  });
  return inReadingOrder(states);
}

/** Logits [T, O] for ids [T, S]: the definition in `tagger.ts` in plain double precision, to test others against. */
export function referenceLogits(shape: TaggerShape, parameters: Parameters, ids: Int32Array): Float32Array {
  const S = shape.slots.length;
  let x = Array.from({ length: ids.length / S }, (_, t) => embed(shape, parameters, ids.subarray(t * S)));
  for (let layer = 0; layer < shape.layers; layer++) {
    const [forward, backward] = DIRECTIONS.map((direction) => gru(parameters, layer, direction, x));
    x = x.map((input, t) =>
      [...forward[t], ...backward[t]].map((value, unit) => (layer > 0 ? value + input[unit] : value)),
    );
  }
  const bias = [...parameters['output.bias']];
  return Float32Array.from(
    x.flatMap((top) => bias.map((value, row) => value + dot(parameters['output.weight'], row, top))),
  );
}
