// Tells CSV and its kin from prose and verse, which can have as many commas or tabs in every line.
import Papa from 'papaparse';

type Row = readonly string[];

const DELIMITERS = ',\t;|';
const SAMPLED_ROWS = 50;
/** A title or a comment may stand above the header. */
const MOST_TITLE_ROWS = 4;

/** A word or two, such as heads a column. */
const LABEL =
  /^(?:[A-Za-z_][\w .-]{0,30}|\p{sc=Han}{1,4}|(?:\p{scx=Arabic}(?<!\p{P})){1,12}(?:[ _]\p{L}{1,12})?)$/u;
/** Chinese clauses are as short as labels, so a header must name a column as tables do. */
const HAN_COLUMN = /^(?:.{0,2}[題题名文號号]|作者|[內内]容|朝代|[類类][別别]|[標标][籤签]|[卷篇句詞词].?)$/u;
/** A number, a date or a code. */
const VALUE = /^[\w.:/+-]+$/;

const isHeader = (row: Row): boolean =>
  row.every((cell) => LABEL.test(cell)) &&
  row.some((cell) => !/\p{sc=Han}/u.test(cell) || HAN_COLUMN.test(cell));

/** The rows that have as many cells as the last, if nearly all do. */
function evenRows(text: string, delimiter: string, isCut: boolean): Row[] {
  const options = { delimiter, newline: '\n', preview: SAMPLED_ROWS, skipEmptyLines: 'greedy' } as const;
  const all = Papa.parse<string[]>(text, options).data.slice(0, isCut ? -1 : undefined);
  const width = all.at(-1)?.length ?? 0;
  const start = all.slice(0, MOST_TITLE_ROWS + 1).findIndex((row) => row.length === width && isHeader(row));
  const table = all.slice(Math.max(0, start));
  const rows = table.filter(({ length }) => length === width);
  return width >= 2 && rows.length >= Math.max(2, 0.75 * table.length) ? rows : [];
}

function hasColumnOf(pattern: RegExp, rows: readonly Row[], first = 0): boolean {
  return rows[0].some((_, at) => at >= first && rows.every((row) => pattern.test(row[at].trim())));
}

/** Lines of verse are phrases of one length. */
function isVerse(rows: readonly Row[]): boolean {
  const lengths = rows.flat().map((cell) => cell.replace(/[\p{P}\s]/gu, '').length);
  return new Set(lengths.filter((length) => length > 0)).size === 1;
}

function isTabbed(written: readonly Row[]): boolean {
  // An indent is no column, and paragraphs are numbered with a tab.
  const indent = written[0].findIndex((_, at) => written.some((row) => row[at].trim() !== ''));
  const rows = written.map((row) => row.slice(indent));
  if (rows[0].length < 2 || isVerse(rows)) return false;
  return (
    rows[0].length > 2 ||
    isHeader(rows[0]) ||
    hasColumnOf(/^[ -~]+$/, rows, 1) ||
    hasColumnOf(/[A-Za-z]{2}/, rows)
  );
}

function isSeparated(rows: readonly Row[]): boolean {
  const [header, ...body] = rows;
  const isFigures = rows.every((row) => row.length === 2 && /\d$/.test(row[0]) && /^\d{3}/.test(row[1]));
  if (isFigures) return false;
  // No writer puts a comma after the end of a sentence.
  if (
    hasColumnOf(
      /[۔؟。]$/,
      body.map((row) => row.slice(0, -1)),
    )
  )
    return true;
  const isSpaced = body.some((row) => row.some((cell) => cell.startsWith(' ')));
  if (hasColumnOf(VALUE, body))
    return !isSpaced || header.length > 2 || isHeader(header.map((cell) => cell.trim()));
  const endsClauses = rows.every((row) => /^$|[。.]$/.test(row[row.length - 1]));
  return !isSpaced && isHeader(header) && !isVerse(rows) && !endsClauses;
}

/** `isCut` says that `start` may end in mid-row. */
export function isTable(start: string, isCut: boolean): boolean {
  const text = start.replace(/\r\n?/g, '\n');
  return [...DELIMITERS].some((delimiter) => {
    const rows = evenRows(text, delimiter, isCut);
    if (rows.length === 0) return false;
    if (delimiter === '\t') return isTabbed(rows);
    // Bars at a row's edges draw a table in Markdown, and its cells are read.
    return (
      !(delimiter === '|' && rows[0][0] === '') && (text.includes(`"${delimiter}"`) || isSeparated(rows))
    );
  });
}
