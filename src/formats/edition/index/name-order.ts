// How names are read and ordered. It holds a large table, so it is loaded only when it is needed: see `loadNameOrder`.
import type { BookDetails } from '../../../text/book.ts';
import { chineseNumber } from '../../numerals.ts';
import type { IndexKind, IndexOrder } from './index-kinds.ts';
import { numberAt } from './packed-numbers.ts';
import { IN_NAMES, IN_PLACES, IN_TITLES, SURNAMES, WORDS } from './special-readings.ts';
import unihan from './unihan.json' with { type: 'json' };

type Readings = BookDetails['readings'];

const SYLLABLES = unihan.syllables.split(' ');
const LONGEST_WORD = 3;
const TONE_MARKS = '\u0304\u0301\u030C\u0300';
/** Sorts after every syllable and every count. */
const UNKNOWN = '~';

function factsOf(character: string): { strokes: number; reading: string } {
  // A compatibility ideograph is the character that it duplicates.
  const code = character.normalize('NFC').codePointAt(0) ?? 0;
  const stretch = unihan.stretches.findLast(({ from }) => from <= code);
  if (!stretch || code >= stretch.from + stretch.strokes.length) return { strokes: 0, reading: '' };
  return {
    strokes: numberAt(stretch.strokes, code - stretch.from, 1),
    reading: SYLLABLES[numberAt(stretch.readings, code - stretch.from, 2)],
  };
}

/** A syllable's letters, and its tone from 1 to 4, or 0 if it has none. It may be written chán, chan2 or chan. */
function spelling(syllable: string): { letters: string; tone: number } {
  const parts = syllable.toLowerCase().normalize('NFD');
  const tone = [...TONE_MARKS].findIndex(
    (mark, index) => parts.includes(mark) || parts.endsWith(`${index + 1}`),
  );
  return { letters: parts.replace('u\u0308', 'v').replace(/[^a-z]/g, ''), tone: tone + 1 };
}

const syllablesIn = (reading: string): string[] =>
  reading.split(/[\s'’-]+|(?<=\d)/).filter((syllable) => spelling(syllable).letters !== '');

const ownReading = (name: string, readings: Readings = {}): string[] =>
  Object.hasOwn(readings, name) ? syllablesIn(readings[name]) : [];

/** A syllable for each character, which is empty where none is known. */
function usualSyllables(characters: readonly string[], kind: IndexKind): string[] {
  const syllables: string[] = [];
  while (syllables.length < characters.length) {
    const at = syllables.length;
    const ofKind = { person: at === 0 ? [SURNAMES] : [], place: [IN_PLACES], title: [IN_TITLES] }[kind];
    let found: readonly string[] | undefined;
    for (let length = LONGEST_WORD; length > 0 && !found; length--) {
      const word = characters.slice(at, at + length).join('');
      found = [WORDS, ...ofKind, IN_NAMES].find((table) => table.has(word))?.get(word);
    }
    syllables.push(...(found ?? [factsOf(characters[at]).reading]));
  }
  return syllables;
}

/** The scholar's reading may give the first characters only. A syllable without a tone keeps the usual one. */
function syllablesOf(name: string, kind: IndexKind, readings: Readings): string[] {
  const own = ownReading(name, readings);
  return usualSyllables([...name], kind).map((usual, index) => {
    const { letters, tone } = spelling(own[index] ?? usual);
    return tone === 0 && letters === spelling(usual).letters ? usual : (own[index] ?? usual);
  });
}

/** A name's pinyin as the index sorts it, such as `zēng shēn`. A character with no known reading stands for itself. */
export function pinyinOf(name: string, kind: IndexKind, readings?: Readings): string {
  const characters = [...name];
  return syllablesOf(name, kind, readings)
    .map((syllable, index) => syllable || characters[index])
    .join(' ');
}

export interface Place {
  /** Names are in order when their keys are, code unit by code unit. */
  readonly key: string;
  /** A count of strokes in Chinese numerals, or a capital letter. It is empty if the first character is not known. */
  readonly group: string;
}

/** Character by character, as in a dictionary. Those that tie follow Unicode, which goes by radical. */
export function placeOf(name: string, kind: IndexKind, order: IndexOrder, readings?: Readings): Place {
  const sounds = order === 'pinyin' ? syllablesOf(name, kind, readings).map(spelling) : undefined;
  const characters = [...name];
  const keys = characters.map((character, index) => {
    const { strokes } = factsOf(character);
    const sound = sounds ? `${sounds[index].letters || UNKNOWN} ${sounds[index].tone}` : '';
    const code = character.codePointAt(0)?.toString(16).padStart(5, '0');
    return `${sound}${strokes ? String(strokes).padStart(2, '0') : UNKNOWN}${code}`;
  });
  const { strokes } = factsOf(characters[0]);
  const group = sounds ? sounds[0].letters.slice(0, 1).toUpperCase() : strokes ? chineseNumber(strokes) : '';
  return { key: keys.join(''), group };
}
