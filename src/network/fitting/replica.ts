import { seededRandom } from '../random.ts';
import { embeddingWidth, parameterSpecs, tableName, type TaggerShape } from '../tagger.ts';
import type { Parameters } from '../weights.ts';
import { Backprop, type Dropout } from './backprop.ts';
import type { Batch } from './batch.ts';
import type { Kernels } from './kernels.ts';
import { applyUpdate, sumOfSquares } from './optimisers.ts';
import type { FittingRecipe } from './recipe.ts';
import { allocate, denseLength, newMemory, type TrainingState } from './state.ts';
import { TableOptimiser } from './table-optimiser.ts';

/** Fading touches every row of a table, so it is saved up for this many steps. */
const FADE_STEPS = 64;

/** What one thread's batch contributes to a step, in shared memory. */
export interface Contribution {
  readonly gradients: Parameters;
  /** [N, S] */
  readonly ids: Int32Array;
  /** [N, E] */
  readonly dEmbeddings: Float32Array;
}

export function newContribution(shape: TaggerShape, { window, lanes }: FittingRecipe): Contribution {
  const N = window * lanes;
  return {
    gradients: allocate(shape, denseLength),
    ids: new Int32Array(newMemory(N * shape.slots.length)),
    dEmbeddings: new Float32Array(newMemory(N * embeddingWidth(shape))),
  };
}

export interface ReplicaSetup {
  readonly index: number;
  readonly shape: TaggerShape;
  readonly headWeights: readonly number[];
  readonly recipe: FittingRecipe;
  readonly state: TrainingState;
  readonly contributions: readonly Contribution[];
}

/**
 * One thread's part of a step. All replicas compute a gradient, and then each updates its own share of the
 * parameters from all the gradients. No two write the same number, so a run does not depend on their timing.
 */
export class Replica {
  private readonly network: Backprop;
  private readonly tables: TableOptimiser[];

  constructor(
    private readonly kernels: Kernels,
    private readonly setup: ReplicaSetup,
  ) {
    const { shape, recipe, state, contributions } = setup;
    this.network = new Backprop(this.kernels, shape, state.parameters, recipe.window, recipe.lanes);
    const mostTouched = contributions.length * contributions[0].ids.length;
    this.tables = shape.tables.map(({ name, width }) => {
      const key = tableName(name);
      return new TableOptimiser(state.parameters[key], state.meanSquares[key], width, mostTouched);
    });
  }

  /** Returns the batch's loss. */
  computeGradient(batch: Batch, step: number): number {
    const { contributions, index, headWeights, recipe } = this.setup;
    const { gradients, ids, dEmbeddings } = contributions[index];
    ids.set(batch.inputs);
    this.network.forward(batch, this.dropoutAt(step));
    const loss = this.network.backward(batch, headWeights, gradients, dEmbeddings);
    const norm = Math.sqrt(
      Object.values(gradients).reduce((sum, gradient) => sum + sumOfSquares(gradient), 0),
    );
    if (!Number.isFinite(norm)) throw new Error('Training diverged. Resume with a lower rate.');
    if (norm > recipe.maxGradientNorm) {
      for (const gradient of [...Object.values(gradients), dEmbeddings]) {
        this.kernels.blend(gradient, recipe.maxGradientNorm / norm, gradient, 0);
      }
    }
    return loss;
  }

  /** `pace` scales every rate. */
  update(step: number, pace: number): void {
    this.updateDense(step, pace);
    this.updateTables(pace);
    if (step % FADE_STEPS === 0) this.fadeTables(pace);
  }

  private dropoutAt(step: number): Dropout {
    const { shape, recipe, index } = this.setup;
    const random = seededRandom(recipe.seed, step, index);
    const shares = [recipe.embeddingDropout, ...new Array<number>(shape.layers).fill(recipe.stateDropout)];
    return { shares, seeds: shares.map(() => Math.floor(random() * 2 ** 31)) };
  }

  private fadeTables(pace: number): void {
    const { shape, recipe, state, contributions, index } = this.setup;
    const positions = FADE_STEPS * contributions.length * recipe.window * recipe.lanes;
    for (const { name, rows, width } of shape.tables) {
      if (!recipe.tableHalfLives[name]) continue;
      const keep = 0.5 ** ((pace * positions) / recipe.tableHalfLives[name]);
      const values = state.parameters[tableName(name)];
      for (let row = index; row < rows; row += contributions.length) {
        for (let at = row * width; at < (row + 1) * width; at++) values[at] *= keep;
      }
    }
  }

  private updateDense(step: number, pace: number): void {
    const { shape, recipe, state, contributions, index } = this.setup;
    const rate = recipe.rate * pace;
    parameterSpecs(shape)
      .filter(({ kind }) => kind !== 'table')
      .filter((_, place) => place % contributions.length === index)
      .forEach((spec) => {
        const { name } = spec;
        const [gradient, ...others] = contributions.map(({ gradients }) => gradients[name]);
        for (const other of others) this.kernels.blend(gradient, 1, other, 1);
        const values = state.parameters[name];
        if (spec.kind === 'matrix') this.kernels.blend(values, 1 - rate * recipe.weightDecay, values, 0);
        const memory = { mean: state.means[name], meanSquare: state.meanSquares[name] };
        applyUpdate(this.kernels, recipe.optimiser, { spec, values, gradient, rate, step, ...memory });
      });
  }

  private updateTables(pace: number): void {
    const { shape, recipe, contributions, index } = this.setup;
    const [N, S, E] = [recipe.window * recipe.lanes, shape.slots.length, embeddingWidth(shape)];
    for (const { ids, dEmbeddings } of contributions) {
      let offset = 0;
      shape.slots.forEach((table, slot) => {
        for (let row = 0; row < N; row++) {
          const id = ids[row * S + slot];
          if (id % contributions.length === index)
            this.tables[table].gather(id, dEmbeddings, row * E + offset);
        }
        offset += shape.tables[table].width;
      });
    }
    shape.tables.forEach(({ name }, table) => {
      this.tables[table].apply(
        (recipe.tableRates[name] ?? recipe.tableRate) * pace,
        recipe.tablePrior / N ** 2,
      );
    });
  }
}
