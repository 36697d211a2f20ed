// A list of contents is worded as headings are, but no text stands under its lines.
import { isByline, isLabel, isNumberedHeading, namesJuan } from './headings.ts';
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
  const ranks = lines.map(rankOf);
  for (let from = 0, to = 1; from < lines.length; from = to++) {
    if (ranks[from] === undefined) continue;
    while (ranks[to] === ranks[from]) to++;
    // A book, its part and its first piece may have three titles in a row, with nothing to tell them apart.
    if (to - from < (ranks[from] === 'none 0' ? 5 : 3)) continue;
    const isRepeated = lines[to - 1].text === lines[from].text;
    lines.slice(from, to - Number(isRepeated)).forEach(markAsEntry);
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

export function markContents(all: readonly Line[]): void {
  const lines = all.filter((line) => !isBlank(line));
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index];
    if (line.continues || !isLabel(line.text, LONGEST_ENTRY) || !CONTENTS_TITLE.test(line.text)) continue;
    const end = markTitledList(lines, index + 1);
    if (end > index + 1) [line.role, index] = ['heading', end - 1];
  }
  markTitlesAbreast(lines);
  markUntitledLists(lines);
}
