import type { TaggerShape } from '../../network/tagger.ts';
import { partsOf } from './glued-words.ts';
import { hashOf } from '../model/hash.ts';
import type { Reading, WordGap } from './reading.ts';
import { remembering } from './remembering.ts';
import { UNKNOWN_WORD, type Vocabulary } from '../model/vocabulary.ts';
import type { Word } from './words.ts';

/** The tagger reads a word a position, in these slots. It never sees a terminator's own shape. */
export const SLOT = {
  word: 0,
  lastTwo: 1,
  lastFour: 2,
  firstThree: 3,
  pause: 4,
  enclosure: 5,
  shown: 6,
} as const;
export const SLOTS = 7;

/** What the `shown` slot says of the gap after a word. */
export const SHOWN = {
  /** No sentence end of the text is shown. */
  nothing: 0,
  /** Some ends are shown, and this gap is not one of them. */
  open: 1,
  end: 2,
} as const;

/** The share of its ends that a training text shows, when it shows any. */
export const SHOWN_SHARE = 0.7;

/**
 * In training, this share of the commas is taken out, and a comma is put into this share of the bare gaps. The
 * comma head says what the writer had, so one pass judges both the commas that are there and those that are not.
 */
export const COMMA_NOISE = { dropped: 0.15, added: 0.004 };

/** Each head has two classes, and the second is "yes". */
export const HEADS = ['end', 'question', 'comma', 'close'] as const;

const AFFIX_ROWS = { lastTwo: 1024, lastFour: 8192, firstThree: 4096 };
const PAUSES = [undefined, 'comma', 'semicolon', 'colon', 'dash'];
const ENCLOSURES = [undefined, 'quote', 'bracket'];

/** Values of the `pause` slot. `hidden` is for a text whose commas are all left out. */
export const PAUSE = { none: 0, comma: 1, hidden: PAUSES.length } as const;

/** A value of the `enclosure` slot, less whatever closes in that gap. */
export const withoutClosing = (enclosure: number): number => enclosure % ENCLOSURES.length;

export function taggerShape(vocabularySize: number, layers: number, hidden: number): TaggerShape {
  const tables = [
    { name: 'word', rows: vocabularySize + 1, width: 48 },
    ...Object.entries(AFFIX_ROWS).map(([name, rows]) => ({ name, rows, width: 16 })),
    { name: 'pause', rows: PAUSES.length + 1, width: 6 },
    { name: 'enclosure', rows: ENCLOSURES.length ** 2, width: 6 },
    { name: 'shown', rows: Object.keys(SHOWN).length, width: 4 },
  ];
  const heads = HEADS.map((name) => ({ name, classes: 2 }));
  return { tables, slots: tables.map((_, index) => index), layers, hidden, heads, activationBits: 7 };
}

const hashRow = (key: string, from: number, to: number, rows: number): number =>
  (hashOf(key, from, to) >>> 8) % rows;

/** What the tagger calls a word: one name for all addresses, and one for all short or all long foreign words. */
export function taggerKey({ key, kind }: Word): string {
  if (kind === 'address') return 'www';
  return kind === 'latin' ? 'x'.repeat(Math.min(key.length, 2)) : key;
}

const enclosureId = ({ closes, opens }: WordGap): number =>
  ENCLOSURES.indexOf(closes) * ENCLOSURES.length + ENCLOSURES.indexOf(opens);

/** A text as the tagger reads it. A glued word takes a position for each of its parts. */
export interface TaggerInput {
  /** [T, S], with no sentence end shown. */
  readonly ids: Int32Array;
  /** By word, its last position. */
  readonly positions: readonly number[];
}

/** A word's ids, in the slots up to `firstThree`. */
const idsOf = (key: string, vocabulary: Vocabulary): number[] => [
  vocabulary.get(key) ?? UNKNOWN_WORD,
  hashRow(key, key.length - 2, key.length, AFFIX_ROWS.lastTwo),
  hashRow(key, key.length - 4, key.length, AFFIX_ROWS.lastFour),
  hashRow(key, 0, 3, AFFIX_ROWS.firstThree),
];
const SPELT = SLOT.firstThree + 1;

/** Those of each part of an Urdu word, one after another. */
const spellers = new WeakMap<Vocabulary, (key: string) => readonly number[]>();

/** `hidesPauses` is for a text that may have been written with no commas at all. */
export function taggerInput(
  { words, gaps }: Reading,
  vocabulary: Vocabulary,
  hidesPauses = false,
): TaggerInput {
  const spell =
    spellers.get(vocabulary) ??
    remembering((key) => partsOf(key, vocabulary).flatMap((part) => idsOf(part, vocabulary)));
  spellers.set(vocabulary, spell);
  const spelt = words.map((word) =>
    word.kind === 'urdu' ? spell(word.key) : idsOf(taggerKey(word), vocabulary),
  );
  let last = -1;
  const positions = spelt.map(({ length }) => (last += length / SPELT));
  const ids = new Int32Array((last + 1) * SLOTS);
  let at = 0;
  spelt.forEach((own, word) => {
    for (let part = 0; part < own.length; part += SPELT, at += SLOTS) {
      for (let slot = 0; slot < SPELT; slot++) ids[at + slot] = own[part + slot];
      if (hidesPauses) ids[at + SLOT.pause] = PAUSE.hidden;
    }
    if (!hidesPauses) ids[at - SLOTS + SLOT.pause] = PAUSES.indexOf(gaps[word].pause);
    ids[at - SLOTS + SLOT.enclosure] = enclosureId(gaps[word]);
  });
  return { ids, positions };
}

/** A copy of `ids` that shows an end after each position for which `isShown` holds. */
export function showEnds(ids: Int32Array, isShown: (position: number) => boolean): Int32Array {
  const shown = ids.slice();
  for (let position = 0; position < ids.length / SLOTS; position++) {
    shown[position * SLOTS + SLOT.shown] = isShown(position) ? SHOWN.end : SHOWN.open;
  }
  return shown;
}
