// What the look of a page says, where markup says nothing: which lines run on, and which are headings or verse.
import type { Script } from '../../script.ts';
import { isHonorificGap } from '../spacing.ts';
import { markContents, markRegisters } from './contents.ts';
import { isNumberedHeading, isTitleOrLabel, isWordedAsHeading, namesJuan } from './heading-words.ts';
import { isBlank, isOpen, type Line } from './line.ts';
import { markEvidentHeadings, markHeadings, markHeadlines, markLongTitles } from './mark-headings.ts';
import { markChineseVerse, markUrduVerse } from './verse.ts';
import { endsSentence, endsWithParticle, singleSpaced, squareWrap, wordWrap, type Wrap } from './wrap.ts';

interface Page {
  /** The reader's ruling, or the format's. Left out, it is guessed. */
  readonly hardWrap?: boolean;
  /** Whether the lines are a woodblock's columns, where whole paragraphs are indented, not just first lines. */
  readonly columns?: boolean;
}

/** Whether the indents allow the line at `index` to carry on the paragraph of the full line before it. */
function indentRunsOn(lines: readonly Line[], index: number, wrap: Wrap, { columns = false }: Page): boolean {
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

function fillsOn(lines: readonly Line[], index: number, wrap: Wrap | undefined, page: Page): boolean {
  return wrap !== undefined && wrap.isFull(lines[index - 1]) && indentRunsOn(lines, index, wrap, page);
}

const endsInNote = ({ runs }: Line): boolean => runs[0].note === 0 && runs.at(-1)?.note !== 0;

/** 右廣漢郡士女讚第三 closes a part, however full its column is. */
const CLOSES_PART = /^右.{2,12}[第苐][一二三四五六七八九十]{1,3}(?:\s|$)/;

/** A title may follow a full column, and a short column may run on into a word that was raised out of respect. */
function classicRunsOn(lines: readonly Line[], index: number, wrap: Wrap | undefined, page: Page): boolean {
  const [previous, line] = [lines[index - 1], lines[index]];
  if (isNumberedHeading(line.text)) {
    const next = lines.at(index + 1);
    // A woodblock closes a juan with its title, even straight after a full column.
    if (
      page.columns &&
      namesJuan(line.text) &&
      /..[第苐之]/.test(line.text) &&
      (!wrap?.isFull(line) || endsInNote(line))
    )
      return false;
    if (endsSentence(previous) || line.indent >= 1 || (next && !isBlank(next) && !wrap?.isFull(line)))
      return false;
  }
  if (page.columns && !previous.continues && CLOSES_PART.test(previous.text)) return false;
  // A byline is set low enough to reach the margin.
  if (previous.indent > 2 && isWordedAsHeading(previous.text)) return false;
  if (fillsOn(lines, index, wrap, page)) return true;
  return (
    page.hardWrap !== false &&
    (line.indent < Math.max(1, previous.indent) ||
      (page.columns === true && line.indent === previous.indent)) &&
    !/\p{P}/u.test(previous.text.slice(-1)) &&
    !endsWithParticle(previous) &&
    !(isWordedAsHeading(previous.text) && !previous.continues) &&
    isHonorificGap(previous.text, line.text)
  );
}

/** Settles which lines run on. Returns the wrap, if they were read as wrapped. */
function markRunOns(
  lines: readonly Line[],
  measured: Wrap,
  page: Page,
  runsOn: typeof fillsOn,
): Wrap | undefined {
  const wrap = (page.hardWrap ?? measured.isEvident) ? measured : undefined;
  lines.forEach((line, index) => {
    line.continues ??= isOpen(lines[index - 1]) && isOpen(line) && runsOn(lines, index, wrap, page);
  });
  return wrap;
}

/** Where paragraphs hang from their first column, one of two columns does too, and its second is no title. */
function joinHangingEnds(all: readonly Line[], wrap: Wrap): void {
  const lines = all.filter((line) => !isBlank(line));
  const seconds = lines.filter((line, index) => {
    const first = lines[index - 1];
    return (
      isOpen(first) &&
      isOpen(line) &&
      !first.continues &&
      first.indent < 1 &&
      line.indent === 1 &&
      wrap.isFull(first)
    );
  });
  const hanging = seconds.filter(({ continues }) => continues).length;
  if (hanging < Math.max(3, seconds.length / 2)) return;
  for (const line of seconds) line.continues ||= !isWordedAsHeading(line.text);
}

interface Conventions {
  /** Whether a list item or table cell is a few words or a title, not sentences. */
  isMereEntry(text: string): boolean;
  /** The lines without any blank ones that part nothing. */
  closeUp(lines: readonly Line[], hardWrap: boolean | undefined): readonly Line[];
  /** Gives each line its role, and says whether it runs on. Returns whether the lines were read as wrapped. */
  settle(lines: readonly Line[], page: Page): boolean;
}

export const CONVENTIONS: Record<Script['conventions'], Conventions> = {
  classics: {
    isMereEntry: isTitleOrLabel,
    closeUp: singleSpaced,
    settle(lines, page) {
      const { columns = false } = page;
      if (columns) markRegisters(lines);
      markEvidentHeadings(lines);
      markChineseVerse(lines, columns);
      const wrap = markRunOns(lines, squareWrap(lines, columns), page, classicRunsOn);
      if (columns && wrap) joinHangingEnds(lines, wrap);
      markHeadings(lines, wrap, columns);
      if (columns && wrap) markLongTitles(lines, wrap);
      markContents(lines);
      return wrap !== undefined;
    },
  },
  press: {
    isMereEntry: (text) => text.length <= 100 && !/[۔؟]/.test(text),
    closeUp: (lines) => lines,
    settle(lines, page) {
      const wrap = markRunOns(lines, wordWrap(lines, page.columns), page, fillsOn);
      if (!wrap) markUrduVerse(lines);
      markHeadlines(lines);
      return wrap !== undefined;
    },
  },
};
