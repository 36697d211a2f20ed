// Carries an edited text, with its marks, into the parts of the Word file that it was read from.
import type { Span } from '../../text/span.ts';
import { Carrier } from './carry.ts';
import { ChangeList, type Change } from './changes.ts';
import { shareLines, type Container } from './containers.ts';
import { prefixOfPart } from './markup.ts';
import { elementOf, idOf, placeNotes, raisedLook, storyOfNewNote } from './notes.ts';
import type { WordPackage } from './package.ts';
import { StoryPatcher } from './patch.ts';
import { inserted, placeChanges } from './place.ts';
import { removalsOf } from './removals.ts';
import { Restyler, type Restyled } from './restyle.ts';
import type { Revisions } from './revisions.ts';
import { tablesFor } from './tables.ts';
import { textsOf, traceOf } from './trace.ts';
import type { ShownParagraph, WordView } from './view.ts';

export interface Edited {
  readonly source: string;
  /** Marks, fixes and comments, in order. */
  readonly known: readonly Change[];
  /** Whether the source is a Word file's text, in which a prefix or a bracket stands for formatting. */
  readonly hasNotation: boolean;
}

/** Each paragraph with the changes that reach it. */
function* withChanges(
  paragraphs: readonly ShownParagraph[],
  changes: readonly Change[],
): Generator<[ShownParagraph, Change[]]> {
  let first = 0;
  for (const shown of paragraphs) {
    let end = first;
    while (end < changes.length && changes[end].from <= shown.to) end++;
    const own = changes.slice(first, end);
    // A deletion that takes the line end concerns the next paragraph too.
    first = own.length > 0 && own[own.length - 1].to > shown.to ? end - 1 : end;
    yield [shown, own];
  }
}

function addNote(
  patcher: StoryPatcher,
  xml: string,
  { label = '', id = idOf(label) }: Container,
  changes: readonly Change[],
): void {
  const w = prefixOfPart(xml);
  const name = elementOf(label);
  const at = { from: 0, to: 0, author: 'person' } as const;
  const number: Change = { ...at, replacement: '', look: raisedLook(w), element: `<${w}${name}Ref/>` };
  const content = changes.length > 0 ? changes : [{ ...at, replacement: '\n' }];
  const around = [`<${w}${name} ${w}id="${id}">`, `</${w}${name}>`] as const;
  patcher.insert(xml.lastIndexOf('</'), [number, ...content].map(inserted), around);
}

/** The new bytes of each story that changes. */
export function rewriteStories(
  word: WordPackage,
  view: WordView,
  { source, known, hasNotation }: Edited,
  revisions: Revisions,
): (Uint8Array<ArrayBuffer> | undefined)[] {
  const { stories } = word;
  const { isTracking } = revisions;
  const w = prefixOfPart(stories[0].xml);
  const texts = textsOf(view, source, hasNotation);
  const shared = shareLines(texts, view.paragraphs, (label) => storyOfNewNote(word, view.text, label));
  const trace = traceOf(view, texts, shared);
  const { containers, references, referred } = placeNotes(trace, shared, word, w, isTracking);
  const restyler = new Restyler(trace, stories, w, hasNotation);
  const carrier = new Carrier(trace, stories, isTracking);
  const smallLook = `<${w}rPr><${w}sz ${w}val="${view.noteSize}"/></${w}rPr>`;
  const context = { trace, carrier, references, known, anchored: new Set<Change>(), hasNotation, smallLook };

  // Every container is gone through before any is written, since moved text takes things from where it was.
  const styles = new Map<number, string>();
  const changesOf = containers.map((container) => {
    const restyled = restyler.restyle(container);
    const last = container.lines.at(-1)?.to;
    const isFresh = ({ look, to }: Restyled): boolean =>
      look !== undefined && (container.paragraphs.length === 0 || to === last || !trace.isKept[to - 1]);
    const tables = tablesFor(container.kind === 'body' ? restyled.filter(isFresh) : [], view, stories, w);
    for (const each of container.paragraphs.length > 0 ? restyled : [])
      if (trace.isKept[each.to - 1] && !tables.has(each)) styles.set(trace.origins[each.to - 1], each.style);
    return new ChangeList(context, container, restyled, tables).changes;
  });

  const removals = removalsOf(containers, referred, carrier.taken, ({ story, paragraphs }) => {
    const { from, to } = paragraphs.at(-1)?.paragraph.properties ?? {};
    return from !== undefined && stories[story].xml.slice(from, to).includes('sectPr');
  });
  const patchers = stories.map(({ xml }) => new StoryPatcher(xml, revisions));
  const removed = new Set<Span>();
  containers.forEach((container, index) => {
    const { story, paragraphs, at, label } = container;
    const [patcher, changes, removal] = [patchers[story], changesOf[index], removals.get(container)];
    if (paragraphs.length === 0) {
      if (label !== undefined) addNote(patcher, stories[story].xml, container, changes);
      else if (at !== undefined && changes.length > 0) patcher.insert(at, changes.map(inserted));
      return;
    }
    const { paragraph: first } = paragraphs[0];
    const gone = isTracking ? removal && first.row : removal?.element;
    if (gone && !removed.has(gone)) {
      removed.add(gone);
      if (isTracking && first.row) patcher.strikeOut(first.row, first);
      else patcher.remove(gone);
    }
    if (gone && !isTracking) return;

    let isJoined = false;
    for (const [shown, own] of withChanges(paragraphs, changes)) {
      const { paragraph, hasNeighbour, to } = shown;
      const hasEnd = !(hasNeighbour && paragraph.runsOn);
      const joins = hasNeighbour && (hasEnd ? (own.at(-1)?.to ?? 0) > to : removal !== undefined);
      const end = joins ? 'joins' : removal && !hasNeighbour ? 'drops' : 'stays';
      const style = hasEnd ? styles.get(to) : undefined;
      const taken = carrier.taken.get(paragraph) ?? [];
      const isRestyled = style !== undefined && style !== restyler.styleOf(shown);
      if (own.length > 0 || isJoined || end !== 'stays' || isRestyled || carrier.taken.has(paragraph))
        patcher.change({ ...placeChanges(shown, own, [...taken]), end, style });
      isJoined = joins;
    }
  });
  return patchers.map((patcher) => patcher.finish());
}
