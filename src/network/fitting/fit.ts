// A short run of the trainer's own steps, from a finished network, on a little text.
import type { Patch } from '../patch.ts';
import { seededRandom } from '../random.ts';
import { parameterSpecs, tableName, type TaggerShape } from '../tagger.ts';
import {
  dequantise,
  quantise,
  readRow,
  type Parameters,
  type QuantisedMatrix,
  type TaggerWeights,
} from '../weights.ts';
import { Backprop } from './backprop.ts';
import { exampleStream, fillBatch, type Batch, type Example } from './batch.ts';
import type { Kernels } from './kernels.ts';
import { paceAt, type FittingRecipe } from './recipe.ts';
import { newContribution, Replica } from './replica.ts';
import { initialState } from './state.ts';

export interface Fitting {
  /** An id past the end of its table asks for a new row, which starts as row 0. */
  readonly examples: readonly Example[];
  readonly headWeights: readonly number[];
  readonly recipe: FittingRecipe;
  /** The share of the change to keep, given the share of the loss that it saved on examples not yet trained on. */
  readonly keptFor: (saving: number) => number;
}

/** The saving is measured on this many positions, at the end of the first pass. */
const TRIAL_POSITIONS = 6000;

/** The network with only the table rows that the examples read, and the examples with their ids in it. */
function narrow({ shape, matrices, biases }: TaggerWeights, examples: readonly Example[]) {
  const places = shape.tables.map(() => new Map<number, number>([[0, 0]]));
  const renumber = (id: number, at: number): number => {
    const table = places[shape.slots[at % shape.slots.length]];
    if (!table.has(id)) table.set(id, table.size);
    return table.get(id) ?? 0;
  };
  const renumbered = examples.map(({ inputs, targets }) => ({ inputs: inputs.map(renumber), targets }));
  const rows: Record<string, Int32Array> = {};
  const parameters: Parameters = { ...biases };
  const tables = shape.tables.map((table, index) => {
    const name = tableName(table.name);
    rows[name] = Int32Array.from(places[index].keys());
    parameters[name] = new Float32Array(rows[name].length * table.width);
    rows[name].forEach((id, row) =>
      readRow(matrices[name], id < table.rows ? id : 0, parameters[name], row * table.width),
    );
    return { ...table, rows: rows[name].length };
  });
  for (const name of Object.keys(matrices)) parameters[name] ??= dequantise(matrices[name]);
  return { shape: { ...shape, tables }, parameters, rows, examples: renumbered };
}

/** There is little text, so what one batch has no room for opens the next. */
function batchesOf(shape: TaggerShape, examples: readonly Example[], recipe: FittingRecipe): () => Batch {
  const exampleAt = exampleStream(
    { size: examples.length, example: (index) => examples[index] },
    recipe.seed,
  );
  const [S, heads] = [shape.slots.length, shape.heads.length];
  let drawn = 0;
  let rest: Example | undefined;
  return () => {
    let room = recipe.window * recipe.lanes;
    return fillBatch(shape, recipe.window, recipe.lanes, () => {
      const { inputs, targets } = rest ?? exampleAt(drawn++);
      rest =
        inputs.length > room * S
          ? { inputs: inputs.subarray(room * S), targets: targets.subarray(room * heads) }
          : undefined;
      room -= inputs.length / S;
      return { inputs, targets };
    });
  };
}

/** Fits a network to examples, and says what share of the change was kept. `onStep` hears the share that is done, and may throw to stop the work. */
export async function fit(
  kernels: Kernels,
  weights: TaggerWeights,
  { examples: given, headWeights, recipe, keptFor }: Fitting,
  onStep?: (share: number) => Promise<void> | void,
): Promise<{ patch: Patch; kept: number }> {
  const { shape, parameters, rows, examples } = narrow(weights, given);
  const state = initialState(shape, recipe.seed, parameters);
  const contributions = [newContribution(shape, recipe)];
  const replica = new Replica(kernels, { index: 0, shape, headWeights, recipe, state, contributions });
  const nextBatch = batchesOf(shape, examples, recipe);
  const N = recipe.window * recipe.lanes;
  const original = new Backprop(kernels, shape, parameters, recipe.window, recipe.lanes);
  const firstPass = Math.min(
    recipe.positions,
    examples.reduce((sum, { inputs }) => sum + inputs.length, 0) / shape.slots.length,
  );
  const trial = { original: 0, fitted: 0 };
  for (let step = 1, positions = 0; positions < recipe.positions; step++) {
    const batch = nextBatch();
    const loss = replica.computeGradient(batch, step);
    if (positions + N <= firstPass && positions + TRIAL_POSITIONS >= firstPass) {
      trial.fitted += loss;
      trial.original += original.loss(batch, headWeights);
    }
    replica.update(step, paceAt({ step, positions }, recipe));
    positions += N;
    await onStep?.(Math.min(1, positions / recipe.positions));
  }

  const kept = keptFor(trial.original > 0 ? 1 - trial.fitted / trial.original : 0);
  const random = seededRandom(recipe.seed);
  // The matrices began on the quantised grid, so rounding to the nearest would undo every small change.
  const round = (level: number): number => Math.floor(level + random());
  const matrices: Record<string, QuantisedMatrix> = {};
  const biases: Parameters = {};
  for (const spec of parameterSpecs(shape)) {
    const values = state.parameters[spec.name];
    kernels.blend(values, kept, parameters[spec.name], 1 - kept);
    if (spec.kind === 'bias') biases[spec.name] = values.slice();
    else
      matrices[spec.name] = quantise(
        values,
        spec,
        weights.matrices[spec.name].bits,
        spec.kind === 'table' ? Math.round : round,
      );
  }
  return { patch: { rows, matrices, biases }, kept };
}
