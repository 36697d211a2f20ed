import { headProbabilities } from './softmax.ts';
import { randomWindows } from './synthetic.ts';
import type { Tagger, TaggerShape } from './tagger.ts';

/** The largest difference in any probability between two sets of logits; NaN if either holds one. */
export function largestDifference(
  shape: TaggerShape,
  first: readonly Float32Array[],
  second: readonly Float32Array[],
): number {
  return first.reduce((largest, logits, index) => {
    const others = headProbabilities(shape, second[index]);
    return headProbabilities(shape, logits).reduce(
      (most, probability, at) => Math.max(most, Math.abs(probability - others[at])),
      largest,
    );
  }, 0);
}

/** A narrow batch and a wide one, which between them use every shader. */
const CHECKED_LENGTHS = [[8], [3, 3, 3, 2, 1]];

/** Whether a tagger gives a trusted one's very logits. A device that rounds in any other way differs in the last bits. */
export async function givesKnownAnswers(
  shape: TaggerShape,
  tagger: Tagger,
  trusted: Tagger,
): Promise<boolean> {
  for (const lengths of CHECKED_LENGTHS) {
    const windows = randomWindows(shape, lengths, 1);
    const [given, known] = [await tagger.run(windows), await trusted.run(windows)];
    if (!known.every((logits, index) => logits.every((logit, at) => logit === given[index][at])))
      return false;
  }
  return true;
}
