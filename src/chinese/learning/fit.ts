import { IGNORED } from '../../network/fitting/batch.ts';
import { fit } from '../../network/fitting/fit.ts';
import type { Kernels } from '../../network/fitting/kernels.ts';
import type { FittingRecipe } from '../../network/fitting/recipe.ts';
import type { Patch } from '../../network/patch.ts';
import type { TaggerShape } from '../../network/tagger.ts';
import type { TaggerWeights } from '../../network/weights.ts';
import { featuresOf } from '../input/features.ts';
import { HEADS, type HeadName } from '../model/heads.ts';
import { HEAD_WEIGHTS, headTargets } from '../model/targets.ts';
import { encodeVocabulary, type KeyTable, type Vocabulary } from '../input/vocabulary.ts';
import { linesOf, type Lesson } from './lesson.ts';
import { FEWEST_CHARACTERS, MOST_CHARACTERS } from './limits.ts';

/** A network fitted to a lesson, as its difference from the one that it came from. */
export interface Fit {
  readonly patch: Patch;
  /** A vocabulary file of the lesson's characters and n-grams that the model had no row for. */
  readonly vocabulary: Uint8Array;
  /** How many it was fitted to. */
  readonly characters: number;
  /** From 0 to 1: how far the lesson is applied, which goes by how much it helped on its own unseen text. */
  readonly trust: number;
  /** The heads that the lesson is evidence of. One with only circles teaches no choice of mark. */
  readonly taught: readonly HeadName[];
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

/** Where the model already suits a book, fitting learns little but noise. It is trusted in full from this saving. */
const FULL_SAVING = 0.04;
/** Even then, some of a small network's change is the lesson's own accidents. A wide one does best with all of it. */
const mostKept = ({ hidden }: TaggerShape): number => (hidden > 256 ? 1 : 0.8);
/** A short lesson is tried when it has hardly begun to tell, so it starts with some trust, which fades to none. */
const HEAD_START = { trust: 0.4, goneAt: 6000 };

function trustIn(saving: number, characters: number): number {
  const headStart = HEAD_START.trust * Math.max(0, 1 - characters / HEAD_START.goneAt);
  return Math.max(0, Math.min(1, headStart + saving / FULL_SAVING));
}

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
  const tables = vocabulary.map(growing);
  const examples = lines.map(({ characters, said, evidence }) => {
    const nothingKnown = new Uint8Array(characters.count);
    // A space may stand for a mark.
    const marks = said.map((each, index) =>
      each >= 0 ? Math.max(0, characters.marks[index]) : characters.marks[index],
    );
    return {
      inputs: featuresOf(tables, characters.codes, nothingKnown, nothingKnown),
      targets: headTargets({ ...characters, marks }, evidence),
    };
  });
  const recipe = { ...RECIPE, positions: Math.min(PASSES * count, MOST_CHARACTERS) };
  const keptFor = (saving: number): number => mostKept(weights.shape) * trustIn(saving, count);
  const fitting = { examples, headWeights: HEAD_WEIGHTS, recipe, keptFor };
  const { patch, kept } = await fit(kernels, weights, fitting, onStep);
  const taught = HEADS.map(({ name }) => name).filter((_, head) =>
    examples.some(({ targets }) =>
      targets.some((target, at) => at % HEADS.length === head && target !== IGNORED),
    ),
  );
  const keys = tables.map(({ added }) => ({ keys: Int32Array.from(added.keys()) }));
  return {
    patch,
    vocabulary: encodeVocabulary(keys),
    characters: count,
    trust: kept / mostKept(weights.shape),
    taught,
  };
}
