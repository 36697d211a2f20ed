// One juan against its share of a witness.
import { ourLength, sizeOf, spanning, theirLength, type Difference, type Texts } from './difference.ts';
import { differencesOf, matchedIn } from './find-differences.ts';
import { areWordsApart, isRare } from './forms.ts';
import { isBox, isUnread } from './losses.ts';
import { withMoves, type Placed } from './moves.ts';
import { NOTE_BIT } from './skeleton.ts';
import { IN_NOTE, IN_TITLE, OPENS_FILE, type Wording } from './wording.ts';

export interface Found extends Placed {
  readonly isForm?: boolean;
}

export interface Comparison {
  /** In order. */
  readonly differences: readonly Found[];
  /** How many characters of the base the witness has. */
  readonly matched: number;
}

/** At either end, more than this and than half of what the two share is another part of the book, and not a reading. */
const LONGEST_EDGE = 1000;
/** Two texts are copies of one if they share this many characters, or half of the shorter. */
const SURELY_SHARED = 100;
/** Two scripts differ in a quarter of their characters, and two prints in a twentieth. */
const OTHER_SCRIPT = 0.12;

const keysOf = ({ codes, flags }: Wording): Int32Array =>
  codes.map((code, index) => (flags[index] & IN_NOTE ? code | NOTE_BIT : code));

function withoutTitles({ flags }: Wording, from: number, to: number): [number, number] {
  let [start, end] = [from, to];
  while (start < end && flags[end - 1] & IN_TITLE) end--;
  while (start < end && flags[start] & IN_TITLE) start++;
  return [start, end];
}

/** A difference at an end of the juan, without the witness's other files. */
function withinFile({ flags }: Wording, difference: Difference): Difference {
  let { theirFrom, theirTo } = difference;
  if (theirFrom === 0)
    for (theirFrom = theirTo; theirFrom > 0 && !(flags[theirFrom] & OPENS_FILE);) theirFrom--;
  else if (theirTo === flags.length)
    for (theirTo = theirFrom; theirTo < flags.length && !(flags[theirTo] & OPENS_FILE);) theirTo++;
  return { ...difference, theirFrom, theirTo };
}

/** What a collator wants of a difference: not the titles of juan, nor the rest of a book that only one side has. */
function wanted(base: Wording, witness: Wording, found: Difference, matched: number): Difference[] {
  const isEdge = found.from === 0 || found.to === base.codes.length;
  const whole = isEdge ? withinFile(witness, found) : found;
  const [from, to] = withoutTitles(base, whole.from, whole.to);
  const [theirFrom, theirTo] = withoutTitles(witness, whole.theirFrom, whole.theirTo);
  const bare = { from, to, theirFrom, theirTo };
  if (sizeOf(bare) === 0 || (isEdge && sizeOf(bare) > Math.max(LONGEST_EDGE, matched / 2))) return [];
  return [sizeOf(whole) > 3 ? bare : whole];
}

/** The matched characters that are written differently. */
function formsBetween(
  base: Wording,
  witness: Wording,
  gaps: readonly Difference[],
  matched: number,
): Found[] {
  const forms: Difference[] = [];
  let [at, place] = [0, 0];
  for (const gap of [...gaps, undefined]) {
    for (; at < (gap?.from ?? base.codes.length); at++, place++)
      if (base.written[at] !== witness.written[place])
        forms.push({ from: at, to: at + 1, theirFrom: place, theirTo: place + 1 });
    if (gap) [at, place] = [gap.to, gap.theirTo];
  }
  const isOtherScript = base.isSimplified || witness.isSimplified || forms.length > OTHER_SCRIPT * matched;
  return forms.map(({ from, to, theirFrom, theirTo }) => {
    const isForm = isOtherScript || !areWordsApart(base.written[from], witness.written[theirFrom]);
    return { from, to, theirFrom, theirTo, isForm };
  });
}

/** No table has every woodblock form. A rare character that stands for the same other one twice is a cutter's habit. */
function withHabits(base: Wording, witness: Wording, differences: readonly Found[]): Found[] {
  const pairs = differences.map((difference) => {
    if (ourLength(difference) !== 1 || theirLength(difference) !== 1) return undefined;
    const codes = [base.codes[difference.from], witness.codes[difference.theirFrom]];
    return codes.some(isRare) && !codes.some(isUnread) ? codes.sort().join() : undefined;
  });
  const counts = new Map<string | undefined, number>();
  for (const pair of pairs) if (pair) counts.set(pair, (counts.get(pair) ?? 0) + 1);
  return differences.map((difference, index) =>
    (counts.get(pairs[index]) ?? 0) > 1 ? { ...difference, isForm: true } : difference,
  );
}

/** Some markup stands for several characters, and cannot be cut. A form within a moved passage is part of that. */
function apart({ starts }: Wording, differences: readonly Found[]): Found[] {
  const kept: Found[] = [];
  for (const [index, found] of differences.entries()) {
    const last = kept.at(-1);
    if (last && found.from < last.to && found.to <= last.to) continue;
    let { from, to, theirFrom, theirTo } = found;
    while (from > (last?.to ?? 0) && starts[from - 1] === starts[from])
      [from, theirFrom] = [from - 1, theirFrom - 1];
    const limit = differences[index + 1]?.from ?? starts.length;
    while (to < limit && starts[to - 1] === starts[to]) [to, theirTo] = [to + 1, theirTo + 1];
    const next = from === found.from && to === found.to ? found : { ...found, from, to, theirFrom, theirTo };
    if (last && starts[from - 1] === starts[from])
      kept[kept.length - 1] = { ...spanning(last, next), isForm: last.isForm && next.isForm };
    else kept.push(next);
  }
  return kept;
}

/** Where a witness has only lost the text, it has no reading to offer. */
const isLostIn = ({ written }: Wording, { theirFrom, theirTo }: Difference): boolean =>
  theirFrom < theirTo && written.slice(theirFrom, theirTo).every(isBox);

export function compare(base: Wording, witness: Wording, areForms: Texts['areForms']): Comparison {
  const whole = { from: 0, to: base.codes.length, theirFrom: 0, theirTo: witness.codes.length };
  const gaps = differencesOf({ ours: keysOf(base), theirs: keysOf(witness), areForms });
  const matched = matchedIn(whole, gaps);
  if (matched === 0 || matched < Math.min(SURELY_SHARED, whole.to / 2, whole.theirTo / 2))
    return { differences: [], matched: 0 };
  const readings = withMoves(
    gaps.flatMap((gap) => wanted(base, witness, gap, matched)),
    base.codes,
    witness.codes,
  );
  const all = [...withHabits(base, witness, readings), ...formsBetween(base, witness, gaps, matched)];
  return {
    differences: apart(
      base,
      all.sort((a, b) => a.from - b.from || a.to - b.to),
    ).filter((difference) => !isLostIn(witness, difference)),
    matched,
  };
}
