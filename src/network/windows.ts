import { MAX_WINDOW, outputWidth, type Tagger, type TaggerShape } from './tagger.ts';

/** Positions at a window's inner edge that serve only as context. */
const MARGIN = 16;

/** A window reads positions `from` to `to`, and answers for `keepFrom` to `keepTo`. */
export interface WindowPlan {
  readonly from: number;
  readonly to: number;
  readonly keepFrom: number;
  readonly keepTo: number;
}

/** Overlapping windows whose kept parts tile a sequence exactly. */
export function planWindows(length: number): WindowPlan[] {
  const plans: WindowPlan[] = [];
  for (let keepFrom = 0; keepFrom < length;) {
    const from = Math.max(0, keepFrom - MARGIN);
    const to = Math.min(length, from + MAX_WINDOW);
    const keepTo = to === length ? length : to - MARGIN;
    plans.push({ from, to, keepFrom, keepTo });
    keepFrom = keepTo;
  }
  return plans;
}

/** Logits [T, O] for each sequence of ids [T, S], whatever its length. */
export async function tagSequences(
  tagger: Tagger,
  shape: TaggerShape,
  sequences: readonly Int32Array[],
): Promise<Float32Array[]> {
  const S = shape.slots.length;
  const O = outputWidth(shape);
  const jobs = sequences.flatMap((ids, index) =>
    planWindows(ids.length / S).map((plan) => ({ index, ...plan })),
  );
  const windows = jobs.map(({ index, from, to }) => sequences[index].slice(from * S, to * S));
  const outputs = windows.length > 0 ? await tagger.run(windows) : [];
  const logits = sequences.map((ids) => new Float32Array((ids.length / S) * O));
  jobs.forEach(({ index, from, keepFrom, keepTo }, job) => {
    logits[index].set(outputs[job].subarray((keepFrom - from) * O, (keepTo - from) * O), keepFrom * O);
  });
  return logits;
}
