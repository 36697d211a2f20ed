import { seededRandom, shuffle, type Random } from '../random.ts';
import type { TaggerShape } from '../tagger.ts';

/** A target that adds nothing to the loss. */
export const IGNORED = -1;

/** One sequence, of any length. The network's state starts afresh at both of its ends. */
export interface Example {
  /** Ids [T, S]. */
  readonly inputs: Int32Array;
  /** A class for each position and head [T, heads], or `IGNORED`. */
  readonly targets: Int32Array;
}

/** B lanes of T positions, each lane holding sequences end to end. Row `t·B + b` is position t of lane b. */
export interface Batch {
  readonly T: number;
  readonly B: number;
  /** [T·B, S] */
  readonly inputs: Int32Array;
  /** [T·B, heads] */
  readonly targets: Int32Array;
  /** [T·B, O]: if given, each class's weight as a target, in place of `targets`. A head's need not sum to 1. */
  readonly softTargets?: Float32Array;
  /** [T·B]: 1 at the first position of a sequence. */
  readonly starts: Uint8Array;
}

/** Until a sequence is placed there, each position is a sequence of its own with no target. */
export function emptyBatch({ slots, heads }: TaggerShape, T: number, B: number): Batch {
  return {
    T,
    B,
    inputs: new Int32Array(T * B * slots.length),
    targets: new Int32Array(T * B * heads.length).fill(IGNORED),
    starts: new Uint8Array(T * B).fill(1),
  };
}

/** Copies an example's positions `from` to `to` into a batch, the first of them at `row`. */
export function place(batch: Batch, row: number, example: Example, from: number, to: number): void {
  const S = batch.inputs.length / batch.starts.length;
  const heads = example.targets.length > 0 ? batch.targets.length / batch.starts.length : 0;
  for (let position = from; position < to; position++, row += batch.B) {
    for (let slot = 0; slot < S; slot++) batch.inputs[row * S + slot] = example.inputs[position * S + slot];
    for (let head = 0; head < heads; head++)
      batch.targets[row * heads + head] = example.targets[position * heads + head];
    batch.starts[row] = Number(position === from);
  }
}

/** Fills a batch with no padding: an example that overruns its lane goes on in the next. */
export function fillBatch(shape: TaggerShape, T: number, B: number, nextExample: () => Example): Batch {
  const batch = emptyBatch(shape, T, B);
  for (let filled = 0; filled < T * B;) {
    const example = nextExample();
    const length = example.inputs.length / shape.slots.length;
    for (let from = 0; from < length && filled < T * B;) {
      const t = filled % T;
      const count = Math.min(length - from, T - t);
      place(batch, t * B + Math.floor(filled / T), example, from, from + count);
      from += count;
      filled += count;
    }
  }
  return batch;
}

export interface Examples {
  /** How many make one pass over the data. They are shuffled anew for each pass. */
  readonly size: number;
  /** All of an example's noise must come from `random`, so that a run repeats. */
  example(index: number, random: Random): Example;
}

/** The examples in a new order for each pass, as a function of how many have been drawn. */
export function exampleStream(task: Examples, seed: number): (drawn: number) => Example {
  let order = { pass: -1, indices: new Int32Array() };
  return (drawn) => {
    const pass = Math.floor(drawn / task.size);
    if (pass !== order.pass) {
      const indices = new Int32Array(task.size).map((_, index) => index);
      order = { pass, indices: shuffle(indices, seededRandom(seed, pass)) };
    }
    return task.example(order.indices[drawn % task.size], seededRandom(seed, pass, drawn));
  };
}
