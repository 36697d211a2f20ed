import type { Language } from '../../../text/language.ts';
import { VERSE_LINE_END, type Piece, type Role } from '../../../text/passage.ts';
import type { OpenPassage, LayoutBuilder } from '../layout-builder.ts';
import { isHonorificGap } from '../spacing.ts';
import { markContents, markRegisters } from './contents.ts';
import { isNumberedHeading, isWordedAsHeading, namesJuan } from './headings.ts';
import { isBlank, type Line } from './line.ts';
import { markEvidentHeadings, markHeadings, markHeadlines } from './mark-headings.ts';
import { markChineseVerse, markUrduVerse } from './verse.ts';
import { endsSentence, endsWithParticle, measureWrap, type Wrap } from './wrap.ts';

export interface Page {
  /** The reader's ruling, or the format's. Left out, it is guessed. */
  readonly hardWrap?: boolean;
  /** Whether the lines are a woodblock's columns, where whole paragraphs are indented, not just first lines. */
  readonly columns?: boolean;
}

/** Whether the indents allow the line at `index` to carry on the paragraph of the full line before it. */
function indentRunsOn(lines: readonly Line[], index: number, wrap: Wrap, columns: boolean): boolean {
  const [previous, line] = [lines[index - 1], lines[index]];
  const next = lines.at(index + 1);
  const beginsBlock =
    next !== undefined &&
    !isBlank(next) &&
    (next.indent === line.indent
      ? wrap.isFull(line)
      : next.indent < line.indent && isHonorificGap(line.text, next.text));
  // One stray space is OCR noise, not an indent.
  const step = Math.trunc(line.indent - previous.indent);
  if (step === 0) return line.indent < 1 || columns || previous.continues === true || beginsBlock;
  // After a line that was raised for an honorific, the text drops back to its own level.
  const earlier = previous.continues ? lines[index - 2] : undefined;
  if (earlier?.indent === line.indent && isHonorificGap(earlier.text, previous.text)) return true;
  // The first line of a paragraph may stand in from the others or, in columns, out from them.
  return !previous.continues && (step < 0 || (columns && beginsBlock));
}

function runsOn(
  lines: readonly Line[],
  index: number,
  wrap: Wrap | undefined,
  page: Page,
  language: Language,
): boolean {
  const [previous, line] = [lines[index - 1], lines[index]];
  if (index === 0 || isBlank(previous) || isBlank(line) || previous.role || line.role) return false;
  if (language === 'lzh' && isNumberedHeading(line.text)) {
    const next = lines.at(index + 1);
    // A woodblock closes a juan with its title, even straight after a full column.
    if (page.columns && namesJuan(line.text) && /..[第苐之]/.test(line.text) && !wrap?.isFull(line))
      return false;
    if (endsSentence(previous) || line.indent >= 1 || (next && !isBlank(next) && !wrap?.isFull(line)))
      return false;
  }
  // A byline is set low enough to reach the margin.
  if (language === 'lzh' && previous.indent > 2 && isWordedAsHeading(previous.text)) return false;
  if (wrap?.isFull(previous) && indentRunsOn(lines, index, wrap, page.columns ?? false)) return true;
  return (
    language === 'lzh' &&
    page.hardWrap !== false &&
    (line.indent < Math.max(1, previous.indent) ||
      (page.columns === true && line.indent === previous.indent)) &&
    !/\p{P}/u.test(previous.text.slice(-1)) &&
    !endsWithParticle(previous) &&
    !(isWordedAsHeading(previous.text) && !previous.continues) &&
    isHonorificGap(previous.text, line.text)
  );
}

/**
 * Settles from the look of the page, where markup has not, which lines run on and which are headings or verse.
 * Returns whether the lines were read as wrapped.
 */
export function settleLines(lines: readonly Line[], language: Language, page: Page): boolean {
  if (language === 'lzh') {
    if (page.columns) markRegisters(lines);
    markEvidentHeadings(lines);
    markChineseVerse(lines, page.columns ?? false);
  }
  const measured = measureWrap(lines, language, page.columns);
  const wrap = (page.hardWrap ?? measured.isEvident) ? measured : undefined;
  lines.forEach((line, index) => (line.continues ??= runsOn(lines, index, wrap, page, language)));
  if (language === 'lzh') {
    markHeadings(lines, wrap, page.columns ?? false);
    markContents(lines);
  } else {
    if (!wrap) markUrduVerse(lines);
    markHeadlines(lines);
  }
  return wrap !== undefined;
}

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
export function gatherPassages(lines: readonly Line[], layout: LayoutBuilder): void {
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
    if (layout.language === 'lzh' && main?.role === 'verse' && previous && isSameStanza(previous, line)) {
      main.pieces.push(verseLineEnd(layout.source, previous, line));
    } else if (!line.continues) {
      note = undefined;
      if (!line.withinNote) [main, hasParagraph] = [undefined, false];
    } else if (layout.language === 'ur' && previous && previous.to < line.from) {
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

/** For a source whose markup names no juan. */
export function addJuanHeadings(lines: readonly Line[], layout: LayoutBuilder): void {
  for (const { role, isEntry, text, from } of lines) {
    if (role === 'heading' && !isEntry && namesJuan(text)) layout.landmark('juan', text, from);
  }
}
