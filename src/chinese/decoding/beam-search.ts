import { B, E, endsClause, S, SUCCESSORS, TAG_COUNT } from '../model/tags.ts';

/** What is already settled about the gap after a character. */
export const FREE = 0;
export const BREAK = 1;
export const NO_BREAK = 2;

export interface DecoderSettings {
  /** The weight of the transition probabilities. */
  readonly alpha: number;
  /** The reward for each clause. */
  readonly beta: number;
  readonly beamWidth: number;
  /** The paper's A: for each tag, the probability of each tag after it. */
  readonly transitions: readonly (readonly number[])[];
}

export interface Hypothesis {
  readonly tags: Uint8Array;
  readonly score: number;
}

const ENDING = (1 << E) | (1 << S);
const ANY = (1 << TAG_COUNT) - 1;
const SUCCESSOR_SETS = SUCCESSORS.map((tags) => tags.reduce((set, tag) => set | (1 << tag), 0));
const FIRST_TAGS = [B, S];

/** For each character, as bits, the tags from which a legal ending exists. With these no beam dies out. */
function viableTags(bindings: Uint8Array): Uint8Array {
  const viable = new Uint8Array(bindings.length);
  viable[bindings.length - 1] = ENDING;
  for (let index = bindings.length - 2; index >= 0; index--) {
    for (let tag = 0; tag < TAG_COUNT; tag++)
      if (SUCCESSOR_SETS[tag] & viable[index + 1]) viable[index] |= 1 << tag;
    viable[index] &= bindings[index] === FREE ? ANY : bindings[index] === BREAK ? ENDING : ~ENDING;
  }
  return viable;
}

/**
 * The paper's beam search, best first: it maximises Σ (oᵢ + α·A) + β·clauses, where oᵢ and A are
 * probabilities, not logarithms. The last character always ends a clause.
 *
 * The score is first-order, so `merge`, which keeps only the best hypothesis for each last tag, is exact from
 * width 6. Without it the runners-up are other readings.
 */
export function beamSearch(
  tagProbability: (index: number, tag: number) => number,
  bindings: Uint8Array,
  { alpha, beta, beamWidth, transitions }: DecoderSettings,
  merge: boolean,
): Hypothesis[] {
  const count = bindings.length;
  const width = Math.max(1, Math.floor(merge ? Math.min(beamWidth, TAG_COUNT) : beamWidth));
  const viable = viableTags(bindings);
  // Step i's hypotheses are at i·width onwards, best first.
  const tags = new Uint8Array(count * width);
  const parents = new Uint16Array(count * width);
  let [scores, previousScores] = [new Float64Array(width), new Float64Array(width)];
  let size = 1;

  for (let index = 0, row = 0; index < count; index++, row += width) {
    const previousSize = size;
    [scores, previousScores] = [previousScores, scores];
    size = 0;
    for (let parent = 0; parent < previousSize; parent++) {
      const before = index === 0 ? undefined : tags[row - width + parent];
      for (const tag of before === undefined ? FIRST_TAGS : SUCCESSORS[before]) {
        if (!(viable[index] & (1 << tag))) continue;
        const transition = before === undefined ? 0 : alpha * transitions[before][tag];
        const score =
          previousScores[parent] + tagProbability(index, tag) + transition + (endsClause(tag) ? beta : 0);

        // The newcomer displaces its rival with the same tag, or else takes a free place or the last one.
        let place = merge ? 0 : size;
        while (place < size && tags[row + place] !== tag) place++;
        if (place === width) place--;
        if (place === size) size++;
        else if (score <= scores[place]) continue;
        for (; place > 0 && scores[place - 1] < score; place--) {
          scores[place] = scores[place - 1];
          tags[row + place] = tags[row + place - 1];
          parents[row + place] = parents[row + place - 1];
        }
        scores[place] = score;
        tags[row + place] = tag;
        parents[row + place] = parent;
      }
    }
  }

  return Array.from({ length: size }, (_, rank) => {
    const path = new Uint8Array(count);
    for (let index = count - 1, place = rank; index >= 0; index--) {
      path[index] = tags[index * width + place];
      place = parents[index * width + place];
    }
    return { tags: path, score: scores[rank] };
  });
}
