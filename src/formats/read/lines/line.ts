import type { Piece, Role } from '../../../text/passage.ts';
import type { Span } from '../../../text/span.ts';

/** A piece of a line. Pieces of one note share a number; the main text has 0. */
export interface LinePiece extends Piece {
  readonly note: number;
}

/** A line of the source with its markup taken out. A blank line has no runs. */
export interface Line extends Span {
  runs: readonly LinePiece[];
  /** What the line says outside its notes. */
  readonly text: string;
  /** In full-width characters. */
  readonly indent: number;
  /** Where the line ends on an old page, on which marks take no room. */
  readonly columnWidth: number;
  /** Where it ends in a PDF or an editor, in which everything takes room. */
  readonly typedWidth: number;
  /** Whether a note is open as it begins. */
  readonly withinNote: boolean;
  /** Whether markup gave it its role. */
  readonly isDeclared: boolean;
  /** These two are set by markup where it says so, and otherwise by the look of the page. */
  role?: Role;
  continues?: boolean;
  /** Of a heading: see `Passage`. */
  isEntry?: boolean;
}

export function markAsEntry(line: Line): void {
  [line.role, line.isEntry] = ['heading', true];
}

export function isBlank(line: Line): boolean {
  return line.runs.length === 0;
}

/** Whether there is such a line, with text to which neither markup nor metre has given a role. */
export const isOpen = (line: Line | undefined): boolean => line !== undefined && !isBlank(line) && !line.role;
