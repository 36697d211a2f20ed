import type { EditorNote } from '../apparatus/apparatus.ts';
import type { Stretch } from '../stretches.ts';
import { breakLines } from './break-lines.ts';
import { sizeOf, SOURCE_PAGE_SIZE, type Design, type StyleName } from './design.ts';

export interface Paragraph {
  readonly style: StyleName;
  /** Its name, for the contents and the index to point at. */
  readonly id?: string;
  /** Only verse and a scholar's note have more than one. */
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
  /** Given if the scholar's notes stand at the foot. */
  readonly footnoteOf?: (note: EditorNote) => Paragraph;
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
    if (aside === 'reference') return design.numberSize;
    if (aside === 'deleted') return design.deletedSize / (note && pairsNotes ? 2 : 1);
    return aside === 'page' ? SOURCE_PAGE_SIZE : note ? noteWidth : size;
  }
  return paragraph.lines.flatMap((line, index) =>
    breakLines(line, {
      first: rest - (index === 0 ? first * design.em : 0),
      rest,
      hangsMarks,
      pairsNotes,
      sizeOf: widthOf,
    }).map((stretches, at, all) => ({
      paragraph,
      stretches,
      isFirst: index + at === 0,
      isFull: at < all.length - 1,
    })),
  );
}

function footnotesOf(line: readonly Stretch[], frame: Frame): PrintedLine[] {
  const { footnoteOf } = frame;
  if (!footnoteOf) return [];
  const lines = line.flatMap(({ cites }) => (cites ? linesOf(footnoteOf(cites), frame) : []));
  return lines.map((each) => ({ ...each, space: 0 }));
}

/** The lines that the rule above a page's footnotes takes. */
export const RULE_DEPTH = 0.75;

/**
 * Fills one column after another. A heading is never left at the foot of one, and no space at its head. A footnote
 * begins under the line that has its number, and may run on to the next column.
 */
export function paginate(paragraphs: readonly Paragraph[], frame: Frame): Column[] {
  const { styles } = frame.design;
  const columns: Column[] = [];
  /** The column that is being filled, and the lines of footnotes that the one before had no room for. */
  let [column, carried]: PrintedLine[][] = [[], []];
  const footnotes = new Map<readonly Stretch[], PrintedLine[]>();
  const depthOf = (lines: readonly PrintedLine[]): number =>
    lines.reduce((sum, { paragraph, space }) => sum + space + (styles[paragraph.style].depth ?? 1), 0);
  const footLines = (): PrintedLine[] =>
    footnotes.size > 0
      ? carried.concat(column.flatMap(({ stretches }) => footnotes.get(stretches) ?? []))
      : [];
  function fits(foot: readonly PrintedLine[]): boolean {
    const depth = depthOf(column) + (foot.length > 0 ? RULE_DEPTH + depthOf(foot) : 0);
    return depth <= frame.depthOf(columns.length);
  }
  function close(): void {
    const foot = footLines();
    let count = 0;
    while (count < foot.length && fits(foot.slice(0, count + 1))) count++;
    columns.push([...column, ...foot.slice(0, count)]);
    [column, carried] = [[], foot.slice(count)];
  }
  let after = 0;
  for (const paragraph of paragraphs) {
    const style = styles[paragraph.style];
    for (const line of linesOf(paragraph, frame)) {
      const isSpaced = line.isFirst && (column.length > 0 || frame.keepsSpace);
      column.push({ ...line, space: isSpaced ? Math.max(after, style.before ?? 0) : 0 });
      const own = footnotesOf(line.stretches, frame);
      if (own.length > 0) footnotes.set(line.stretches, own);
      const foot = footLines();
      const mayRunOn = own.length - 1 - own.findLastIndex(({ isFirst }) => isFirst);
      if (fits(foot.slice(0, foot.length - mayRunOn)) || column.length === 1) continue;
      let from = column.length - 1;
      while (from > 0 && styles[column[from - 1].paragraph.style].keepsWithNext) from--;
      const [first, ...others] = column.splice(from > 0 ? from : -1);
      close();
      column = [{ ...first, space: 0 }, ...others];
    }
    after = style.after ?? 0;
  }
  do close();
  while (carried.length > 0);
  return columns;
}
