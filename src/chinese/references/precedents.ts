import { ANY_BREAK } from '../../text/references.ts';
import { markProbabilities } from '../model/beliefs.ts';
import { NO_MARK } from '../input/characters.ts';
import type { Decoded } from '../decoding/decode-texts.ts';
import { BREAK, FREE, NO_BREAK } from '../decoding/beam-search.ts';

/** About how often a habit is right where the model thinks otherwise, on dev: with a phrase of two, and a longer one. */
const TRUST = { pair: 0.65, phrase: 0.8 };
/** Two characters also meet by chance, so their habit makes no break to which the model gives less than this. */
const LEAST_CHANCE_OF_PAIR = 0.05;

/** The model's chance for what is said of a gap, from its chance of a break and of each mark. */
export function chanceOf(said: number, confidence: number, marks: Float32Array): number {
  return said === NO_MARK ? 1 - confidence : confidence * (said === ANY_BREAK ? 1 : marks[said]);
}

/** Binds the free gaps to which a habit applies, and brings the model's probabilities round to it. */
export function followPrecedents(
  { excerpt, outputs, confidences }: Pick<Decoded, 'excerpt' | 'outputs' | 'confidences'>,
  bindings: Uint8Array,
): void {
  for (const { index, said, length } of excerpt.references?.precedents ?? []) {
    const marks = markProbabilities(outputs, index);
    const trust = length === 2 ? TRUST.pair : TRUST.phrase;
    if (length === 2 && said !== NO_MARK && chanceOf(said, confidences[index], marks) < LEAST_CHANCE_OF_PAIR)
      continue;
    if (bindings[index] === FREE) {
      bindings[index] = said === NO_MARK ? NO_BREAK : BREAK;
      confidences[index] =
        said === NO_MARK ? Math.min(confidences[index], 1 - trust) : Math.max(confidences[index], trust);
    }
    if (said === NO_MARK || said === ANY_BREAK || marks[said] >= trust) continue;
    const shrinking = (1 - trust) / (1 - marks[said]);
    marks.forEach((chance, mark) => (marks[mark] = mark === said ? trust : chance * shrinking));
  }
}
