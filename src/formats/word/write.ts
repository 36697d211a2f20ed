import { zipSync } from 'fflate';
import { applyEdits, type Edit } from '../../text/finding.ts';
import { LINE_END } from '../lines/scanner.ts';
import type { Marked } from '../marked.ts';
import { addedMarks, edited, fixed } from '../output/edits.ts';
import { changesFrom } from './changes.ts';
import { newDocument } from './new-document.ts';
import { openPackage, type WordPackage } from './package.ts';
import { StoryPatcher, type Revisions } from './patch.ts';
import { placeChanges } from './place.ts';
import { viewOf, type ShownParagraph } from './view.ts';

function lineEndEdits(source: string): Edit[] {
  return Array.from(source.matchAll(new RegExp(LINE_END, 'g')))
    .filter(([lineEnd]) => lineEnd !== '\n')
    .map(({ index, 0: lineEnd }) => ({ from: index, to: index + lineEnd.length, replacement: '\n' }));
}

function revisionsFor({ stories }: WordPackage): Revisions {
  let lastId = 0;
  for (const { xml } of stories) {
    for (const [, id] of xml.matchAll(/:id="(\d{1,9})"/g)) lastId = Math.max(lastId, Number(id));
  }
  return { nextId: lastId + 1, date: new Date().toISOString().replace(/\.\d+/, '') };
}

/** Paragraphs in different cells or notes, or with a table between them, cannot become one. */
function areNeighbours(first: ShownParagraph, second: ShownParagraph, xml: string): boolean {
  const between = xml.slice(first.paragraph.endTag.to, second.paragraph.startTag.from);
  return first.story === second.story && /^(?:\s|<[^<>]*\/>)*$/.test(between);
}

/** Patches the marks, and whatever a person has changed in the text, into a Word file's own XML. */
export function writeWord(
  unfixed: Marked,
  original: Uint8Array | undefined,
  tracked: boolean,
): Uint8Array<ArrayBuffer> {
  const { source, language } = unfixed;
  const word = openPackage(original ?? newDocument(applyEdits(source, lineEndEdits(source)), language));
  const { text, paragraphs } = viewOf(word);
  let marked = fixed(unfixed);
  if (!original) marked = edited(marked, lineEndEdits(marked.source));
  const changes = changesFrom(text, marked.source, addedMarks(marked));

  const revisions = tracked ? revisionsFor(word) : undefined;
  const patchers = word.stories.map(({ xml }) => new StoryPatcher(xml, revisions));
  let first = 0;
  let isJoined = false;
  paragraphs.forEach((shown, index) => {
    let end = first;
    while (end < changes.length && changes[end].from <= shown.to) end++;
    const own = changes.slice(first, end);
    // A deletion that takes the line end concerns the next paragraph too.
    const deletesEnd = own.length > 0 && own[own.length - 1].to > shown.to;
    first = deletesEnd ? end - 1 : end;
    const next = paragraphs.at(index + 1);
    const joins =
      deletesEnd && next && areNeighbours(shown, next, word.stories[shown.story].xml)
        ? next.paragraph
        : undefined;
    if (own.length > 0 || isJoined) patchers[shown.story].change({ ...placeChanges(shown, own), joins });
    isJoined = joins !== undefined;
  });

  const files = { ...word.files };
  word.stories.forEach(({ path }, story) => (files[path] = patchers[story].finish() ?? files[path]));
  return zipSync(files, { level: 3 });
}
