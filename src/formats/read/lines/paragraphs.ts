import { VERSE_LINE_END, type Piece, type Role } from '../../../text/passage.ts';
import type { OpenPassage, LayoutBuilder } from '../layout-builder.ts';
import type { Layout } from '../../layout.ts';
import { namesJuan } from './heading-words.ts';
import { isBlank, type Line } from './line.ts';

function isSameStanza(previous: Line, line: Line): boolean {
  const areVerse = previous.role === 'verse' && line.role === 'verse' && !line.continues;
  return areVerse && !isBlank(previous) && !isBlank(line) && previous.to < line.runs[0].from;
}

/** It lies over the source's own line end or, where markup parts the lines, over that. */
function verseLineEnd(source: string, { to }: Line, next: Line): Piece {
  const end = to === next.from ? next.runs[0].from : to + (source.startsWith('\r\n', to) ? 2 : 1);
  return { from: to, to: end, reads: VERSE_LINE_END };
}

/** Joins settled lines into passages. The main text runs on across a note, even one of several paragraphs. */
function gatherPassages(lines: readonly Line[], layout: LayoutBuilder): void {
  let main: OpenPassage | undefined;
  let note: OpenPassage | undefined;
  let noteNumber = 0;
  let hasParagraph = false;
  function open(role: Role, isEntry = false): OpenPassage {
    const passage = layout.passage(role);
    if (isEntry) passage.isEntry = true;
    if (hasParagraph === (role !== 'note')) passage.startsParagraph = !hasParagraph;
    hasParagraph = true;
    return passage;
  }
  lines.forEach((line, index) => {
    const previous = index > 0 ? lines[index - 1] : undefined;
    if (layout.script.joinsVerse && main?.role === 'verse' && previous && isSameStanza(previous, line)) {
      main.pieces.push(verseLineEnd(layout.source, previous, line));
    } else if (!line.continues) {
      note = undefined;
      if (!line.withinNote) [main, hasParagraph] = [undefined, false];
    } else if (layout.script.spacesWords && previous && previous.to < line.from) {
      main?.pieces.push({ from: previous.to, to: line.from, reads: ' ' });
    }
    for (const { from, to, reads, lacuna, note: number } of line.runs) {
      const piece = reads === undefined ? { from, to } : { from, to, reads, ...(lacuna && { lacuna }) };
      if (number === 0) {
        (main ??= open(line.role ?? 'prose', line.isEntry)).pieces.push(piece);
        continue;
      }
      if (note === undefined || number !== noteNumber) note = open('note');
      noteNumber = number;
      note.pieces.push(piece);
      layout.note(from, to);
    }
  });
}

/** Where the markup names no juan, the headings do. */
export function layoutOfLines(
  lines: readonly Line[],
  layout: LayoutBuilder,
  reading: Layout['reading'],
): Layout {
  gatherPassages(lines, layout);
  const hasJuan = layout.landmarks.some(({ kind }) => kind === 'juan');
  for (const { role, isEntry, text, from } of hasJuan ? [] : lines)
    if (role === 'heading' && !isEntry && namesJuan(text)) layout.landmark('juan', text, from);
  return layout.finish(reading);
}
