// One juan against its share of a witness.
import {
  differencesOf,
  matchedIn,
  ourLength,
  theirLength,
  type Difference,
  type Texts,
} from './differences.ts';
import { NOTE_BIT } from './skeleton.ts';
import { IN_NOTE, IN_TITLE, OPENS_FILE, type Wording } from './wording.ts';

export interface Comparison {
  readonly differences: readonly Difference[];
  /** What is left out at either end, or as a title, because only one side has it. */
  readonly passedOver: readonly Difference[];
  /** How many characters of the base the witness has. */
  readonly matched: number;
}

/** More than this before or after all that the two share is another part of the book, and not a reading. */
const LONGEST_EDGE = 1000;
/** Two texts are copies of one if they share this many characters, or half of the shorter. */
const SURELY_SHARED = 100;

const keysOf = ({ codes, flags }: Wording): Int32Array =>
  codes.map((code, index) => (flags[index] & IN_NOTE ? code | NOTE_BIT : code));

const isTitle = ({ flags }: Wording, from: number, to: number): boolean =>
  flags.subarray(from, to).every((flag) => flag & IN_TITLE);

/** A difference at an end of the juan, without the witness's other files. */
function withinFile({ flags }: Wording, difference: Difference): Difference {
  let { theirFrom, theirTo } = difference;
  if (theirFrom === 0)
    for (theirFrom = theirTo; theirFrom > 0 && !(flags[theirFrom] & OPENS_FILE);) theirFrom--;
  else if (theirTo === flags.length)
    for (theirTo = theirFrom; theirTo < flags.length && !(flags[theirTo] & OPENS_FILE);) theirTo++;
  return { ...difference, theirFrom, theirTo };
}

export function compare(base: Wording, witness: Wording, areForms: Texts['areForms']): Comparison {
  const whole = { from: 0, to: base.codes.length, theirFrom: 0, theirTo: witness.codes.length };
  const all = differencesOf({ ours: keysOf(base), theirs: keysOf(witness), areForms });
  const matched = matchedIn(whole, all);
  if (matched === 0 || matched < Math.min(SURELY_SHARED, whole.to / 2, whole.theirTo / 2))
    return { differences: [], passedOver: [whole], matched: 0 };
  const [differences, passedOver]: Difference[][] = [[], []];
  for (const found of all) {
    const isEdge = found.from === 0 || found.to === whole.to;
    const difference = isEdge ? withinFile(witness, found) : found;
    const { from, to, theirFrom, theirTo } = difference;
    const isOtherText = isEdge && Math.max(ourLength(difference), theirLength(difference)) > LONGEST_EDGE;
    const areTitles = isTitle(base, from, to) && isTitle(witness, theirFrom, theirTo);
    if (isOtherText || areTitles) passedOver.push(found);
    else differences.push(difference);
  }
  return { differences, passedOver, matched };
}
