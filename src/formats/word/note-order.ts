import { strFromU8, strToU8 } from 'fflate';

type Bytes = Uint8Array<ArrayBuffer>;

const REFERENCE = /(<(?:\w+:)?(footnote|endnote)Reference\s[^<>]*?id=["'])(-?\d+)/g;
/** Any note but a separator. */
const NOTE =
  /(<((?:\w+:)?(footnote|endnote))\s(?![^<>]*(?:type=["'](?!normal)|\/>))[^<>]*?id=["'])(-?\d+)([^]*?<\/\2>)/g;

/**
 * The body and a part with its notes, in which they stand and are numbered in the order of their references, with
 * any others last. Word writes them so, and LibreOffice otherwise pairs a reference with the wrong note.
 */
export function withNotesInOrder(body: Bytes, notes: Bytes): [Bytes, Bytes] {
  const [bodyXml, notesXml] = [strFromU8(body), strFromU8(notes)];
  const ranks = new Map<string, number>();
  for (const [, , kind, id] of bodyXml.matchAll(REFERENCE)) ranks.set(kind + id, ranks.size);
  const found = Array.from(notesXml.matchAll(NOTE), ([, head, , kind, id, rest]) => ({
    key: kind + id,
    id: Number(id),
    head,
    rest,
  }));
  const sorted = found.toSorted(
    (a, b) => (ranks.get(a.key) ?? ranks.size) - (ranks.get(b.key) ?? ranks.size),
  );
  const ids = found.map(({ id }) => id).sort((a, b) => a - b);
  if (sorted.every((note, index) => note === found[index] && note.id === ids[index])) return [body, notes];

  const newIds = new Map(sorted.map(({ key }, index) => [key, ids[index]]));
  const written = sorted.map(({ head, rest }, index) => `${head}${ids[index]}${rest}`).reverse();
  const renumber = (_: string, head: string, kind: string, id: string): string =>
    `${head}${newIds.get(kind + id) ?? id}`;
  return [
    strToU8(bodyXml.replace(REFERENCE, renumber)),
    strToU8(notesXml.replace(NOTE, () => written.pop() ?? '')),
  ];
}
