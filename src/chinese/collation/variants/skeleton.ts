// The long matches that two texts have in the same order, between which the variants lie.
import { firstIndex } from '../../../text/span.ts';
import { align, scoreOf, type Chain } from '../align.ts';
import { anchorFinder, type Match } from '../anchors.ts';

/** Added to the code of a character of commentary, so that it matches only commentary. */
export const NOTE_BIT = 1 << 24;
/** A chain that scores less may be a formula that two books share by chance. */
const BELIEVED_SCORE = 12;

/** The main text or the commentary alone, and where each of its characters is in the whole. */
function layerOf(keys: Int32Array, bit: number): { codes: Int32Array; places: Int32Array } {
  const [codes, places] = [new Int32Array(keys.length), new Int32Array(keys.length)];
  let count = 0;
  for (let index = 0; index < keys.length; index++) {
    if ((keys[index] & NOTE_BIT) !== bit) continue;
    codes[count] = keys[index];
    places[count++] = index;
  }
  return { codes: codes.subarray(0, count), places };
}

/** The chains of the main text and then of the commentary, each best first, without runs shorter than `shortest`. */
export function chainsOf(ours: Int32Array, theirs: Int32Array, shortest: number): Chain[] {
  return [0, NOTE_BIT].flatMap((bit) => {
    const [our, their] = [layerOf(ours, bit), layerOf(theirs, bit)];
    const anchors = anchorFinder(their.codes)(our.codes);
    return align(our.codes, their.codes, anchors, (chain) => scoreOf(chain) >= BELIEVED_SCORE).map(
      (chain) => {
        const runs: Match[] = [];
        for (const run of chain) {
          if (run.length < shortest) continue;
          for (let step = 0; step < run.length; step++)
            extend(runs, our.places[run.ours + step], their.places[run.theirs + step]);
        }
        return runs;
      },
    );
  });
}

/** Adds a match to the end of a list, as part of the last if it follows on. */
export function extend(runs: Match[], ours: number, theirs: number, length = 1): void {
  const last: { ours: number; theirs: number; length: number } | undefined = runs[runs.length - 1];
  if (last && last.ours + last.length === ours && last.theirs + last.length === theirs) last.length += length;
  else runs.push({ ours, theirs, length });
}

/** The most characters of these chains that are in the same order in both texts: a longest increasing subsequence. */
export function inOrder(chains: readonly Chain[], count: number): Match[] {
  const partners = new Int32Array(count).fill(-1);
  for (const { ours, theirs, length } of chains.flat())
    for (let step = 0; step < length; step++) partners[ours + step] = theirs + step;
  const befores = new Int32Array(count);
  const tails: number[] = [];
  partners.forEach((partner, index) => {
    if (partner < 0) return;
    const isPast = (place: number): boolean => partners[tails[place]] >= partner;
    const place =
      tails.length > 0 && isPast(tails.length - 1) ? firstIndex(tails.length, isPast) : tails.length;
    // Of two claims to one character, the first stands, since it is the one that follows on.
    if (place < tails.length && partners[tails[place]] === partner) return;
    befores[index] = place > 0 ? tails[place - 1] : -1;
    tails[place] = index;
  });
  const kept: number[] = [];
  for (let index = tails.at(-1) ?? -1; index >= 0; index = befores[index]) kept.push(index);
  const runs: Match[] = [];
  for (const index of kept.reverse()) extend(runs, index, partners[index]);
  return runs;
}
