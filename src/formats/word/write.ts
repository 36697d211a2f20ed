import { strFromU8, zipSync } from 'fflate';
import { applyEdits, type Edit } from '../../text/finding.ts';
import { LINE_END } from '../read/lines/scanner.ts';
import type { Marked, SourceFile } from '../marked.ts';
import { addedMarks, offsetAfter } from '../write/edits.ts';
import { withParagraphEnds } from '../write/paragraph-ends.ts';
import type { Change } from './changes.ts';
import { anchorsOf, commentParts, commentsOn, ownComments } from './comments.ts';
import { newDocument } from './new-document.ts';
import { withNotesInOrder } from './note-order.ts';
import { openPackage } from './package.ts';
import { Revisions } from './revisions.ts';
import { rewriteStories } from './rewrite.ts';
import { viewOf } from './view.ts';
import { wordsBetween } from './words.ts';

function lineEndEdits(source: string): Edit[] {
  return Array.from(source.matchAll(new RegExp(LINE_END, 'g')))
    .filter(([lineEnd]) => lineEnd !== '\n')
    .map(({ index, 0: lineEnd }) => ({ from: index, to: index + lineEnd.length, replacement: '\n' }));
}

/** A text as a new document shows it, with its marks and fixes moved to match. */
function withLineFeeds(source: string, known: readonly Change[]): [string, Change[]] {
  const edits = lineEndEdits(source);
  const move = offsetAfter(edits);
  return [
    applyEdits(source, edits),
    known.map((each) => ({ ...each, from: move(each.from), to: move(each.to) })),
  ];
}

function marksAndFixes(marked: Marked): Change[] {
  // Spelt out, since an object made by spreading takes several times the memory, and a book has a million marks.
  const marks = withParagraphEnds(addedMarks(marked), marked).map(({ offset, mark, origin }): Change => ({
    from: offset,
    to: offset,
    replacement: mark.replace(/\r\n?/g, '\n'),
    author: origin === 'person' ? 'person' : 'model',
    isMark: true,
  }));
  const fixes = (marked.fixes ?? []).map((fix): Change => {
    // A fix of spacing keeps its mark, which should not show as struck out and typed again.
    const { from, to, replacement } = wordsBetween(marked.source.slice(fix.from, fix.to), fix.replacement);
    return {
      from: fix.from + from,
      to: fix.from + to,
      replacement,
      author: 'model',
      isMark: fix.from === fix.to,
    };
  });
  return [...fixes, ...marks];
}

/**
 * Patches the marks, and whatever a person has changed in the text, into a Word file's own XML.
 * With tracking, the editor's notes and the findings that are left become comments.
 */
export function writeWord(marked: Marked, file: SourceFile, isTracked: boolean): Uint8Array<ArrayBuffer> {
  const { original } = file;
  const received = (isTracked ? marked.received : undefined) ?? marked.source;
  const word = openPackage(original ?? newDocument(withLineFeeds(received, [])[0], marked.language));
  const parts = Object.entries(word.files).filter(([path]) => path.endsWith('.xml'));
  const revisions = new Revisions(
    parts.map(([, bytes]) => strFromU8(bytes)),
    isTracked,
  );

  const comments = isTracked ? [...commentsOn(marked, revisions), ...ownComments(marked, revisions)] : [];
  const known = [...marksAndFixes(marked), ...comments.flatMap(anchorsOf)];
  known.sort((a, b) => a.from - b.from || a.to - b.to);
  const [source, placed] = original ? [marked.source, known] : withLineFeeds(marked.source, known);
  const edited = { source, known: placed, hasNotation: original !== undefined };
  const view = viewOf(word, file.wordView);
  const stories = rewriteStories(word, view, edited, revisions);
  const files = { ...word.files, ...commentParts(word, comments, revisions) };
  word.stories.forEach(({ path }, story) => (files[path] = stories[story] ?? files[path]));
  const [{ path: body }, ...notes] = word.stories;
  for (const { path } of source === view.text ? [] : notes)
    [files[body], files[path]] = withNotesInOrder(files[body], files[path]);
  return zipSync(files, { level: 3 });
}
