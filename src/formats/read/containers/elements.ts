/** What an element means for reading. */
export type ElementKind =
  /** Changes nothing. */
  | 'inline'
  /** A title, a link, emphasis or the like: a mark at its edge belongs outside it. */
  | 'unit'
  /** A unit with no mark inside it. */
  | 'name'
  /** A name that is the title of a work. */
  | 'title'
  /** A unit whose children are rival readings. */
  | 'alternatives'
  /** Stands for one character. */
  | 'character'
  | 'note'
  /** An editor's note, which is kept but gets no marks. */
  | 'footnote'
  /** Not reading text. */
  | 'skipped'
  | 'block'
  /** A list item or table cell: prose, unless it is a mere label. */
  | 'entry'
  /** A speaker, a headword or a caption: it gets no marks, and heads nothing. */
  | 'label'
  | 'heading'
  /** One line of it. */
  | 'verse';

/** A table of kinds by name, from each kind's names with spaces between them. */
export function kindsByName(names: Partial<Record<ElementKind, string>>): ReadonlyMap<string, ElementKind> {
  return new Map(
    Object.entries(names).flatMap(([kind, list]) =>
      list.split(' ').map((name) => [name, kind as ElementKind]),
    ),
  );
}

/** HTML's elements, which Markdown and wikitext allow and much XML borrows. */
export const HTML_KINDS = kindsByName({
  unit: 'a b i u em strong span font small big sub sup mark ins cite q abbr bdi bdo',
  name: 'ruby',
  skipped: 'script style pre code kbd textarea svg math rt rp del',
  block: 'body div p blockquote section article center details figure ul ol dl table tr hr',
  entry: 'li td th dt dd',
  label: 'summary caption figcaption',
  heading: 'h1 h2 h3 h4 h5 h6',
});
