import { strFromU8, zipSync } from 'fflate';
import { editBetween } from '../../text/change.ts';
import { applyEdits, type Edit } from '../../text/finding.ts';
import { LINE_END } from '../lines/scanner.ts';
import type { Marked, SourceFile } from '../marked.ts';
import { addedMarks, insertionEdit, offsetAfter } from '../output/edits.ts';
import { withParagraphEnds } from '../output/paragraph-ends.ts';
import { changesFrom, type Change } from './changes.ts';
import { anchorsOf, commentParts, commentsOn } from './comments.ts';
import { newDocument } from './new-document.ts';
import { openPackage } from './package.ts';
import { StoryPatcher, withoutSection } from './patch.ts';
import { placeChanges } from './place.ts';
import { Revisions } from './revisions.ts';
import { viewOf, type ShownParagraph } from './view.ts';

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
  const marks = withParagraphEnds(addedMarks(marked), marked).map((insertion): Change => ({
    ...insertionEdit(insertion, insertion.mark.replace(/\r\n?/g, '\n')),
    author: insertion.origin === 'person' ? 'person' : 'model',
    isMark: true,
  }));
  // A fix of spacing keeps its mark, which should not show as struck out and typed again.
  const fixes = (marked.fixes ?? []).map((fix): Change => {
    const { from, to, replacement } = editBetween(marked.source.slice(fix.from, fix.to), fix.replacement);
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

interface ChangedParagraph {
  readonly shown: ShownParagraph;
  readonly changes: readonly Change[];
}

/** The paragraphs that change, with those that a deleted line end makes one in a group. */
function* groupsOf(
  paragraphs: readonly ShownParagraph[],
  changes: readonly Change[],
): Generator<ChangedParagraph[]> {
  let first = 0;
  let group: ChangedParagraph[] = [];
  for (const shown of paragraphs) {
    let end = first;
    while (end < changes.length && changes[end].from <= shown.to) end++;
    const own = changes.slice(first, end);
    // A deletion that takes the line end concerns the next paragraph too.
    const goesOn = own.length > 0 && own[own.length - 1].to > shown.to;
    first = goesOn ? end - 1 : end;
    if (own.length > 0 || group.length > 0) group.push({ shown, changes: own });
    if (goesOn && shown.canJoin) continue;
    if (group.length > 0) yield group;
    group = [];
  }
}

/** Joined paragraphs look as the one that keeps the most of its own text did, so a deleted line leaves no style. */
function propertiesOfJoined(group: readonly ChangedParagraph[], xml: string): string {
  const shares = group.map(({ shown: { from, to }, changes }) => {
    const lengths = changes.map((each) => Math.max(0, Math.min(to, each.to) - Math.max(from, each.from)));
    return from === to ? 0 : 1 - lengths.reduce((total, length) => total + length, 0) / (to - from);
  });
  const propertiesOf = ({ shown: { paragraph } }: ChangedParagraph): string =>
    paragraph.properties ? xml.slice(paragraph.properties.from, paragraph.properties.to) : '';
  const last = group[group.length - 1];
  const own = propertiesOf(last);
  // The last one's end is the one that stays, with any section break or tracked deletion.
  if (own !== withoutSection(own) || last.shown.paragraph.runsOn)
    return last.changes.some(({ replacement }) => replacement.includes('\n')) ? withoutSection(own) : own;
  const most = shares.reduce((a, b) => Math.max(a, b));
  return propertiesOf(most === 0 ? last : group[shares.indexOf(most)]);
}

/**
 * Patches the marks, and whatever a person has changed in the text, into a Word file's own XML.
 * With tracking, the findings that are left become comments.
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

  const comments = isTracked ? commentsOn(marked, revisions) : [];
  const known = [...marksAndFixes(marked), ...comments.flatMap(anchorsOf)];
  known.sort((a, b) => a.from - b.from || a.to - b.to);
  const [source, placed] = original ? [marked.source, known] : withLineFeeds(marked.source, known);
  const { text, paragraphs, noteSize } = viewOf(word, file.wordView);
  const joints = new Set(paragraphs.filter(({ canJoin }) => canJoin).map(({ to }) => to));
  const changes = changesFrom(text, source, placed, (lineEnd) => joints.has(lineEnd));

  const patchers = word.stories.map(({ xml }) => new StoryPatcher(xml, revisions, noteSize));
  for (const group of groupsOf(paragraphs, changes)) {
    const { story } = group[0].shown;
    const isMerged = group.length > 1 && !isTracked;
    const properties = isMerged ? propertiesOfJoined(group, word.stories[story].xml) : undefined;
    group.forEach(({ shown, changes: own }, index) =>
      patchers[story].change({
        ...placeChanges(shown, own),
        joinsNext: index + 1 < group.length,
        properties,
      }),
    );
  }

  const files = { ...word.files, ...commentParts(word, comments, revisions) };
  word.stories.forEach(({ path }, story) => (files[path] = patchers[story].finish() ?? files[path]));
  return zipSync(files, { level: 3 });
}
