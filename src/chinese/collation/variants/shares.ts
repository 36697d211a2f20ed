// Which part of a witness goes with each juan of the base, however the two are divided.
import { firstIndex, type Span } from '../../../text/span.ts';
import { join } from '../witness.ts';
import { LOSS_NOTE } from './losses.ts';
import { chainsOf } from './skeleton.ts';
import type { Copy } from './types.ts';
import {
  IN_HEADING,
  IN_NOTE,
  joined,
  OPENS_FILE,
  OPENS_PASSAGE,
  wordingOf,
  type Wording,
} from './wording.ts';

export interface ReadCopy {
  readonly copy: Copy;
  readonly wording: Wording;
}

export const readCopy = (copy: Copy): ReadCopy => ({ copy, wording: wordingOf(copy) });

/** A stretch of the witness that matches one juan, in `weight` of its characters. */
interface Claim extends Span {
  readonly juan: number;
  readonly weight: number;
}

/** A smaller part of a juan, found within another, is a moved passage or a quotation. */
const SMALLEST_PART = 500;

function merged(claims: readonly Claim[]): Claim[] {
  const kept: Claim[] = [];
  for (const claim of claims) {
    const last = kept.at(-1);
    if (last?.juan === claim.juan)
      kept[kept.length - 1] = { ...last, to: claim.to, weight: last.weight + claim.weight };
    else kept.push(claim);
  }
  return kept;
}

function claimsOn(theirs: Wording, base: readonly Wording[]): Claim[] {
  const ours = join(base);
  const owners = new Int32Array(theirs.codes.length).fill(-1);
  for (const run of chainsOf(ours.codes, theirs.codes, 1).flat()) {
    let juan = firstIndex(base.length, (index) => ours.starts[index + 1] > run.ours);
    for (let step = 0; step < run.length; step++) {
      while (ours.starts[juan + 1] <= run.ours + step) juan++;
      if (owners[run.theirs + step] < 0) owners[run.theirs + step] = juan;
    }
  }
  const runs: Claim[] = [];
  for (let from = 0, to = 0; from < owners.length; from = to) {
    while (owners[to] === owners[from]) to++;
    if (owners[from] >= 0) runs.push({ juan: owners[from], from, to, weight: to - from });
  }
  const claims = merged(runs);
  const heaviest = base.map(() => 0);
  for (const { juan, weight } of claims) heaviest[juan] = Math.max(heaviest[juan], weight);
  return merged(claims.filter(({ juan, weight }) => weight >= Math.min(SMALLEST_PART, heaviest[juan] / 2)));
}

/** Where to part two claims: at a file's start, or else before a heading or a paragraph. */
function cutBetween({ flags }: Wording, from: number, to: number): number {
  for (const wanted of [OPENS_FILE, OPENS_PASSAGE | IN_HEADING, OPENS_PASSAGE])
    for (let at = to; at >= from; at--) if ((flags[at] & (wanted | IN_NOTE)) === wanted) return at;
  return to;
}

/** Some characters in Kanripo's notation, which can say all that collating needs. */
function rewritten({ written, codes, flags }: Wording, from: number, to: number): Copy {
  let source = '';
  for (let at = from; at < to; at++) {
    const isNote = (index: number): boolean => index >= from && index < to && (flags[index] & IN_NOTE) > 0;
    if (!isNote(at) && (at === from || flags[at] & OPENS_PASSAGE))
      source += flags[at] & IN_HEADING ? '\n\n** ' : '\n\n';
    source += `${isNote(at) && !isNote(at - 1) ? '(' : ''}${codes[at] === LOSS_NOTE ? '〔闕〕' : written[at]}${isNote(at) && !isNote(at + 1) ? ')' : ''}`;
  }
  return { source: `${source.trimStart()}\n`, format: 'kanripo' };
}

/** The characters `from` to `to` of a file, cut from its source if they then read as they did. */
function partOf(file: ReadCopy, from: number, to: number): ReadCopy {
  const { copy, wording } = file;
  if (from === 0 && to === wording.codes.length) return file;
  const offsetOf = (at: number): number => {
    if (at === 0 || at === wording.codes.length) return at && copy.source.length;
    const lineEnd = copy.source.slice(wording.ends[at - 1], wording.starts[at]).lastIndexOf('\n');
    return lineEnd < 0 ? wording.starts[at] : wording.ends[at - 1] + lineEnd + 1;
  };
  if (['plain', 'kanripo', 'cbeta'].includes(copy.format)) {
    const part = readCopy({ ...copy, source: copy.source.slice(offsetOf(from), offsetOf(to)) });
    const { codes, flags } = part.wording;
    const readsAlike = (code: number, at: number): boolean =>
      code === wording.codes[from + at] && !((flags[at] ^ wording.flags[from + at]) & IN_NOTE);
    if (codes.length === to - from && codes.every(readsAlike)) return part;
  }
  return readCopy(rewritten(wording, from, to));
}

export function sharesOf(base: readonly Wording[], witness: readonly ReadCopy[]): ReadCopy[][] {
  // A single juan keeps all that it is given, so that collating it with its share repeats the result for the book.
  if (base.length === 1) return [[...witness]];
  const files = witness.map(({ wording }) => wording);
  const [theirs, { starts }] = [joined(files), join(files)];
  const claims = claimsOn(theirs, base);
  const cuts = claims.slice(1).map((next, index) => cutBetween(theirs, claims[index].to, next.from));
  const shares = base.map((): ReadCopy[] => []);
  claims.forEach((claim, index) => {
    const [from, to] = [cuts[index - 1] ?? 0, cuts[index] ?? theirs.codes.length];
    witness.forEach((file, place) => {
      const [start, end] = [starts[place], starts[place + 1]];
      if (start < claim.to && claim.from < end)
        shares[claim.juan].push(partOf(file, Math.max(from, start) - start, Math.min(to, end) - start));
    });
  });
  return shares;
}
