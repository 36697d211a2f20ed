// A house's list of spellings, as people keep one: a spelling a line or a cell, or `old → new`.
import { SPELT_WORD, withoutVowels } from '../../text/spelling.ts';
import { spellingKey } from './spelling-variants.ts';

export interface ListFault {
  /** Counted from 1. */
  readonly line: number;
  /** The line has more than spellings, or it asks for the opposite of what the list has asked for already. */
  readonly fault: 'unread' | 'contrary';
}

export interface HouseWords {
  /** The preferred spellings, by the key that each shares with its variants. */
  readonly byKey: ReadonlyMap<string, string>;
  /** The same by the spellings that the list names as wrong, which no rule need connect with them. */
  readonly byName: ReadonlyMap<string, string>;
  /** The lines that are not used. */
  readonly faults: readonly ListFault[];
}

/** The most words in one spelling, as in ان شاء اللہ. */
export const MOST_PARTS = 4;

/** Whichever way it points on the screen, it leads from what is typed first to what is typed second. */
const ARROW = /[-=]+>|[→←⇒⇐>]/;
const CELL_END = /[\t,،;؛|=]/;
const BULLET = /^\s*(?:[-*•]|\(?\p{Nd}+[.۔)-]?)\s*/u;
const HEADINGS = {
  wrong: /^(?:wrong|incorrect|avoid|variants?|غلط(?: املا)?)$/i,
  right: /^(?:right|correct|prefer(?:red)?|use|(?:درست|صحیح)(?: املا)?)$/i,
};

/** Windows-1256 and Arabic keyboards lack Urdu's letters. After a stop, ه could be either of two, and is left. */
const tidied = (cell: string): string =>
  withoutVowels(cell.normalize('NFKC'))
    .replace(BULLET, '')
    .replace(/["'“”‘’\u0640]|(?!\u200C)\p{Cf}/gu, '')
    .replace(/[يى]/g, 'ی')
    .replace(/ك/g, 'ک')
    .replace(/(?<![بپتٹجچدڈڑکگ])ه|ه(?!\p{L})/gu, 'ہ')
    .replace(/\s+/g, ' ')
    .trim();

function isSpelling(cell: string): boolean {
  const words = cell.match(SPELT_WORD) ?? [];
  return words.length <= MOST_PARTS && words.join(' ') === cell && !cell.includes('ه');
}

const hasUrdu = (cell: string): boolean => /(?=\p{L})\p{Script=Arabic}/u.test(cell);

/** A preferred spelling, and those that it is said to replace. */
type Entry = readonly [preferred: string, ...wrong: string[]];

type Columns = Record<keyof typeof HEADINGS, number>;

function columnsOf(cells: readonly string[]): Columns | undefined {
  const [wrong, right] = [HEADINGS.wrong, HEADINGS.right].map((heading) =>
    cells.findIndex((cell) => heading.test(cell)),
  );
  return wrong >= 0 && right >= 0 ? { wrong, right } : undefined;
}

const cellsOf = (line: string): string[] => line.split(CELL_END).map(tidied);

/** Nothing if the line has an arrow that does not lead to just one spelling. */
function entriesOf(line: string, columns?: Columns): Entry[] | undefined {
  const sides = line.split(ARROW).map((side) => cellsOf(side).filter(hasUrdu));
  if (sides.length > 1)
    return sides.length === 2 && sides[1].length === 1 ? [[sides[1][0], ...sides[0]]] : undefined;
  if (!columns || !CELL_END.test(line)) return sides[0].map((cell) => [cell]);
  const { [columns.right]: right = '', [columns.wrong]: wrong = '' } = cellsOf(line);
  return hasUrdu(right) ? [[right, ...[wrong].filter(hasUrdu)]] : undefined;
}

export function parseHouseWords(list: string): HouseWords {
  const [byKey, byName] = [new Map<string, string>(), new Map<string, string>()];
  const faults: ListFault[] = [];
  let columns: Columns | undefined;

  const isContrary = ([preferred, ...wrong]: Entry, _: number, beside: readonly Entry[]): boolean =>
    byName.has(preferred) ||
    (byKey.get(spellingKey(preferred)) ?? preferred) !== preferred ||
    beside.some(([other]) => other !== preferred && spellingKey(other) === spellingKey(preferred)) ||
    wrong.some(
      (old) =>
        old !== preferred &&
        (byKey.get(spellingKey(old)) === old || (byName.get(old) ?? preferred) !== preferred),
    );

  list.split(/\r\n?|\n/).forEach((whole, index) => {
    const line = whole.replace(/#.*/, '');
    const headed = columnsOf(cellsOf(line));
    if (headed) columns = headed;
    if (headed || !hasUrdu(line)) return;
    const entries = entriesOf(line, columns);
    if (!entries?.flat().every(isSpelling)) faults.push({ line: index + 1, fault: 'unread' });
    else if (entries.some(isContrary)) faults.push({ line: index + 1, fault: 'contrary' });
    else
      for (const [preferred, ...wrong] of entries) {
        byKey.set(spellingKey(preferred), preferred);
        for (const old of wrong) if (old !== preferred) byName.set(old, preferred);
      }
  });
  return { byKey, byName, faults };
}

const FAULTS = {
  unread: 'is not a spelling. Give one a line, or write OLD -> NEW.',
  contrary: 'gives a second spelling for one word. Keep one, or write OLD -> NEW.',
};

/** What is wrong with a list, for the command and the library. */
export function faultInHouseWords(list: string): string | undefined {
  const { byKey, faults } = parseHouseWords(list);
  if (faults.length > 0) return `line ${faults[0].line} ${FAULTS[faults[0].fault]}`;
  return byKey.size === 0 && /^\s*[^#\s]/m.test(list) ? 'it lists no Urdu spellings.' : undefined;
}
