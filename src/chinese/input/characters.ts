import { characterEnd, composedEnd, isCommonIdeograph, matchesAt } from '../../text/character.ts';
import { PAUSE_MARKS } from '../../text/mark.ts';
import { isGloss, ORDER_MARK, SYLLABLE } from '../../text/reading-aids.ts';
import { MAY_HOLD_STRAY, STRAY } from '../../text/strays.ts';
import { foldCodePoint } from './fold.ts';
import { hasPhraseDots, HOOK, isDot } from './phrase-dots.ts';

/** The code of a lost or described character, and of a run of another script. */
export const UNKNOWN = 0x25a1;
export const NO_MARK = -1;

/** Flags for what is written in a gap, besides a pause mark. */
export const CLOSES_QUOTE = 1;
export const CLOSES_TITLE = 2;
export const OPENS_QUOTE = 4;
export const OPENS_TITLE = 8;
export const PAIR_FLAGS = 15;
export const SPACE = 16;
/** A dash, ellipsis or name dot, beside which no mark is added. */
export const OTHER_PUNCTUATION = 32;

/**
 * A text as the model reads it: characters, each with the gap after it. A run of another script is one
 * character, so nothing is ever put inside it. Reading aids are not read. Every array has one item for each character.
 */
export interface Characters {
  readonly text: string;
  readonly count: number;
  /** Folded code points. */
  readonly codes: Int32Array;
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  /** 1 for a run of another script. */
  readonly foreign: Uint8Array;
  /** The gap's first pause mark as an index into `PAUSE_MARKS`, or `NO_MARK`; and where that mark is. */
  readonly marks: Int8Array;
  readonly markOffsets: Int32Array;
  /** Just past the gap's pause marks, closing quotes or brackets, and particles. */
  readonly gapEnds: Int32Array;
  readonly flags: Uint8Array;
}

const SPELLINGS = ['，,﹐︐', '。.．｡﹒︒', '、､﹑︑', '；;﹔︔', '：:﹕︓︰', '？?﹖︖', '！!﹗︕'];
const MARK_INDICES = new Map(
  PAUSE_MARKS.flatMap((_, index) => Array.from(SPELLINGS[index], (spelling) => [spelling, index] as const)),
);

const PAIR_SIGNS = new Map(
  Object.entries({
    '「『“‘﹁﹃｢': OPENS_QUOTE,
    '」』”’﹂﹄｣': CLOSES_QUOTE,
    '《〈': OPENS_TITLE,
    '》〉': CLOSES_TITLE,
  }).flatMap(([signs, flag]) => Array.from(signs, (sign) => [sign, flag] as const)),
);

const CHINESE = /[\p{Script=Han}\p{Co}\u2FF0-\u2FFF□■▆▢〓\uFFFD]/uy;
const LOST = /[\p{Co}\u2FF0-\u2FFF□■▆▢〓\uFFFD]/uy;
const FOREIGN = /(?!\p{Script=Han})[\p{L}\p{N}]/uy;
const CLOSING = /[\p{Pe}\p{Pf}]/u;
const SELF_SUFFICIENT = /[\p{Pd}…⋯─·‧・•～]/u;

const STRAYS = new RegExp(STRAY, 'gu');
const ORDER_MARK_HERE = new RegExp(ORDER_MARK, 'uy');
const BRACKETED = /[(（〔]([^()（）〔〕]{1,24})[)）〕]/y;
/** A Korean particle comes with a space, on either side, that is no break. */
const PARTICLE = new RegExp(
  String.raw` ?(?:${SYLLABLE}\p{M}?)+|(?:[(（《\[]|［＃（)${SYLLABLE}{1,20}(?:）］|[)）》\]])`,
  'uy',
);

/** The end of an order mark or a gloss at `offset`, which nothing may part from its character. */
function annotationEnd(text: string, offset: number): number | undefined {
  if (matchesAt(ORDER_MARK_HERE, text, offset)) return ORDER_MARK_HERE.lastIndex;
  BRACKETED.lastIndex = offset;
  const inside = BRACKETED.exec(text)?.[1];
  return inside !== undefined && isGloss(inside, true) ? BRACKETED.lastIndex : undefined;
}

