// A copy as a collator reads it: its characters in the order of the page, without punctuation or markup.
import compositions from '../../../formats/read/characters/cbeta-compositions.json' with { type: 'json' };
import cbeta from '../../../formats/read/characters/cbeta-codes.json' with { type: 'json' };
import { isResolved } from '../../../formats/read/characters/codes.ts';
import kanripo from '../../../formats/read/characters/kanripo.json' with { type: 'json' };
import { byComposition, byNumber } from '../../../formats/read/characters/published.ts';
import { isByline, namesJuan } from '../../../formats/read/lines/heading-words.ts';
import { readSource } from '../../../formats/read/read.ts';
import { isSimplified } from '../../../formats/script.ts';
import type { Span } from '../../../text/span.ts';
import { characterEnd } from '../../../text/character.ts';
import { readPassage, type Passage, type Piece } from '../../../text/passage.ts';
import { readCharacters } from '../../input/characters.ts';
import { LOSS_NOTE, lossNotesIn } from './losses.ts';
import type { Copy } from './types.ts';

export const IN_NOTE = 1;
export const IN_HEADING = 2;
/** In a juan's title or a byline, which each edition words in its own way. */
export const IN_TITLE = 4;
export const OPENS_PASSAGE = 8;
export const OPENS_FILE = 16;

/** Every list but `lacunae` has an item for each character. */
export interface Wording {
  readonly written: readonly string[];
  /** Folded code points. A note of loss is one character, written □. */
  readonly codes: Int32Array;
  readonly flags: Uint8Array;
  /** Where it is in the source of its own file. */
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  /** Where the source says that pages or lines are missing. They count as no characters. */
  readonly lacunae: readonly Span[];
  readonly isSimplified: boolean;
}

const [kanripoCode, cbetaCode, composition] = [
  byNumber(kanripo),
  byNumber(cbeta),
  byComposition(compositions),
];

function resolved(piece: Piece): Piece {
  const { code } = piece;
  if (code === undefined || isResolved(piece)) return piece;
  const lookUp = code.startsWith('&KR') ? kanripoCode : code.startsWith('&CB') ? cbetaCode : composition;
  return { ...piece, reads: lookUp(code) || piece.reads };
}

const isLongLoss = ({ lacuna }: Piece): boolean => lacuna !== undefined && lacuna.unit !== 'char';

const LONGEST_TITLE = 30;

function flagsOf({ role }: Passage, text: string): number {
  if (role === 'note') return IN_NOTE;
  if (role !== 'heading') return 0;
  const bare = text.replace(/\s/g, '');
  const isTitle =
    bare.length <= LONGEST_TITLE && (namesJuan(bare) || isByline(bare) || /^欽定四庫全書/.test(bare));
  return IN_HEADING | (isTitle ? IN_TITLE : 0);
}

/** One string for each character, and not one for each of its million places. */
const SINGLES = new Array<string>(0x10000);

function readWording({ source, format, reading }: Copy): Wording {
  const written: string[] = [];
  const [codes, flags, starts, ends]: number[][] = [[], [], [], []];
  const lacunae: Span[] = [];
  // Old forms stay as they are written, since a witness is quoted.
  const options = { ...reading, format, normalise: false, published: undefined };
  for (const passage of readSource(source, 'lzh', options).passages) {
    for (const { from, to } of passage.pieces.filter(isLongLoss)) lacunae.push({ from, to });
    const pieces = passage.pieces.filter((piece) => !isLongLoss(piece)).map(resolved);
    const read = readPassage(source, { ...passage, pieces });
    const characters = readCharacters(read.text);
    const own = flagsOf(passage, read.text);
    const losses = lossNotesIn(source, passage, read);
    let [opening, nextLoss] = [OPENS_PASSAGE, 0];
    for (let index = 0; index < characters.count; index++) {
      if (characters.foreign[index]) continue;
      const from = characters.starts[index];
      const to = characterEnd(read.text, from);
      while (losses[nextLoss]?.to <= read.starts[from]) nextLoss++;
      const loss = losses.at(nextLoss);
      if (loss && loss.from <= read.starts[from]) {
        if (starts.at(-1) === loss.from) continue;
        // A note that says nothing else stands for words of the main text.
        const isWholeNote =
          own === IN_NOTE && index === 0 && read.ends[characters.starts[characters.count - 1]] <= loss.to;
        written.push('□');
        codes.push(LOSS_NOTE);
        flags.push(isWholeNote ? 0 : own | opening);
        starts.push(loss.from);
        ends.push(loss.to);
        opening = 0;
        continue;
      }
      written.push(
        to === from + 1
          ? (SINGLES[read.text.charCodeAt(from)] ??= read.text[from])
          : read.text.slice(from, to),
      );
      codes.push(characters.codes[index]);
      flags.push(own | opening);
      starts.push(read.starts[from]);
      ends.push(read.ends[to - 1]);
      opening = 0;
    }
  }
  // A note is a passage of its own, but stands within another.
  const isInOrder = starts.every((start, index) => index === 0 || starts[index - 1] <= start);
  const order = isInOrder ? undefined : [...starts.keys()].sort((a, b) => starts[a] - starts[b]);
  if (flags.length > 0) flags[order?.[0] ?? 0] |= OPENS_FILE;
  const inOrder = <Item>(list: Item[]): Item[] => order?.map((index) => list[index]) ?? list;
  return {
    written: inOrder(written),
    codes: new Int32Array(inOrder(codes)),
    flags: new Uint8Array(inOrder(flags)),
    starts: new Int32Array(inOrder(starts)),
    ends: new Int32Array(inOrder(ends)),
    lacunae,
    isSimplified: isSimplified(source),
  };
}

/** A base is collated with several witnesses, and a witness with several documents. */
const known = new WeakMap<Copy, Wording>();

export function wordingOf(copy: Copy): Wording {
  const wording = known.get(copy) ?? readWording(copy);
  known.set(copy, wording);
  return wording;
}

/** Several files end to end. */
export function joined(parts: readonly Wording[]): Wording {
  if (parts.length === 1) return parts[0];
  const written: string[] = [];
  for (const part of parts) for (const character of part.written) written.push(character);
  const [codes, starts, ends] = [0, 1, 2].map(() => new Int32Array(written.length));
  const whole = { written, codes, starts, ends, flags: new Uint8Array(written.length) };
  let at = 0;
  for (const part of parts) {
    for (const list of ['codes', 'flags', 'starts', 'ends'] as const) whole[list].set(part[list], at);
    at += part.codes.length;
  }
  return { ...whole, lacunae: [], isSimplified: parts.some((part) => part.isSimplified) };
}

export const textIn = ({ written }: Wording, from: number, to: number): string =>
  written.slice(Math.max(0, from), to).join('');
