// A list of contents is worded as headings are, but no text stands under its lines.
import { spansOfEquals } from '../../span-lists.ts';
import { isByline, isLabel, isNumberedHeading, isWordedAsHeading, namesJuan } from './heading-words.ts';
import { isBlank, markAsEntry, type Line } from './line.ts';

const CONTENTS_TITLE = /(?:目\s*[錄録录次]|[總总緫]目)$/;
const LONGEST_ENTRY = 24;
/** Several short titles to a column, set well apart. */
const TITLES_ABREAST = /^\S{2,8}(?:\s{2,}\S{2,8})+$/u;

const mayBeEntry = ({ text, role, isDeclared }: Line): boolean =>
  text !== '' && !isDeclared && role !== 'verse' && isLabel(text, LONGEST_ENTRY) && !isByline(text);

/** The lines under 目錄 are its entries, until the book begins again with the first of them. */
function markTitledList(lines: readonly Line[], start: number): number {
  let index = start;
  for (; index < lines.length; index++) {
    const line = lines[index];
    const beginsBook = index > start && line.text.endsWith(lines[start].text);
    if (beginsBook || line.continues || lines[index + 1]?.continues || !mayBeEntry(line)) break;
    markAsEntry(line);
  }
  return index;
}

/** Headings of one rank are set in alike, and numbered alike. */
function rankOf(line: Line): string | undefined {
  if (line.role !== 'heading' || line.isEntry || !mayBeEntry(line)) return undefined;
  const numbering = namesJuan(line.text) ? 'juan' : isNumberedHeading(line.text) ? 'chapter' : 'none';
  return `${numbering} ${line.indent}`;
}

function markUntitledLists(lines: readonly Line[]): void {
  for (const { from, to, key: rank } of spansOfEquals(lines.map(rankOf))) {
    // A book, its part and its first piece may have three titles in a row, with nothing to tell them apart.
    if (to - from < (rank === 'none 0' ? 5 : 3)) continue;
    const isRepeated = lines[to - 1].text === lines[from].text;
    lines.slice(from, to - Number(isRepeated)).forEach(markAsEntry);
  }
}

/** A list may give two lines to each entry, as a juan and its title, so that two ranks take turns. */
function markPairedLists(lines: readonly Line[]): void {
  const ranks = lines.map(rankOf);
  for (let from = 0, to = 2; from + 1 < lines.length; to = from + 2) {
    // The book begins again with the first entry.
    const goesOn = (rank: string | undefined): boolean =>
      rank !== undefined && ranks[to] === rank && lines[to].text !== lines[from].text;
    while (ranks[from] && ranks[from + 1] && goesOn(ranks[to - 2])) to++;
    const isList = to - from >= 6;
    while (isList && (goesOn(ranks[from]) || goesOn(ranks[from + 1]))) to++;
    if (isList) lines.slice(from, to).forEach(markAsEntry);
    from = isList ? to : from + 1;
  }
}

/** A person as a register names one: with a courtesy name, or as someone's wife or daughter. */
const NAMES_PERSON = /.字.{1,2}$|..[妻婦妇妾女].{1,3}$/u;
const SHORTEST_REGISTER = 6;

/** A register gives a column to each person, with a native place in small type. Its longer columns only look full. */
export function markRegisters(all: readonly Line[]): void {
  const lines = all.filter((line) => !isBlank(line));
  const isItem = (line: Line | undefined): boolean =>
    line !== undefined && mayBeEntry(line) && line.runs[0].note === 0 && line.runs.at(-1)?.note !== 0;
  for (let from = 0, to = 1; from < lines.length; from = to++) {
    if (!isItem(lines[from])) continue;
    // A column that overflows, or that sums up a part, does not end it.
    while (isItem(lines[to]) || isItem(lines[to + 1]) || isItem(lines[to + 2])) to++;
    const items = lines.slice(from, to).filter(isItem);
    const persons = items.filter(({ text }) => NAMES_PERSON.test(text));
    if (items.length < SHORTEST_REGISTER || persons.length < items.length / 3) continue;
    const isBareName = (line: Line, index: number): boolean =>
      mayBeEntry(line) &&
      line.text.length <= 8 &&
      line.indent === lines[from + index - 1]?.indent &&
      !isWordedAsHeading(line.text);
    lines
      .slice(from, to)
      .filter((line, index) => isItem(line) || isBareName(line, index))
      .forEach(markAsEntry);
  }
}

function markTitlesAbreast(lines: readonly Line[]): void {
  lines.forEach((line, index) => {
    if (line.indent < 1 || !mayBeEntry(line)) return;
    const previous = index > 0 ? lines[index - 1] : undefined;
    const endsList =
      previous?.isEntry && previous.indent === line.indent && TITLES_ABREAST.test(previous.text);
    const isAbreast = TITLES_ABREAST.test(line.text) && !isNumberedHeading(line.text);
    // Two labels may be a title and its author.
    const isList = isAbreast && (line.text.split(/\s+/).length > 2 || line.role !== 'heading');
    if (!endsList && !isList) return;
    markAsEntry(line);
    line.continues = false;
    if (index + 1 < lines.length) lines[index + 1].continues = false;
  });
}

const SHORTEST_STRAY = 6;

const mayBeStray = (line: Line | undefined): boolean =>
  line !== undefined && line.indent >= 1 && line.text.length >= SHORTEST_STRAY && mayBeEntry(line);

/** A list goes on past a column that a transcriber has run into the next, for as long as its lines are set in alike. */
function markStrayEntries(lines: readonly Line[]): void {
  lines.forEach((line, index) => {
    if (line.role !== 'heading' || !mayBeStray(line) || isNumberedHeading(line.text)) return;
    const entries = lines
      .slice(Math.max(0, index - 4), index)
      .filter(({ isEntry, indent }) => isEntry && Math.abs(indent - line.indent) <= 1);
    const next = lines.at(index + 1);
    const endsList = entries.at(-1) === lines[index - 1] && lines[index - 1]?.indent === line.indent;
    const goesOn = isWordedAsHeading(line.text)
      ? mayBeStray(next)
      : endsList || (next !== undefined && next.indent >= 1);
    if (entries.length > 0 && goesOn) markAsEntry(line);
  });
}

export function markContents(all: readonly Line[]): void {
  const lines = all.filter((line) => !isBlank(line));
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index];
    if (line.continues || !isLabel(line.text, LONGEST_ENTRY) || !CONTENTS_TITLE.test(line.text)) continue;
    const end = markTitledList(lines, index + 1);
    if (end > index + 1) [line.role, index] = ['heading', end - 1];
  }
  markTitlesAbreast(lines);
  markPairedLists(lines);
  markUntitledLists(lines);
  markStrayEntries(lines);
}
