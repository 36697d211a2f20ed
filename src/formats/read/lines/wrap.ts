import { isBlank, isOpen, type Line } from './line.ts';
import { countVerse, lacksParticles, POEM_LENGTHS } from './verse.ts';

/** How the lines of a page are filled. */
export interface Wrap {
  /** Whether the lines look as if they were cut at a width. */
  readonly isEvident: boolean;
  readonly width: number;
  /** Whether a line reaches the margin, so that its text may run on. */
  isFull(line: Line): boolean;
}

const ENDS_SENTENCE = /[。！？!?.۔؟][\s」』”’"')）》\u200E\u200F]*$/;
const ENDS_WITH_PARTICLE = /[也矣乎焉哉耳歟欤耶]$/;
const CHINESE_MARK = /[，。、；：？！]/;
const INNER_URDU_TERMINATOR = /[۔؟!.?].*\p{L}/u;

export function endsSentence({ text }: Line): boolean {
  return ENDS_SENTENCE.test(text.slice(-8));
}

/** Whether an unpunctuated line ends as sentences do. */
export function endsWithParticle({ text }: Line): boolean {
  return ENDS_WITH_PARTICLE.test(text.slice(-1));
}

function count<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  let total = 0;
  for (const item of items) if (test(item)) total++;
  return total;
}

function quantile(values: readonly number[], share: number): number {
  return Uint32Array.from(values).sort()[Math.floor(share * values.length)] ?? 0;
}

/** The commonest value and how often it occurs; of equals, the greatest. */
function mode(values: readonly number[]): [value: number, times: number] {
  const times = new Map<number, number>();
  let best: [number, number] = [0, 0];
  for (const value of values) {
    const seen = (times.get(value) ?? 0) + 1;
    times.set(value, seen);
    if (seen > best[1] || (seen === best[1] && value > best[0])) best = [value, seen];
  }
  return best;
}

/** Hardly any woodblock has fewer characters to a column. */
const NARROWEST_BLOCK = 10;

/** The open lines, and those of them that could run on into another. */
function measurable(lines: readonly Line[], areColumns: boolean): [all: Line[], followed: Line[]] {
  const all = lines.filter(isOpen);
  // Titles may outnumber a woodblock's full columns, but none of them reaches half way down.
  const widest = areColumns ? all.reduce((most, line) => Math.max(most, line.columnWidth), 0) : 0;
  const shortest = Math.min(widest / 2, NARROWEST_BLOCK);
  const followed = lines.filter(
    (line, index) => isOpen(line) && isOpen(lines[index + 1]) && line.columnWidth >= shortest,
  );
  return [all, followed];
}

/** Wrapped lines pile up at one width with next to none beyond it, which paragraphs do only by accident. */
function wrapBy(
  all: readonly Line[],
  followed: readonly Line[],
  widthOf: (line: Line) => number,
): Wrap & { exact: number } {
  const widths = followed.map(widthOf);
  const high = quantile(widths, 0.8);
  const long = widths.filter((each) => each >= 0.75 * high);
  const [commonest, exact] = mode(long);
  const isRagged = exact < long.length / 2;
  const width = isRagged ? quantile(long, 0.5) : commonest;
  const slack = Math.min(3, Math.max(1, Math.round(width / 12)));
  const full = followed.filter((line) => Math.abs(widthOf(line) - width) <= slack);
  const overlong = count(all, (line) => widthOf(line) - line.indent > width + 2 * slack);

  // In punctuated text, a line that stops without a mark is evidence in itself.
  const marked = followed.filter(({ text }) => CHINESE_MARK.test(text));
  const cut = count(marked, (line) => widthOf(line) >= 0.6 * width && !/\p{P}/u.test(line.text.slice(-1)));
  const linesHaveMarks = marked.length > followed.length / 2;

  const share = followed.length > 0 ? full.length / followed.length : 0;
  const pilesUp =
    (exact >= 2 && exact === followed.length) ||
    (exact >= 3 && exact >= 0.3 * followed.length) ||
    (full.length >= 3 && share >= 0.6 && width <= 100) ||
    (linesHaveMarks && cut >= Math.max(2, 0.4 * followed.length) && width <= 100);
  const endsAlike = count(full, (line) => endsSentence(line) || endsWithParticle(line));
  const [, beginsAlike] = mode(
    full.map(({ text }) => text.charCodeAt(0) * 0x10000 + (text.charCodeAt(1) || 0)),
  );
  const areEntries = Math.max(endsAlike, beginsAlike) >= Math.max(2, 0.7 * full.length);

  // Quatrains or octets, a poem to a line, leave no short lines.
  const arePoems =
    POEM_LENGTHS.includes(width) &&
    all.every((line) => POEM_LENGTHS.includes(line.columnWidth)) &&
    lacksParticles(all);

  // A program wraps exactly, so that even a line one character short ends its paragraph.
  const short = count(all.slice(0, -1), (line) => widthOf(line) < width - slack);
  const isExact =
    exact >= 2 &&
    all.every((line) => widthOf(line) - line.indent <= width) &&
    full.length - exact <= short / 2 + exact / 12;
  const margin = isExact ? width : share >= 0.6 ? width - (isRagged ? 2 * slack : slack) : 0.6 * width;
  return {
    exact,
    width,
    isEvident: pilesUp && width >= 6 && overlong <= 0.05 * all.length && !areEntries && !arePoems,
    isFull: (line) =>
      widthOf(line) >=
        (line.runs.some(({ note }) => note !== 0) ? Math.min(margin, width - slack) : margin) ||
      (linesHaveMarks &&
        widthOf(line) - line.indent >= 0.6 * width &&
        CHINESE_MARK.test(line.text) &&
        !endsSentence(line)),
  };
}

