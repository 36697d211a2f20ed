// A house's list of spellings, as people keep one: a spelling a line or a cell, or `old → new`.
import { SPELT_WORD, withoutVowels } from '../../text/spelling.ts';
import { spellingKey } from './spelling-variants.ts';

export interface ListFault {
  /** Counted from 1. */
  readonly line: number;
  /**
   * The line has more than spellings; it asks for the opposite of what the list has asked for already; or it is a row
   * of a table, with no heading to say which is right.
   */
  readonly fault: 'unread' | 'contrary' | 'unheaded';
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
/** A spreadsheet puts a cell in quotes if it has several lines. */
const QUOTED_CELL = /(?<=^|[,;\t])"(?:[^"]|"")*"(?=[,;\t]|$)/gm;
const BULLET = /^\s*(?:[-*•]|\(?\p{Nd}+[.۔)-]?)\s*/u;
const HEADINGS = {
  wrong: /^(?:wrong|incorrect|avoid|variants?|غلط)$/i,
  right: /^(?:right|correct|prefer(?:red)?|use|درست|صحیح)$/i,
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

type Columns = Record<keyof typeof HEADINGS, number> & { readonly separator: string };

const cellsOf = (line: string): string[] => line.split(CELL_END).map(tidied);

function columnsOf(line: string): Columns | undefined {
  const separator = CELL_END.exec(line.replace(/"[^"]*"/g, ''))?.[0];
  if (!separator) return undefined;
  const cells = rowOf(line, separator).map((cell) => cell.replace(/[ ؛]+(?:spellings?|املا)$/i, ''));
  const [wrong, right] = [HEADINGS.wrong, HEADINGS.right].map((heading) =>
    cells.findIndex((cell) => heading.test(cell)),
  );
  return wrong >= 0 && right >= 0 ? { wrong, right, separator } : undefined;
}

/** A cell may hold several spellings, and is in quotes if the table's own separator parts them. */
const rowOf = (line: string, separator: string): string[] =>
  line
    .replace(/"[^"]*"/g, (cell) => cell.replaceAll(separator, separator === '،' ? ',' : '،'))
    .split(separator)
    .map(tidied);

/** A table may number its rows #1, #2 and so on, under the heading #. */
const uncommented = (line: string): string => line.replace(/#(?!\p{Nd}+[\t,;|]).*/u, '');
const NUMBERS_HEADING = /^\uFEFF?#(?=[\t,;|])/;

/** The list's lines, with each row of a table as `wrong > right`. A heading or an empty row gives no line. */
function plainLines(list: string): (string | undefined)[] {
  let columns: Columns | undefined;
  const rows = list.replace(QUOTED_CELL, (cell) => cell.replace(/[\r\n]+/g, '؛'));
  return rows.split(/\r\n?|\n/).map((whole) => {
    const line = uncommented(whole);
    const headed = columnsOf(uncommented(whole.replace(NUMBERS_HEADING, '')));
    columns = headed ?? columns;
    if (headed) return undefined;
    // A line that is parted otherwise than the heading was added by hand, and is no row.
    if (!columns || !line.includes(columns.separator) || ARROW.test(line)) return whole;
    if (!hasUrdu(line)) return undefined;
    const { [columns.right]: right = '', [columns.wrong]: wrong = '' } = rowOf(line, columns.separator);
    return hasUrdu(wrong) || !hasUrdu(right) ? `${wrong || tidied(line)} > ${right}`.trimEnd() : right;
  });
}

/** A list with the lines of another that it lacks. No table of either is left to change the meaning of later lines. */
export function joinHouseWords(list: string, more: string): string {
  const [own, others] = [list, more].map((each) =>
    plainLines(each.trim()).filter((line) => line !== undefined),
  );
  const known = new Set(own);
  return [...own, ...others.filter((line) => !known.has(line))].join('\n').trim();
}

/** As a spreadsheet saves its columns. A list within a line is parted by Urdu's commas. */
const isRow = (line: string): boolean =>
  !ARROW.test(line) && /[\t,;|=]/.test(line) && cellsOf(line).filter(hasUrdu).length > 1;

/** Nothing if the line has an arrow that does not lead to just one spelling. */
function entriesOf(line: string): Entry[] | undefined {
  const sides = line.split(ARROW).map((side) => cellsOf(side).filter(hasUrdu));
  if (sides.length === 1) return sides[0].map((cell) => [cell]);
  return sides.length === 2 && sides[1].length === 1 ? [[sides[1][0], ...sides[0]]] : undefined;
}

export function parseHouseWords(list: string): HouseWords {
  const [byKey, byName] = [new Map<string, string>(), new Map<string, string>()];
  const faults: ListFault[] = [];

  const isContrary = ([preferred, ...wrong]: Entry, _: number, beside: readonly Entry[]): boolean =>
    byName.has(preferred) ||
    (byKey.get(spellingKey(preferred)) ?? preferred) !== preferred ||
    beside.some(([other]) => other !== preferred && spellingKey(other) === spellingKey(preferred)) ||
    wrong.some(
      (old) =>
        old !== preferred &&
        (byKey.get(spellingKey(old)) === old || (byName.get(old) ?? preferred) !== preferred),
    );

  plainLines(list).forEach((whole = '', index) => {
    const line = uncommented(whole);
    if (!hasUrdu(line)) return;
    const entries = entriesOf(line);
    if (!entries?.flat().every(isSpelling)) faults.push({ line: index + 1, fault: 'unread' });
    else if (isRow(line)) faults.push({ line: index + 1, fault: 'unheaded' });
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
  unheaded:
    'has columns, and no heading says which is right. Head them wrong and right, or give one spelling a line.',
};

/** What is wrong with a list, for the command and the library. */
export function faultInHouseWords(list: string): string | undefined {
  const { byKey, faults } = parseHouseWords(list);
  if (faults.length > 0) return `line ${faults[0].line} ${FAULTS[faults[0].fault]}`;
  return byKey.size === 0 && /^\s*[^#\s]/m.test(list) ? 'it lists no Urdu spellings.' : undefined;
}
