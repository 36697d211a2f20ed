/**
 * The BiGRU tagger's definition. Sizes go by fixed letters:
 * T positions, B sequences, S input slots, I a layer's input, H one direction's state, O outputs.
 *
 *   x  = the embeddings of a position's S ids, side by side
 *   each layer, in each direction, from h = 0:
 *     z  = hardSigmoid(x·Wz + h·Uz + bz)          hardSigmoid(v) = clamp(0.2v + 0.5, 0, 1)
 *     r  = hardSigmoid(x·Wr + h·Ur + br)
 *     c  = tanh(x·Wc + (r ⊙ h)·Uc + bc)
 *     h  = z ⊙ h + (1 − z) ⊙ c
 *   x  = [forward h, backward h], plus the layer's own input from the second layer on
 *   logits = x·Wo + bo, the heads side by side
 */
export interface TaggerShape {
  readonly tables: readonly { readonly name: string; readonly rows: number; readonly width: number }[];
  /** For each input slot, the index of its table. Slots may share a table. */
  readonly slots: readonly number[];
  readonly layers: number;
  /** H, a multiple of 16. */
  readonly hidden: number;
  readonly heads: readonly { readonly name: string; readonly classes: number }[];
  /** How finely activations are rounded: 16 unless given. With 7, some processors are nearly twice as fast. */
  readonly activationBits?: 7 | 16;
}

/** The most positions that a `Tagger` takes in one sequence. */
export const MAX_WINDOW = 512;

/** A loaded network on some backend. */
export interface Tagger {
  /**
   * Logits [T, O] for each window of ids [T, S], 1 ≤ T ≤ `MAX_WINDOW`.
   * A window's result does not depend on the others in the call.
   */
  run(windows: readonly Int32Array[]): Promise<Float32Array[]>;
  /** Frees what the garbage collector cannot. */
  dispose?(): void;
}

export const DIRECTIONS = ['forward', 'backward'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export function embeddingWidth({ slots, tables }: TaggerShape): number {
  return slots.reduce((sum, table) => sum + tables[table].width, 0);
}

export function layerInputWidth(shape: TaggerShape, layer: number): number {
  return layer === 0 ? embeddingWidth(shape) : 2 * shape.hidden;
}

export function outputWidth({ heads }: Pick<TaggerShape, 'heads'>): number {
  return heads.reduce((sum, head) => sum + head.classes, 0);
}

/** Where each head's classes start among the O outputs. */
export function headOffsets({ heads }: Pick<TaggerShape, 'heads'>): number[] {
  return heads.map((_, index) => heads.slice(0, index).reduce((sum, head) => sum + head.classes, 0));
}

export interface ParameterSpec {
  readonly name: string;
  readonly kind: 'table' | 'matrix' | 'bias';
  readonly rows: number;
  readonly columns: number;
}

export const tableName = (name: string): string => `table.${name}`;

export const gruName = (layer: number, direction: Direction, part: 'input' | 'recurrent' | 'bias'): string =>
  `gru${layer}.${direction}.${part}`;

/** Every parameter. A matrix has a row for each output, and a GRU's 3H outputs are in the order z, r, c. */
export function parameterSpecs(shape: TaggerShape): ParameterSpec[] {
  const H = shape.hidden;
  const specs: ParameterSpec[] = shape.tables.map(({ name, rows, width }) => ({
    name: tableName(name),
    kind: 'table',
    rows,
    columns: width,
  }));
  for (let layer = 0; layer < shape.layers; layer++) {
    const I = layerInputWidth(shape, layer);
    for (const direction of DIRECTIONS) {
      specs.push(
        { name: gruName(layer, direction, 'input'), kind: 'matrix', rows: 3 * H, columns: I },
        { name: gruName(layer, direction, 'recurrent'), kind: 'matrix', rows: 3 * H, columns: H },
        { name: gruName(layer, direction, 'bias'), kind: 'bias', rows: 1, columns: 3 * H },
      );
    }
  }
  const O = outputWidth(shape);
  specs.push(
    { name: 'output.weight', kind: 'matrix', rows: O, columns: 2 * H },
    { name: 'output.bias', kind: 'bias', rows: 1, columns: O },
  );
  return specs;
}

export function multiplyAddsPerPosition(shape: TaggerShape): number {
  return parameterSpecs(shape)
    .filter(({ kind }) => kind === 'matrix')
    .reduce((sum, { rows, columns }) => sum + rows * columns, 0);
}
