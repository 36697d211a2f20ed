// Turns differences between characters into variants of the base's source.
import { holds, type Span } from '../../../text/span.ts';
import type { Comparison, Found } from './compare.ts';
import { ourLength, theirLength, type Difference } from './difference.ts';
import { isUnread, LOSS_NOTE } from './losses.ts';
import type { VariantKind, WitnessVariant } from './types.ts';
import { IN_HEADING, IN_NOTE, textIn, type Wording } from './wording.ts';

const CONTEXT = 10;

/** An addition goes after the character before it, unless that would put it on the wrong side of a note's or a heading's edge. */
function spanOf(base: Wording, witness: Wording, { from, to, theirFrom }: Difference): Span {
  if (from < to) return { from: base.starts[from], to: base.ends[to - 1] };
  const isLike = (index: number): boolean =>
    !((base.flags[index] ^ witness.flags[theirFrom]) & (IN_NOTE | IN_HEADING));
  const goesWithNext = from === 0 || (from < base.codes.length && !isLike(from - 1) && isLike(from));
  const offset = goesWithNext ? base.starts[from] : base.ends[from - 1];
  return { from: offset, to: offset };
}

function notesIn(witness: Wording, { theirFrom, theirTo }: Difference): Span[] {
  const notes: Span[] = [];
  for (let place = theirFrom, offset = 0; place < theirTo; offset += witness.written[place++].length) {
    if (!(witness.flags[place] & IN_NOTE)) continue;
    const from = notes.at(-1)?.to === offset ? notes.pop()?.from : undefined;
    notes.push({ from: from ?? offset, to: offset + witness.written[place].length });
  }
  return notes;
}

function variantOf(base: Wording, witness: Wording, difference: Found): WitnessVariant {
  const { from, to, theirFrom, theirTo, isForm, moved, other } = difference;
  let kind: VariantKind = isForm ? 'form' : 'substitution';
  if (ourLength(difference) === 0) kind = 'addition';
  if (theirLength(difference) === 0) kind = 'omission';
  const span = spanOf(base, witness, difference);
  const variant = {
    from: span.from,
    to: span.to,
    reads: textIn(witness, theirFrom, theirTo),
    kind,
    before: textIn(witness, theirFrom - CONTEXT, theirFrom),
    after: textIn(witness, theirTo, theirTo + CONTEXT),
  };
  if (isForm) return variant;
  const isLost =
    kind === 'substitution' &&
    base.codes.subarray(from, to).every(isUnread) &&
    (base.codes.subarray(from, to).includes(LOSS_NOTE) ||
      !witness.codes.subarray(theirFrom, theirTo).some(isUnread));
  const notes = notesIn(witness, difference);
  const [start, end] = [base.ends[from - 1] ?? 0, base.starts[to] ?? Infinity];
  const fills = theirFrom < theirTo && base.lacunae.find((lacuna) => holds({ from: start, to: end }, lacuna));
  const host = from < to || base.starts[from] === span.from ? from : from - 1;
  const isWithinNote = base.flags[host] & IN_NOTE && notes[0]?.to - notes[0]?.from === variant.reads.length;
  return {
    ...variant,
    ...(moved && { moved }),
    ...(other && { otherPlace: spanOf(base, witness, other).from }),
    ...(fills && { fills }),
    ...(isLost && { lost: true }),
    ...(notes.length > 0 && !isWithinNote && { notesInReads: notes }),
  };
}

export const describe = (base: Wording, witness: Wording, { differences }: Comparison): WitnessVariant[] =>
  differences.map((difference) => variantOf(base, witness, difference));
