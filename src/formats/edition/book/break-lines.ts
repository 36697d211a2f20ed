// Chinese is set in squares, so where its lines break can be worked out with no font and no browser.
import { THIN_SPACE, type Stretch } from '../stretches.ts';

/** The rules of 避頭尾. A Latin word or a number is never broken either. */
const NEVER_FIRST = /[\p{Pe}\p{Pf}\p{M}、。，．；：？！…‥·・‧々,.;:?! \u3000]/u;
const NEVER_LAST = /[\p{Ps}\p{Pi}]/u;
const IN_WORD = /[!-~\u00C0-\u024F]/;
const MAY_HANG = /[、。，．；：？！]/;
const SPACE = /[ \u3000]/;

const isCommon = (code: number): boolean => code >= 0x3400 && code <= 0x9fff;

/** In ems, as Noto Serif CJK has them. Any other Latin letter or sign is about as wide as a digit. */
const DIGIT = 0.557;
const WIDTHS: Readonly<Record<string, number>> = {
  [THIN_SPACE]: 0.2,
  ' ': 0.256,
  ',': 0.327,
  '.': 0.327,
  '·': 0.327,
  '[': 0.344,
  ']': 0.344,
  '-': 0.346,
  '/': 0.352,
  '(': 0.364,
  ')': 0.364,
  '*': 0.478,
  '+': 0.58,
  b: 0.638,
  '@': 0.912,
};

function widthOf(character: string): number {
  if (/\p{M}/u.test(character)) return 0;
  return WIDTHS[character] ?? (character > '\u2013' ? 1 : /[A-Zmw]/.test(character) ? 0.73 : DIGIT);
}

function mayBreak(before: string, after: string): boolean {
  if (NEVER_FIRST.test(after) || NEVER_LAST.test(before)) return false;
  return !(IN_WORD.test(before) && IN_WORD.test(after));
}

/** A place in a line: a stretch, and an offset into its text. */
type Cut = readonly [stretch: number, offset: number];

function slice(stretches: readonly Stretch[], [first, from]: Cut, [last, to]: Cut): Stretch[] {
  return stretches.slice(first, to > 0 ? last + 1 : last).map((stretch, index) => {
    const [start, end] = [index === 0 ? from : 0, first + index === last ? to : stretch.text.length];
    if (end - start === stretch.text.length) return stretch;
    return {
      ...stretch,
      text: stretch.text.slice(start, end),
      ...(start > 0 && { from: undefined, cites: undefined }),
    };
  });
}

export interface Measure {
  /** The length of the first line, and of the others. */
  readonly first: number;
  readonly rest: number;
  /** Whether a pause mark may stand just past the end of a full line. */
  readonly hangsMarks: boolean;
  /** Whether a note is two lines in one, so that every second character of it takes no room. */
  readonly pairsNotes: boolean;
  /** The width of a square of this stretch. */
  sizeOf(stretch: Stretch): number;
}

/** Each line takes all that fits, as Word's do. */
export function breakLines(stretches: readonly Stretch[], measure: Measure): Stretch[][] {
  const cuts: Cut[] = [[0, 0]];
  let room = measure.first;
  /** The last place where this line may end, and the width of what has come since. */
  let chance: Cut | undefined;
  let since = 0;
  let previous = '';
  let wasCommon = false;
  let note: number | undefined;
  let isSecond = false;
  const mayOverrun = (character: string): boolean =>
    SPACE.test(character) || (measure.hangsMarks && room >= 0 && MAY_HANG.test(character));
  stretches.forEach((stretch, index) => {
    const size = measure.sizeOf(stretch);
    if (size === 0) return;
    let offset = 0;
    for (const character of stretch.text) {
      const common = isCommon(character.charCodeAt(0));
      isSecond = measure.pairsNotes && stretch.note !== undefined && stretch.note === note && !isSecond;
      note = stretch.note;
      const width = isSecond ? 0 : common ? size : size * widthOf(character);
      const isJoined = stretch.aside === 'reference' || (stretch.aside === 'folio' && offset > 0);
      if (!isJoined && ((common && wasCommon) || (previous !== '' && mayBreak(previous, character))))
        [chance, since] = [[index, offset], 0];
      if (width > room && previous !== '' && !mayOverrun(character)) {
        if (!chance) since = 0;
        cuts.push(chance ?? [index, offset]);
        [room, chance] = [measure.rest - since, undefined];
      }
      room -= width;
      since += width;
      offset += character.length;
      [previous, wasCommon] = [character, common];
    }
  });
  return cuts.map((cut, index) => slice(stretches, cut, cuts[index + 1] ?? [stretches.length, 0]));
}
