// What goes from the file when all its lines are deleted: a row, a table, a note, or the text beside a table.
import type { Span } from '../../text/span.ts';
import type { Container } from './containers.ts';
import type { Row, Unshown, WordParagraph } from './items.ts';

/** A container that goes. If it is part of a table, a row or a note that goes, `element` is that. */
export interface Removal {
  readonly element?: Span;
}

const rowOf = ({ paragraphs }: Container): Row | undefined => paragraphs.at(0)?.paragraph.row;

export function removalsOf(
  containers: readonly Container[],
  referred: ReadonlySet<string>,
  taken: ReadonlyMap<WordParagraph, ReadonlySet<Unshown>>,
  endsSection: (container: Container) => boolean,
): Map<Container, Removal> {
  // A picture was never shown, so nobody meant to delete it.
  const hasUnseen = ({ paragraphs }: Container): boolean =>
    paragraphs.some(({ paragraph }) =>
      paragraph.unshown?.some((each) => each.run && !taken.get(paragraph)?.has(each)),
    );
  const isEmptied = (container: Container): boolean =>
    container.lines.length === 0 && !hasUnseen(container) && !endsSection(container);
  const removals = new Map<Container, Removal>();
  if (containers.every(({ lines, paragraphs }) => lines.length > 0 || paragraphs.length === 0))
    return removals;

  const elementsOf = new Map<Container, Span[]>();
  const staying = new Set<Span>();
  let note: Span | undefined;
  for (const container of containers) {
    const { paragraphs, label, lines } = container;
    if (paragraphs.length === 0) continue;
    note = paragraphs[0].paragraph.note ?? note;
    const row = rowOf(container);
    const elements = [note, row?.table, row].filter((each) => each !== undefined);
    elementsOf.set(container, elements);
    const isReferred = label !== undefined && referred.has(label);
    if (note && (isReferred || lines.length > 0)) staying.add(note);
    if (row && !isEmptied(container)) staying.add(row).add(row.table);
  }
  for (const [container, elements] of elementsOf) {
    const element = elements.find((each) => !staying.has(each));
    if (element) removals.set(container, { element });
  }

  // Word needs a paragraph after a table, unless other text follows.
  const body = containers.filter(
    (each) => each.story === 0 && !removals.has(each) && each.lines.length + each.paragraphs.length > 0,
  );
  let previous: Container | undefined;
  body.forEach((container, index) => {
    const next = body.at(index + 1);
    const isSpare = previous?.kind === 'body' || next?.kind === 'body' || (!previous && next !== undefined);
    if (container.kind === 'body' && isSpare && isEmptied(container)) removals.set(container, {});
    else previous = container;
  });
  return removals;
}
