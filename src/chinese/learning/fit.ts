import { fit } from '../../network/fitting/fit.ts';
import type { Kernels } from '../../network/fitting/kernels.ts';
import type { FittingRecipe } from '../../network/fitting/recipe.ts';
import type { Patch } from '../../network/patch.ts';
import { resizeRows } from '../../network/rows.ts';
import type { TaggerWeights } from '../../network/weights.ts';
import { featuresOf, SLOTS } from '../features.ts';
import { HEADS } from '../heads.ts';
import { HEAD_WEIGHTS, headTargets } from '../targets.ts';
import { encodeVocabulary, type KeyTable, type Vocabulary } from '../vocabulary.ts';
import { linesOf, type Lesson } from './lesson.ts';
import { FEWEST_CHARACTERS, MOST_CHARACTERS } from './limits.ts';

/** A network fitted to a lesson, as its difference from the one that it came from. */
export interface Fit {
  readonly patch: Patch;
  /** A vocabulary file of the lesson's characters and n-grams that the model had no row for. */
  readonly vocabulary: Uint8Array;
  /** How many it was fitted to. */
  readonly characters: number;
}

const PASSES = 2;

/** Chosen on dev works. */
const RECIPE: Omit<FittingRecipe, 'positions'> = {
  seed: 1,
  window: 128,
  lanes: 4,
  optimiser: 'sgd',
  rate: 0.1,
  weightDecay: 0,
  tableRate: 0,
  tableRates: { characters: 0.02, bigrams: 0.04, trigrams: 0.12 },
  tablePrior: 0.1,
  tableHalfLives: {},
  embeddingDropout: 0,
  stateDropout: 0,
  warmUp: 1,
  cooldown: 1,
  maxGradientNorm: 1,
};

/** Where the model already suits a book, fitting learns little but noise. All of it is kept from a saving of 8%. */
const trust = (saving: number): number => Math.max(0.1, Math.min(1, (saving - 0.01) / 0.07));

/** A table that gives each key that it lacks a new row. */
function growing(table: KeyTable) {
  const added = new Map<number, number>();
  return {
    added,
    row(key: number): number {
      if (!table.row(key) && !added.has(key)) added.set(key, table.rows + added.size);
      return added.get(key) ?? table.row(key);
    },
  };
}

/** Gives nothing if the lesson is too short. */
export async function fitLesson(
  kernels: Kernels,
  weights: TaggerWeights,
  vocabulary: Vocabulary,
  lesson: Pick<Lesson, 'texts'>,
  onStep?: (share: number) => Promise<void> | void,
): Promise<Fit | undefined> {
  const lines = linesOf(lesson);
  const count = lines.reduce((sum, { characters }) => sum + characters.count, 0);
  if (count < FEWEST_CHARACTERS) return undefined;
  const { slots, heads } = weights.shape;
  const tables = vocabulary.map(growing);
  const examples = lines.map(({ characters, said, evidence }) => {
    const nothingKnown = new Uint8Array(characters.count);
    // A space may stand for a mark.
    const marks = said.map((each, index) =>
      each >= 0 ? Math.max(0, characters.marks[index]) : characters.marks[index],
    );
    return {
      inputs: resizeRows(
        featuresOf(tables, characters.codes, nothingKnown, nothingKnown),
        SLOTS,
        slots.length,
      ),
      targets: resizeRows(headTargets({ ...characters, marks }, evidence), HEADS.length, heads.length),
    };
  });
  const recipe = { ...RECIPE, positions: Math.min(PASSES * count, MOST_CHARACTERS) };
  const patch = await fit(kernels, weights, { examples, headWeights: HEAD_WEIGHTS, recipe, trust }, onStep);
  const keys = tables.map(({ added }) => ({ keys: Int32Array.from(added.keys()) }));
  return { patch, vocabulary: encodeVocabulary(keys), characters: count };
}