/** Where each address, file name, tag or placeholder ends, by where it starts. */
function strayEnds(text: string): Map<number, number> | undefined {
  if (!MAY_HOLD_STRAY.test(text)) return undefined;
  return new Map(Array.from(text.matchAll(STRAYS), ({ index, 0: stray }) => [index, index + stray.length]));
}

/** `flag` for a quotation or title mark, with straight quotes taken to open and close by turns. */
export function pairSignReader(): (sign: string) => number {
  let straightIsOpen = false;
  return (sign) => {
    if (sign !== '"' && sign !== '＂') return PAIR_SIGNS.get(sign) ?? 0;
    straightIsOpen = !straightIsOpen;
    return straightIsOpen ? OPENS_QUOTE : CLOSES_QUOTE;
  };
}

export function readCharacters(text: string): Characters {
  const size = text.length;
  const block = new Int32Array(5 * size);
  const [codes, starts, ends, markOffsets, gapEnds] = [0, 1, 2, 3, 4].map((n) =>
    block.subarray(n * size, (n + 1) * size),
  );
  const [foreign, flags, marks] = [new Uint8Array(size), new Uint8Array(size), new Int8Array(size)];
  const pairSign = pairSignReader();
  const strays = strayEnds(text);
  const dotsAreStops = hasPhraseDots(text);
  let last = -1;
  let particleEnd = -1;

  for (let from = 0, to: number; from < size; from = to) {
    const stray = strays?.get(from);
    to = stray ?? characterEnd(text, from);
    const isCommon = !stray && isCommonIdeograph(text.charCodeAt(from));
    const isComposed = !isCommon && !stray && composedEnd(text, from) !== undefined;
    const isHook = !isCommon && text.startsWith(HOOK, from);
    const isChinese = isCommon || isComposed || (!stray && !isHook && matchesAt(CHINESE, text, from));
    if (!isChinese && !stray) {
      const annotation = annotationEnd(text, from);
      if (annotation !== undefined || matchesAt(PARTICLE, text, from)) {
        to = annotation ?? (particleEnd = PARTICLE.lastIndex);
        if (last < 0 || flags[last] & SPACE) continue;
        if (annotation !== undefined && marks[last] === NO_MARK && !flags[last]) ends[last] = to;
        gapEnds[last] = to;
        continue;
      }
      if (from === particleEnd && text[from] === ' ') continue;
    }
    if (isChinese || stray || matchesAt(FOREIGN, text, from)) {
      // Whatever lies between two foreign letters belongs to their run.
      if (isChinese || !foreign[last]) starts[++last] = from;
      const isKnown = isCommon || (isChinese && !isComposed && !matchesAt(LOST, text, from));
      codes[last] = isKnown ? foldCodePoint(text.codePointAt(from) ?? 0) : UNKNOWN;
      foreign[last] = Number(!isChinese);
      ends[last] = gapEnds[last] = to;
      marks[last] = NO_MARK;
      flags[last] = 0;
      continue;
    }

    const sign = text[from];
    const flag = pairSign(sign);
    if (last < 0) continue;
    const mark = MARK_INDICES.get(isHook || (dotsAreStops && isDot(sign)) ? '。' : sign);
    if (mark !== undefined) {
      if (marks[last] === NO_MARK) [marks[last], markOffsets[last]] = [mark, from];
      gapEnds[last] = to;
    } else if (flag & (CLOSES_QUOTE | CLOSES_TITLE) || (!flag && CLOSING.test(sign))) gapEnds[last] = to;
    else if (/[^\S\uFEFF]/.test(sign)) flags[last] |= SPACE;
    else if (SELF_SUFFICIENT.test(sign)) flags[last] |= OTHER_PUNCTUATION;
    flags[last] |= flag;
  }

  const count = last + 1;
  return {
    text,
    count,
    codes: codes.subarray(0, count),
    starts: starts.subarray(0, count),
    ends: ends.subarray(0, count),
    foreign: foreign.subarray(0, count),
    marks: marks.subarray(0, count),
    markOffsets: markOffsets.subarray(0, count),
    gapEnds: gapEnds.subarray(0, count),
    flags: flags.subarray(0, count),
  };
}
