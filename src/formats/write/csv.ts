import Papa from 'papaparse';

/** What a spreadsheet would run as a formula, or turn into a date or another number. */
const NOT_TAKEN_AS_TEXT = /^\s*[=+\-@＝＋－＠]|^[\t\r]|^\d+(?:[-/:.eE]\d+)+$|^0\d+$/;

/** A table that a spreadsheet opens as it is. Without the byte order mark, Excel would not read it as UTF-8. */
export function spreadsheetOf(rows: readonly (readonly (string | number)[])[]): string {
  return `\uFEFF${Papa.unparse([...rows], { escapeFormulae: NOT_TAKEN_AS_TEXT })}\r\n`;
}
