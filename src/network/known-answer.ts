import { headProbabilities } from './softmax.ts';
import { randomWindows } from './synthetic.ts';
import type { Tagger, TaggerShape } from './tagger.ts';

/** How far any backend's probability may lie from the true one. */
export const TOLERANCE = 1e-3;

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

/** Whether a tagger agrees with a trusted one on a few short windows, in each width of batch that it uses. */
export async function givesKnownAnswers(
  shape: TaggerShape,
  tagger: Tagger,
  trusted: Tagger,
  laneCounts: readonly number[],
): Promise<boolean> {
  for (const lanes of laneCounts) {
    const windows = randomWindows(shape, new Array<number>(lanes).fill(lanes === 1 ? 12 : 3), lanes);
    const difference = largestDifference(shape, await tagger.run(windows), await trusted.run(windows));
    if (!(difference <= TOLERANCE)) return false;
  }
  return true;
}
