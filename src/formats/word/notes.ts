// A footnote goes where its number goes. No two references may share a note, so a number that is struck out in one
// place and inserted in another, or is there twice, gets a copy of its note, as in Word.
import type { Span } from '../../text/span.ts';
import type { Addition } from './changes.ts';
import type { Container } from './containers.ts';
import { labelAt, REFERENCE, referenceTo } from './notation.ts';
import type { WordPackage } from './package.ts';
import type { Trace } from './trace.ts';
import { itemAt, paragraphAt } from './view.ts';

export const elementOf = (label: string): string => (label.startsWith('[^e') ? 'endnote' : 'footnote');
export const idOf = (label: string): string => label.replace(/[^\d-]/g, '');

/** Where a note with a number that the file lacks can go: nowhere, if the file has no part for such notes. */
export function storyOfNewNote({ stories }: WordPackage, text: string, label: string): number | undefined {
  const story = stories.findIndex(({ xml }) =>
    new RegExp(`</(?:\\w+:)?${elementOf(label)}s>\\s*$`).test(xml.slice(-99)),
  );
  return story > 0 && !text.includes(label) ? story : undefined;
}

export interface Notes {
  /** With the copies of notes, and with no lines in a note that a copy replaces. */
  readonly containers: readonly Container[];
  /** The references to insert, by the offset of their number in the edited text. */
  readonly references: ReadonlyMap<number, Span & Pick<Addition, 'element' | 'look'>>;
  /** The numbers that the file will refer to. */
  readonly referred: ReadonlySet<string>;
}

export const raisedLook = (w: string): string => `<${w}rPr><${w}vertAlign ${w}val="superscript"/></${w}rPr>`;

export function placeNotes(
  { view, texts, origins, isKept }: Trace,
  given: readonly Container[],
  { stories }: WordPackage,
  w: string,
  isTracking: boolean,
): Notes {
  const looks = new Map<string, string>();
  for (const { paragraph } of view.paragraphs)
    for (const { kind, text, run } of paragraph.items)
      if (kind === 'reference') looks.set(text, run.properties);
  const notes = new Map<string, Container[]>();
  let label: string | undefined;
  for (const container of given) {
    label = container.label ?? label;
    if (label !== undefined) notes.set(label, [...(notes.get(label) ?? []), container]);
  }
  const usedIds = new Set(
    stories
      .slice(1)
      .flatMap(({ xml }) => Array.from(xml.matchAll(/note\s[^<>]*?id="(-?\d+)"/g), ([, id]) => id)),
  );
  let nextId =
    1 + [...usedIds, ...[...notes.keys()].map(idOf)].reduce((most, id) => Math.max(most, Number(id)), 0);

  const referred = new Set<string>();
  const inserted: { readonly from: number; readonly label: string }[] = [];
  for (const { from, to } of notes.size > 0
    ? given.flatMap(({ story, lines }) => (story === 0 ? lines : []))
    : []) {
    for (const { index, 0: found } of texts.now.slice(from, to).matchAll(new RegExp(REFERENCE, 'g'))) {
      const origin = origins[from + index];
      const shown = origin < 0 ? undefined : paragraphAt(view, origin);
      const isText = shown?.paragraph.items[itemAt(shown, origin)]?.kind === 'text';
      if (isText || !notes.has(found) || labelAt(texts.now, from + index)) continue;
      if (isKept[from + index]) referred.add(found);
      else inserted.push({ from: from + index, label: found });
    }
  }

  const references = new Map<number, Span & Pick<Addition, 'element' | 'look'>>();
  const copies: Container[] = [];
  const replaced = new Set<Container>();
  for (const { from, label: shown } of inserted) {
    const note = notes.get(shown) ?? [];
    const isNew = note[0].paragraphs.length === 0;
    const element = elementOf(shown);
    let id = idOf(shown);
    if (referred.has(shown) || (isNew ? usedIds.has(id) : isTracking && looks.has(shown))) {
      id = String(nextId++);
      const lines = note.flatMap((each) => each.lines);
      copies.push({ kind: 'body', story: note[0].story, paragraphs: [], label: shown, id, lines });
      if (!referred.has(shown)) for (const each of note) replaced.add(each);
    }
    referred.add(referenceTo(element, id));
    const look = looks.get(shown) ?? raisedLook(w);
    references.set(from, {
      from,
      to: from + shown.length,
      look,
      element: `<${w}${element}Reference ${w}id="${id}"/>`,
    });
  }
  const containers = given.flatMap((each) => {
    const isUnreferred =
      each.paragraphs.length === 0 && each.label !== undefined && usedIds.has(idOf(each.label));
    if (replaced.has(each)) return each.paragraphs.length > 0 ? { ...each, lines: [] } : [];
    return isUnreferred ? { ...each, id: String(nextId++) } : each;
  });
  return { containers: [...containers, ...copies], references, referred };
}
