import { firstIndex } from '../../text/span.ts';
import { extendKey } from '../input/vocabulary.ts';

/** `length` characters that are the same in our text and in theirs, by where they start in each. */
export interface Match {
  readonly ours: number;
  readonly theirs: number;
  readonly length: number;
}

/** Four characters are mostly rare in a book. Where they are a formula, sixteen tell its occurrences apart. */
const SEED = 4;
const LONG_SEED = 16;
const MOST_PLACES = 8;
/** A match this long is taken to be the right one, so no other is looked for inside it. */
const CONVINCING = 12;
/** A match is followed back only this far from its seed, which bounds the work on text that repeats itself. */
const MOST_BACK = 64;

function hashAt(codes: Int32Array, at: number, length: number): number {
  let key = 0;
  for (let index = at; index < at + length; index++) key = extendKey(key, codes[index]);
  return Math.imul(key, 0x9e3779b1);
}

/** The places of every run of `length` characters, sorted by hash and then by place. */
class SeedIndex {
  private readonly shift: number;
  private readonly starts: Int32Array;
  private readonly places: Int32Array;

  constructor(
    codes: Int32Array,
    private readonly length: number,
  ) {
    const count = Math.max(0, codes.length - length + 1);
    this.shift = Math.clz32(count + 1);
    const buckets = new Int32Array(count).map((_, at) => hashAt(codes, at, length) >>> this.shift);
    const starts = (this.starts = new Int32Array(2 ** (32 - this.shift) + 1));
    for (let at = 0; at < count; at++) starts[buckets[at]]++;
    for (let bucket = 1; bucket < starts.length; bucket++) starts[bucket] += starts[bucket - 1];
    this.places = new Int32Array(count);
    for (let at = count - 1; at >= 0; at--) this.places[--starts[buckets[at]]] = at;
  }

  /** In order. Some may only share the hash. */
  placesOf(codes: Int32Array, at: number): Int32Array {
    if (at + this.length > codes.length) return new Int32Array();
    const bucket = hashAt(codes, at, this.length) >>> this.shift;
    return this.places.subarray(this.starts[bucket], this.starts[bucket + 1]);
  }
}

function nearest(places: Int32Array, expected: number): Int32Array {
  const count = MOST_PLACES / 2;
  const next = firstIndex(places.length, (index) => places[index] >= expected);
  const first = Math.max(0, Math.min(next - 1, places.length - count));
  return places.subarray(first, first + count);
}

/** A function that finds the runs which a text shares with `theirs`, in order of their start in that text. */
export function anchorFinder(theirs: Int32Array): (ours: Int32Array) => Match[] {
  const seeds = new SeedIndex(theirs, SEED);
  const longSeeds = new SeedIndex(theirs, LONG_SEED);

  function placesFor(ours: Int32Array, at: number, expected: number): Iterable<number> {
    const places = seeds.placesOf(ours, at);
    if (places.length <= MOST_PLACES) return places;
    return [...nearest(places, expected), ...nearest(longSeeds.placesOf(ours, at), expected)];
  }

  return (ours) => {
    const anchors: Match[] = [];
    /** By how far ahead their text is, where the last anchor ended in ours. */
    const reached = new Map<number, number>();
    let lead = { shift: 0, end: 0 };
    for (let at = 0; at + SEED <= ours.length; at = Math.max(at + 1, lead.end - SEED + 1)) {
      for (const place of placesFor(ours, at, at + lead.shift)) {
        const shift = place - at;
        if ((reached.get(shift) ?? 0) > at) continue;
        let [start, end] = [at, at];
        while (end < ours.length && ours[end] === theirs[end + shift]) end++;
        if (end - at < SEED) continue;
        while (start > Math.max(0, at - MOST_BACK) && ours[start - 1] === theirs[start - 1 + shift]) start--;
        reached.set(shift, end);
        anchors.push({ ours: start, theirs: start + shift, length: end - start });
        if (end - start >= CONVINCING && end > lead.end) lead = { shift, end };
      }
    }
    return anchors.sort((a, b) => a.ours - b.ours);
  };
}
