import type { TaggerShape } from '../../network/tagger.ts';
import { PAUSE_MARKS } from '../../text/mark.ts';
import { PAIR_FLAGS } from './characters.ts';
import { HEADS } from '../model/heads.ts';
import { extendKey, type KeyTable, type Vocabulary } from './vocabulary.ts';

/**
 * What the network is told of a gap. A person's decisions and the text's own marks have different ids: in a
 * text with many marks a bare gap is probably no break, whereas a gap that nobody has decided could be anything.
 */
export const GAP = {
  unknown: 0,
  decidedNoBreak: 1,
  /** Plus the mark's index. */
  decidedMark: 2,
  /** A space, or the 。 of a text that has no other mark. */
  writtenBreak: 2 + PAUSE_MARKS.length,
  /** Plus the mark's index. */
  writtenMark: 3 + PAUSE_MARKS.length,
} as const;

export const SLOT = {
  character: 0,
  leftBigram: 1,
  rightBigram: 2,
  trigram: 3,
  gap: 4,
  pairs: 5,
  place: 6,
} as const;
export const SLOTS = Object.keys(SLOT).length;

/** Stands in n-grams for the place before a passage's first character and after its last. */
export const EDGE = 0;

/** Nearly every tune of a lyric (詞) is shorter than this. */
const LONGEST_POEM = 128;

/**
 * One id for each place in each length of short passage, and 0 in a long one. A poem's length all but names its
 * form, and the form says where its lines end.
 */
function placeId(index: number, count: number): number {
  return count > LONGEST_POEM ? 0 : (count * (count - 1)) / 2 + index + 1;
}

export interface NetworkSizes {
  readonly layers: number;
  readonly hidden: number;
  /** Embedding widths for characters, bigrams and trigrams. */
  readonly widths: readonly number[];
}

export function sizesOf({ layers, hidden, tables }: TaggerShape): NetworkSizes {
  return { layers, hidden, widths: tables.map(({ width }) => width) };
}

export function chineseShape(vocabulary: Vocabulary, { layers, hidden, widths }: NetworkSizes): TaggerShape {
  return {
    tables: [
      ...['characters', 'bigrams', 'trigrams'].map((name, n) => ({
        name,
        rows: vocabulary[n].rows,
        width: widths[n],
      })),
      { name: 'gaps', rows: GAP.writtenMark + PAUSE_MARKS.length, width: 12 },
      { name: 'pairs', rows: PAIR_FLAGS + 1, width: 4 },
      { name: 'places', rows: placeId(LONGEST_POEM, LONGEST_POEM), width: 16 },
    ],
    slots: [0, 1, 1, 2, 3, 4, 5],
    layers,
    hidden,
    heads: HEADS,
  };
}

/** The network's ids [T, SLOTS], from each character's code and the `GAP` id and pair flags of the gap after it. */
export function featuresOf(
  [characters, bigrams, trigrams]: readonly Pick<KeyTable, 'row'>[],
  codes: Int32Array,
  gaps: Uint8Array,
  flags: Uint8Array,
): Int32Array {
  const ids = new Int32Array(codes.length * SLOTS);
  let leftKey = extendKey(EDGE, codes[0]);
  let leftRow = bigrams.row(leftKey);
  for (let index = 0, at = 0; index < codes.length; index++, at += SLOTS) {
    const isLast = index === codes.length - 1;
    const next = isLast ? EDGE : codes[index + 1];
    const rightKey = extendKey(codes[index], next);
    ids[at + SLOT.character] = characters.row(codes[index]);
    ids[at + SLOT.leftBigram] = leftRow;
    ids[at + SLOT.rightBigram] = leftRow = bigrams.row(rightKey);
    ids[at + SLOT.trigram] = trigrams.row(extendKey(leftKey, next));
    // A final mark is withheld: it would make a bare text look punctuated.
    ids[at + SLOT.gap] = isLast ? GAP.unknown : gaps[index];
    ids[at + SLOT.pairs] = flags[index] & PAIR_FLAGS;
    ids[at + SLOT.place] = placeId(index, codes.length);
    leftKey = rightKey;
  }
  return ids;
}
