import { firstIndex, type Span } from '../../text/span.ts';
import { findEnclosures, pairUp, type Enclosed, type Enclosure } from './enclosures.ts';
import { findWords, INVISIBLE, type Word } from './words.ts';

/** A run of marks that may end a sentence. Its span takes in the closing quotes and brackets after them. */
export interface Candidate extends Span {
  /** The end of the last mark. */
  readonly marksTo: number;
  /** The marks alone, without the spaces or quotes among them. */
  readonly marks: string;
  /** The index of the word that it follows or lies in; −1 before the first word. */
  readonly word: number;
  /** Whether it lies in a number or an address. */
  readonly isInner: boolean;
  /** Whether no word of its own sentence precedes it, as with the ellipsis that opens a quotation. */
  readonly isLeading: boolean;
  /** The quotation or bracket that closes with it, and the index of the word after which that opened. */
  readonly closes?: { readonly kind: 'quote' | 'bracket'; readonly openedAfter: number };
  readonly inQuote: boolean;
  readonly inBrackets: boolean;
}

/** What stands between a word and the next, or the end of the text. */
export interface WordGap {
  /** Where a terminator would go: past the word and any closing quotes or brackets. */
  readonly offset: number;
  /** Whether a comma, semicolon, colon or dash stands here. */
  readonly pause?: 'comma' | 'semicolon' | 'colon' | 'dash';
  readonly closes?: 'quote' | 'bracket';
  readonly opens?: 'quote' | 'bracket';
}

/** A text as the Urdu models see it. */
export interface Reading {
  readonly text: string;
  readonly words: readonly Word[];
  /** One after each word. */
  readonly gaps: readonly WordGap[];
  readonly candidates: readonly Candidate[];
  /** Its quotations and brackets, but for those within an address. */
  readonly enclosed: readonly Enclosed[];
}

const MARK = /[۔؟!.?…]/;
const INNER_MARK = /[۔.?!]/g;
const BLANK = new RegExp(String.raw`[\s\u200B]|${INVISIBLE}`, 'u');
/** An underscore, a bar or a danda is typed for ۔ where a keyboard lacks it. Like a dash, it gets no mark beside it. */
const PAUSES = { colon: /:/, semicolon: /[؛;]/, comma: /[،,]/, dash: /--|[–—_|।॥]/ } as const;
const PAUSE_NAMES = Object.keys(PAUSES) as (keyof typeof PAUSES)[];

type Mutable<Type> = { -readonly [Key in keyof Type]: Type[Key] };

/** Reads the stretches between words in order, keeping track of the quotations and brackets that are open. */
class GapReader {
  readonly candidates: Mutable<Candidate>[] = [];
  /** The quotation marks and brackets that have been passed. */
  readonly met: Enclosure[] = [];
  private readonly enclosures: Map<number, Enclosure>;
  /** The word after which each kind opened, while it is open. */
  private readonly open: Partial<Record<Enclosure['kind'], number>> = {};

  constructor(private readonly text: string) {
    this.enclosures = new Map(findEnclosures(text).map((enclosure) => [enclosure.from, enclosure]));
  }

  addCandidate(from: number, word: number, isInner: boolean, isLeading = false): Mutable<Candidate> {
    const candidate = {
      from,
      to: from + 1,
      marksTo: from + 1,
      marks: this.text[from],
      word,
      isInner,
      isLeading,
      inQuote: (this.open.double ?? this.open.single) !== undefined,
      inBrackets: this.open.bracket !== undefined,
    };
    this.candidates.push(candidate);
    return candidate;
  }

  read({ from, to }: Span, word: number): WordGap {
    const { text } = this;
    if (to === from + 1 && text[from] === ' ') return { offset: from };
    // Commas that are quotation marks are no pause.
    const between = text
      .slice(from, to)
      .replace(/[،,]{2}/g, (commas, at: number) => (this.enclosures.has(from + at) ? '' : commas));
    const gap: Mutable<WordGap> = {
      offset: from,
      pause: PAUSE_NAMES.find((name) => PAUSES[name].test(between)),
    };
    let run: Mutable<Candidate> | undefined;
    let isLeading = word < 0;
    let hasCandidate = false;
    // A hyphen can stand for ۔ only when it is the first thing after a word, and alone.
    let takesHyphen = word >= 0 && !gap.pause && !MARK.test(between);
    for (let at = from; at < to; at++) {
      const enclosure = this.enclosures.get(at);
      if (enclosure) {
        this.met.push(enclosure);
        at = enclosure.to - 1;
        const kind = enclosure.kind === 'bracket' ? 'bracket' : 'quote';
        const openedAfter = this.open[enclosure.kind] ?? -1;
        this.open[enclosure.kind] = enclosure.opens && !enclosure.isUnclosed ? word : undefined;
        if (enclosure.opens) {
          gap.opens = kind;
          run = undefined;
          takesHyphen = false;
          // A quotation mark against the word may have been misread, and is no proof that the word is over.
          isLeading ||= enclosure.from > from;
          continue;
        }
        gap.closes = kind;
        // Empty brackets, or those around a sign, part nothing: the mark after them is still the word's.
        if (!hasCandidate) isLeading = word < 0;
        if (!gap.opens) gap.offset = enclosure.to;
        if (run) {
          run.to = enclosure.to;
          run.closes = { kind, openedAfter };
        }
      } else if (run && MARK.test(text[at])) {
        run.marks += text[at];
        run.to = run.marksTo = at + 1;
      } else if (MARK.test(text[at]) || (text[at] === '-' && takesHyphen)) {
        run = this.addCandidate(at, word, false, isLeading);
        isLeading = hasCandidate = true;
        takesHyphen = false;
      } else if (!BLANK.test(text[at])) {
        run = undefined;
        // A sign such as % or ؐ belongs to its word.
        if (gap.offset === at && !gap.pause) gap.offset++;
      }
    }
    return gap;
  }
}

export function readText(text: string): Reading {
  const words = findWords(text);
  const reader = new GapReader(text);
  reader.read({ from: 0, to: words[0]?.from ?? text.length }, -1);
  const gaps = words.map(({ from, to, kind }, index) => {
    if (kind === 'number' || kind === 'address') {
      for (const match of text.slice(from, to).matchAll(INNER_MARK)) {
        reader.addCandidate(from + match.index, index, true);
      }
    }
    return reader.read({ from: to, to: words[index + 1]?.from ?? text.length }, index);
  });
  return { text, words, gaps, candidates: reader.candidates, enclosed: pairUp(reader.met) };
}

/** The index of the last word that starts before `offset`; −1 if there is none. */
export const wordBefore = ({ words }: Reading, offset: number): number =>
  firstIndex(words.length, (index) => words[index].from >= offset) - 1;

/** Where the white space and invisible characters that end at `offset` begin. */
export function blankStart(text: string, offset: number): number {
  while (offset > 0 && BLANK.test(text[offset - 1])) offset--;
  return offset;
}

/** Where the white space and invisible characters that begin at `offset` end. */
export function blankEnd(text: string, offset: number): number {
  while (offset < text.length && BLANK.test(text[offset])) offset++;
  return offset;
}

export const hasSpaceBefore = (text: string, offset: number): boolean =>
  /\s/.test(text.slice(blankStart(text, offset), offset).replaceAll('\uFEFF', ''));

export const hasSpaceAfter = (text: string, offset: number): boolean =>
  /\s/.test(text.slice(offset, blankEnd(text, offset)).replaceAll('\uFEFF', ''));
