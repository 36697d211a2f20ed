// Cells that are pasted or typed outside any table get one: a copy of the table that they come from, or a column.
import { firstIndex } from '../../text/span.ts';
import { PREFIXES } from './notation.ts';
import type { Restyled } from './restyle.ts';
import type { ShownParagraph, WordView } from './view.ts';

/** The markup of a table that goes before a paragraph and after it. */
export interface Surround {
  readonly opening: string;
  readonly closing: string;
}

/** A table's markup between two offsets, without the rows that lie there whole and with the other cells blank. */
function skeleton(
  { paragraphs }: WordView,
  story: number,
  xml: string,
  from: number,
  to: number,
  w: string,
): string {
  let index = firstIndex(paragraphs.length, (each) => {
    const shown = paragraphs[each];
    return shown.story > story || (shown.story === story && shown.paragraph.startTag.from >= from);
  });
  let [markup, copied] = ['', from];
  for (; paragraphs[index]?.story === story && paragraphs[index].paragraph.endTag.to <= to; index++) {
    const { row, startTag, endTag } = paragraphs[index].paragraph;
    const isRowWithin = row !== undefined && row.from >= from && row.to <= to;
    const cut = isRowWithin ? row : { from: startTag.from, to: endTag.to };
    const isCellWithin = !paragraphs[index].hasNeighbour && xml.slice(from, cut.from).includes(`<${w}tc`);
    if (cut.from >= copied)
      markup += xml.slice(copied, cut.from) + (isCellWithin && !isRowWithin ? `<${w}p/>` : '');
    copied = cut.to;
  }
  return (markup + xml.slice(copied, to)).replace(
    /<(?:\w+:)?(?:bookmark|commentRange|perm)(?:Start|End)\b[^<>]*\/>/g,
    '',
  );
}

function asColumn(group: readonly Restyled[], w: string): Surround[] {
  const lines = ['top', 'left', 'bottom', 'right', 'insideH'].map(
    (side) => `<${w}${side} ${w}val="single"/>`,
  );
  const properties = `<${w}tblW ${w}w="5000" ${w}type="pct"/><${w}tblBorders>${lines.join('')}</${w}tblBorders>`;
  const head = `<${w}tbl><${w}tblPr>${properties}</${w}tblPr><${w}tblGrid><${w}gridCol ${w}w="9000"/></${w}tblGrid>`;
  return group.map((_, index) => ({
    opening: `${index === 0 ? head : ''}<${w}tr><${w}tc>`,
    closing: `</${w}tc></${w}tr>${index === group.length - 1 ? `</${w}tbl>` : ''}`,
  }));
}

function asCopy(
  group: readonly Restyled[],
  first: ShownParagraph,
  view: WordView,
  xml: string,
  w: string,
): Surround[] {
  const { table = { from: 0, to: 0 } } = first.paragraph.row ?? {};
  const upTo = (from: number, to: number): string => skeleton(view, first.story, xml, from, to, w);
  let reached = table.from;
  return group.map(({ origin }, index) => {
    const { startTag, endTag, row } = (index === 0 ? first : origin)?.paragraph ?? {};
    // A line that is new, or out of its order, stays in the cell of the line before it.
    const goesOn = startTag && endTag && row?.table === table && startTag.from >= reached;
    const opening = goesOn ? upTo(reached, startTag.from) : '';
    if (goesOn) reached = endTag.to;
    return { opening, closing: index === group.length - 1 ? upTo(reached, table.to) : '' };
  });
}

/** The tables that paragraphs outside any table need, by paragraph. Those with nothing kept in place are `fresh`. */
export function tablesFor(
  fresh: readonly Restyled[],
  view: WordView,
  stories: readonly { readonly xml: string }[],
  w: string,
): Map<Restyled, Surround> {
  const surrounds = new Map<Restyled, Surround>();
  const tableOf = ({ origin }: Restyled): object | undefined => origin?.paragraph.row?.table;
  const isCell = ({ prefix }: Restyled): boolean => prefix === PREFIXES.cell;
  // A cell shows another prefix if it is a heading or a list item, and none if it is blank.
  const mayBeCell = (each: Restyled): boolean =>
    isCell(each) || (tableOf(each) !== undefined && each.prefix === each.origin?.prefix);
  for (let from = 0, to = 1; from < fresh.length; from = to++) {
    if (!mayBeCell(fresh[from])) continue;
    while (to < fresh.length && fresh[to].from === fresh[to - 1].to && mayBeCell(fresh[to])) to++;
    const group = fresh.slice(from, to);
    if (!group.some(isCell)) continue;
    const first = group.find(tableOf)?.origin;
    const markup = first ? asCopy(group, first, view, stories[first.story].xml, w) : asColumn(group, w);
    group.forEach((each, index) => surrounds.set(each, markup[index]));
  }
  return surrounds;
}