/** Chinese wraps after any character. Its marks take room in a typed line, but none on an old page. */
export function squareWrap(lines: readonly Line[], areColumns = false): Wrap {
  const [all, followed] = measurable(lines, areColumns);
  const byColumn = wrapBy(all, followed, (line) => line.columnWidth);
  if (all.every((line) => line.columnWidth === line.typedWidth)) return byColumn;
  const byTyping = wrapBy(all, followed, (line) => line.typedWidth);
  return byTyping.isEvident && (!byColumn.isEvident || byTyping.exact > byColumn.exact) ? byTyping : byColumn;
}

/** Urdu wraps between words, so its margin is ragged. Verse is as even, but has no sentence ends within its lines. */
export function wordWrap(lines: readonly Line[], areColumns = false): Wrap {
  const [all, followed] = measurable(lines, areColumns);
  const width = quantile(
    followed.map((line) => line.typedWidth),
    0.9,
  );
  const isFull = (line: Line): boolean => line.typedWidth >= Math.min(0.75 * width, width - 12);
  const full = followed.filter(isFull);
  const cut = count(full, (line) => !endsSentence(line));
  const overlong = count(all, (line) => line.typedWidth > 1.25 * width);
  const isProse =
    width >= 55 ||
    all.slice(-1).some(endsSentence) ||
    full.some(({ text }) => INNER_URDU_TERMINATOR.test(text.slice(0, 200)));
  const isEvident =
    cut >= Math.max(2, full.length / 2) &&
    full.length >= followed.length / 2 &&
    width >= 20 &&
    width <= 160 &&
    overlong <= 0.05 * all.length &&
    isProse;
  return { isEvident, width, isFull };
}

/** No page is wider, so longer lines are paragraphs. */
const WIDEST_PAGE = 80;

/**
 * Chinese lines without the blank line after each, if that is only how they were typed or copied: as wrapped text
 * or verse they are alike in width, and as paragraphs they would not be. Two blank lines still part paragraphs.
 */
export function singleSpaced(lines: readonly Line[], hardWrap: boolean | undefined): readonly Line[] {
  const isWritten = (index: number): boolean => index in lines && !isBlank(lines[index]);
  const kept = lines.filter((_, index) => isWritten(index) || !isWritten(index - 1) || !isWritten(index + 1));
  const adjacent = count([...lines.keys()], (index) => isWritten(index) && isWritten(index + 1));
  if (lines.length - kept.length < Math.max(2, 3 * adjacent)) return lines;
  const written = kept.filter((line) => !isBlank(line));
  if (countVerse(kept) >= Math.max(4, written.length / 2)) return kept;
  if (hardWrap === false) return lines;
  const wrap = squareWrap(kept);
  const full = written.slice(0, -1).filter((line) => wrap.isFull(line));
  const [, alike] = mode(full.map(({ columnWidth }) => columnWidth));
  const [, typedAlike] = mode(full.map(({ typedWidth }) => typedWidth));
  const cut = count(full, (line) => CHINESE_MARK.test(line.text) && !endsSentence(line));
  const isEvident = wrap.isEvident && Math.max(alike, typedAlike, cut) >= Math.max(3, full.length / 2);
  return wrap.width <= WIDEST_PAGE && (isEvident || (hardWrap && full.length >= 2)) ? kept : lines;
}
