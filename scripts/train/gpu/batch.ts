// A batch as `feeds.py` reads it. Unlike the Node trainer's it has padding, so that no short example is cut in two.
import { SLOTS } from '../../../src/chinese/input/features.ts';
import { HEADS } from '../../../src/chinese/model/heads.ts';
import type { PunctuatedDocument } from '../chinese/corpus.ts';
import { IGNORED, type Example } from '../tagger/task.ts';

/** After the targets: whether a piece starts here, whose convention the names follow, and whether the text goes on. */
const COLUMNS = HEADS.length + 3;
/** In the order of `NAME_SOURCE_WEIGHTS` in `losses.py`. The first stands for any other source. */
const NAME_SOURCES = ['', 'glner', 'sillok', 'dila', 'chisiec', 'c-clue'];

export interface BatchSize {
  readonly window: number;
  readonly lanes: number;
}

/** An example, or a part of one, that fits in a lane. */
export interface Piece extends Example {
  readonly nameSource: number;
}

export const lengthOf = ({ inputs }: Example): number => inputs.length / SLOTS;

/** The fewest pieces that fit in `window`, of about equal length. */
export function cut(example: Example, { source = '' }: PunctuatedDocument, window: number): Piece[] {
  const length = lengthOf(example);
  if (length === 0) return [];
  const size = Math.ceil(length / Math.ceil(length / window));
  return Array.from({ length: Math.ceil(length / size) }, (_, index) => ({
    inputs: example.inputs.subarray(index * size * SLOTS, (index + 1) * size * SLOTS),
    targets: example.targets.subarray(index * size * HEADS.length, (index + 1) * size * HEADS.length),
    nameSource: Math.max(0, NAME_SOURCES.indexOf(source)),
  }));
}

/**
 * Fills lanes with whole pieces, longest first, and gives back those that did not fit. The bytes are four 32-bit sizes
 * (lanes, window, slots, columns), then 32-bit ids [lanes, window, slots], then 8-bit labels [lanes, window, columns].
 */
export function packBatch(
  pieces: readonly Piece[],
  { window, lanes }: BatchSize,
): { bytes: Uint8Array; left: Piece[] } {
  const ids = new Int32Array(lanes * window * SLOTS);
  const labels = new Int8Array(lanes * window * COLUMNS).fill(IGNORED);
  const filled = new Int32Array(lanes);
  const left: Piece[] = [];
  for (const piece of pieces.toSorted((a, b) => lengthOf(b) - lengthOf(a))) {
    const length = lengthOf(piece);
    const lane = filled.findIndex((used) => used + length <= window);
    if (lane < 0) {
      left.push(piece);
      continue;
    }
    const start = lane * window + filled[lane];
    filled[lane] += length;
    ids.set(piece.inputs, start * SLOTS);
    for (let t = 0, at = start * COLUMNS; t < length; t++) {
      for (let head = 0; head < HEADS.length; head++) labels[at++] = piece.targets[t * HEADS.length + head];
      labels[at++] = Number(t === 0);
      labels[at++] = piece.nameSource;
      labels[at++] = Number(t < length - 1);
    }
  }
  const parts = [Int32Array.of(lanes, window, SLOTS, COLUMNS), ids, labels];
  return { bytes: Buffer.concat(parts.map(({ buffer }) => new Uint8Array(buffer))), left };
}
