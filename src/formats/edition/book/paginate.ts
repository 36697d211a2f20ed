import type { Stretch } from '../stretches.ts';
import { breakLines } from './break-lines.ts';
import { sizeOf, SOURCE_PAGE_SIZE, type Design, type StyleName } from './design.ts';

export interface Paragraph {
  readonly style: StyleName;
  /** Its name, for the contents and the index to point at. */
  readonly id?: string;
  /** Only verse has more than one. */
  readonly lines: readonly (readonly Stretch[])[];
}

export interface PrintedLine {
  readonly paragraph: Paragraph;
  readonly stretches: readonly Stretch[];
  /** Whether it begins its paragraph, and whether it was broken because it was full. */
  readonly isFirst: boolean;
  readonly isFull: boolean;
  /** How many empty lines stand before it. */
  readonly space: number;
}

/** The lines of a page, or of half a page of the index. */
export type Column = readonly PrintedLine[];

export interface Frame {
  readonly design: Design;
  readonly measure: number;
  readonly hangsMarks: boolean;
  /** How many lines each column holds, by its number. */
  depthOf(column: number): number;
  /** Whether notes are set as two lines in one. */
  readonly doublesNotes: boolean;
  /** Whether the first paragraph keeps the space before it. */
  readonly keepsSpace?: boolean;
}

/** In squares, if its digits are square. */
const FOLIO_ROOM = 3;

function linesOf(
  paragraph: Paragraph,
  { design, measure, doublesNotes, hangsMarks }: Frame,
): Omit<PrintedLine, 'space'>[] {
  const style = design.styles[paragraph.style];
  const { indent = 0, first = 0, end = 0 } = style;
  const size = sizeOf(style, design);
  const rest = measure - (indent + end) * design.em;
  const pairsNotes = doublesNotes && paragraph.style !== 'Commentary';
  const noteWidth = pairsNotes ? size / 2 : doublesNotes ? size : design.noteSize;
  function widthOf({ note, aside, text }: Stretch): number {
    if (aside === 'glyph') return 0;
    // A line of the contents must take the same room before its number is known as after.
    if (aside === 'folio' && style.hasLeader) return (FOLIO_ROOM * size) / text.length;
    return aside === 'page' ? SOURCE_PAGE_SIZE : note ? noteWidth : size;
  }
  return paragraph.lines.flatMap((line, index) =>
    breakLines(line, { first: rest - first * design.em, rest, hangsMarks, pairsNotes, sizeOf: widthOf }).map(
      (stretches, at, all) => ({
        paragraph,
        stretches,
        isFirst: index + at === 0,
        isFull: at < all.length - 1,
      }),
    ),
  );
}

/** Fills one column after another. A heading is never left at the foot of one, and no space at its head. */
export function paginate(paragraphs: readonly Paragraph[], frame: Frame): Column[] {
  const { styles } = frame.design;
  const columns: PrintedLine[][] = [[]];
  let [used, after] = [0, 0];
  const depthOf = ({ paragraph, space }: PrintedLine): number => space + (styles[paragraph.style].depth ?? 1);
  for (const paragraph of paragraphs) {
    const style = styles[paragraph.style];
    for (const line of linesOf(paragraph, frame)) {
      let column = columns[columns.length - 1];
      const isSpaced = line.isFirst && (column.length > 0 || frame.keepsSpace);
      const printed = { ...line, space: isSpaced ? Math.max(after, style.before ?? 0) : 0 };
      column.push(printed);
      used += depthOf(printed);
      if (used <= frame.depthOf(columns.length - 1) || column.length === 1) continue;
      const isKept = (index: number): boolean => !!styles[column[index].paragraph.style].keepsWithNext;
      let from = column.length - 1;
      while (from > 0 && isKept(from - 1)) from--;
      const [first, ...others] = column.splice(from > 0 ? from : -1);
      columns.push((column = [{ ...first, space: 0 }, ...others]));
      used = column.reduce((sum, each) => sum + depthOf(each), 0);
    }
    after = style.after ?? 0;
  }
  return columns;
}
