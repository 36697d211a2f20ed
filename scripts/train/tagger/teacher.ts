// Distillation: a trained network's probabilities as the targets of another.
import { Backprop } from '../../../src/network/fitting/backprop.ts';
import { IGNORED, type Batch } from '../../../src/network/fitting/batch.ts';
import type { Kernels } from '../../../src/network/fitting/kernels.ts';
import type { FittingRecipe } from '../../../src/network/fitting/recipe.ts';
import { headProbabilities } from '../../../src/network/softmax.ts';
import { headOffsets, outputWidth, type TaggerShape } from '../../../src/network/tagger.ts';
import type { Parameters } from '../../../src/network/weights.ts';

/** That a position has one of these classes of this head. */
export interface Condition {
  readonly head: string;
  readonly classes: readonly number[];
}

/** A network with its pupil's heads, and any sizes and vocabulary. It is plain data, since each thread runs it. */
export interface Teacher {
  readonly shape: TaggerShape;
  readonly parameters: Parameters;
  /** The teacher's part of a target. The text has the rest. */
  readonly share: number;
  /** Other heads learn from the text alone. */
  readonly taughtHeads: readonly string[];
  /** By head, what it assumes. It is taught at a position as far as the teacher believes that. */
  readonly conditions: Readonly<Record<string, Condition | undefined>>;
}

/** A pupil's batch, and the same text in the teacher's ids if there is a teacher. */
export interface Exercise {
  readonly batch: Batch;
  readonly teacherInputs?: Int32Array;
}

/** Blends the teacher's probabilities [N, O] with the text's targets [N, heads]. */
export function softTargetsOf(
  { shape, share, taughtHeads, conditions }: Omit<Teacher, 'parameters'>,
  probabilities: Float32Array,
  targets: Int32Array,
): Float32Array {
  const { heads } = shape;
  const [O, offsets] = [outputWidth(shape), headOffsets(shape)];
  const soft = new Float32Array(probabilities.length);
  heads.forEach(({ name, classes }, head) => {
    const ownShare = taughtHeads.includes(name) ? share : 0;
    const condition = conditions[name];
    const assumed = condition?.classes.map(
      (index) => offsets[heads.findIndex((other) => other.name === condition.head)] + index,
    );
    for (let row = 0, at = offsets[head]; at < soft.length; row++, at += O) {
      const belief = assumed?.reduce((sum, column) => sum + probabilities[row * O + column], 0) ?? 1;
      for (let index = at; index < at + classes; index++)
        soft[index] = ownShare * belief * probabilities[index];
      const target = targets[row * heads.length + head];
      if (target !== IGNORED) soft[at + target] += 1 - ownShare;
    }
  });
  return soft;
}

/** One thread's way from an exercise to the batch that it trains on. */
export function teaching(
  kernels: Kernels,
  teacher: Teacher | undefined,
  { window, lanes }: FittingRecipe,
): (exercise: Exercise) => Batch {
  const network = teacher && new Backprop(kernels, teacher.shape, teacher.parameters, window, lanes);
  return ({ batch, teacherInputs }) => {
    if (!teacher || !network || !teacherInputs) return batch;
    const logits = network.forward({ ...batch, inputs: teacherInputs });
    const probabilities = headProbabilities(teacher.shape, logits);
    return { ...batch, softTargets: softTargetsOf(teacher, probabilities, batch.targets) };
  };
}
