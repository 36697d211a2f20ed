import { ANY_BREAK } from '../../text/references.ts';
import { markProbabilities } from '../model/beliefs.ts';
import { NO_MARK } from '../input/characters.ts';
import type { Decoded } from '../decoding/decode-texts.ts';
import { BREAK, FREE, NO_BREAK } from '../decoding/beam-search.ts';

/** About how often a habit is right where it changes the model's answer, on dev. */
const TRUST = 0.8;

/** The model's chance for what is said of a gap, from its chance of a break and of each mark. */
export function chanceOf(said: number, confidence: number, marks: Float32Array): number {
  return said === NO_MARK ? 1 - confidence : confidence * (said === ANY_BREAK ? 1 : marks[said]);
}

/** What habits say of each gap, leaving out those that have too little evidence for how sure the model is. */
export function habitsThatHold({
  excerpt,
  outputs,
  confidences,
}: Pick<Decoded, 'excerpt' | 'outputs' | 'confidences'>): Map<number, number> {
  const holding = new Map<number, number>();
  for (const { index, said, leastChance } of excerpt.references?.precedents ?? []) {
    const chance = chanceOf(said, confidences[index], markProbabilities(outputs, index));
    if (!holding.has(index) && chance >= leastChance) holding.set(index, said);
  }
  return holding;
}

/** Binds the free gaps of which `habits` speak, and brings the model's probabilities round to them. */
export function followHabits(
  habits: ReadonlyMap<number, number>,
  { outputs, confidences }: Pick<Decoded, 'outputs' | 'confidences'>,
  bindings: Uint8Array,
): void {
  for (const [index, said] of habits) {
    const marks = markProbabilities(outputs, index);
    if (bindings[index] === FREE) {
      bindings[index] = said === NO_MARK ? NO_BREAK : BREAK;
      confidences[index] =
        said === NO_MARK ? Math.min(confidences[index], 1 - TRUST) : Math.max(confidences[index], TRUST);
    }
    if (said === NO_MARK || said === ANY_BREAK || marks[said] >= TRUST) continue;
    const shrinking = (1 - TRUST) / (1 - marks[said]);
    marks.forEach((chance, mark) => (marks[mark] = mark === said ? TRUST : chance * shrinking));
  }
}
