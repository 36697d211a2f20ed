// Paragraphs can be split and joined only within a cell, a note, or a stretch of the body. Each line that is shown
// is first given to one of those, and each is then compared with its own lines.
import { firstIndex, type Span } from '../../text/span.ts';
import { compareLines, type Texts } from './compare.ts';
import { labelAt, PREFIXES, prefixAt } from './notation.ts';
import type { ShownParagraph } from './view.ts';

export interface Container {
  readonly kind: 'body' | 'cell';
  readonly story: number;
  /** It has none if the file has yet to get it. It then goes at the offset `at` of its story. */
  readonly paragraphs: ShownParagraph[];
  readonly at?: number;
  /** A note's number, as it is shown. */
  readonly label?: string;
  /** The number that a new note gets in the file, if that is another. */
  readonly id?: string;
  /** The lines that it is to hold, with their line ends. */
  lines: Span[];
}

export function linesOf(text: string, { from, to }: Span = { from: 0, to: text.length }): Span[] {
  const lines: Span[] = [];
  for (let start = from; start < to; start = lines[lines.length - 1].to)
    lines.push({ from: start, to: text.indexOf('\n', start) + 1 });
  return lines;
}

/** Where a container's text was shown, with its last line end. */
export const extentOf = ({ paragraphs }: Container): Span => ({
  from: paragraphs.at(0)?.from ?? 0,
  to: (paragraphs.at(-1)?.to ?? -1) + 1,
});

const tableOf = (container?: Container): Span | undefined =>
  container?.paragraphs.at(0)?.paragraph.row?.table;

function containersOf(paragraphs: readonly ShownParagraph[]): Container[] {
  const containers: Container[] = [];
  const addBody = (at: number): unknown =>
    containers.push({ kind: 'body', story: 0, paragraphs: [], at, lines: [] });
  paragraphs.forEach((shown, index) => {
    const { story, paragraph } = shown;
    const { label, row } = paragraph;
    const previous = index > 0 ? paragraphs[index - 1] : undefined;
    const next = paragraphs.at(index + 1);
    // Text can be typed before a table that opens the document, and after one that ends it.
    if (row && story === 0 && !previous) addBody(row.table.from);
    if (previous?.hasNeighbour) containers[containers.length - 1].paragraphs.push(shown);
    else {
      const kind = paragraph.inTable || row ? 'cell' : 'body';
      containers.push({ kind, story, paragraphs: [shown], label, lines: [] });
    }
    if (row && story === 0 && next?.story !== 0) addBody(row.table.to);
  });
  return containers;
}

/** For each line that keeps some of its text in place, the index of the container that most of that is in. */
function anchorsOf(
  texts: Texts,
  containers: readonly Container[],
  lines: readonly Span[],
): Map<Span, number> {
  const filled = containers.filter(({ paragraphs }) => paragraphs.length > 0);
  const shift = containers.indexOf(filled[0]);
  const was = filled.flatMap((each) => linesOf(texts.was, extentOf(each)));
  const anchors = new Map<Span, number>();
  let [line, longest] = [0, 0];
  for (const match of compareLines(texts, { was, now: lines })) {
    while (lines[line].to <= match.now) [line, longest] = [line + 1, 0];
    const index = firstIndex(filled.length, (each) => extentOf(filled[each]).to > match.was);
    const text = texts.was.slice(match.was + prefixAt(texts.was, match.was).length, match.was + match.length);
    const isBlankLine = (texts.was[match.was - 1] ?? '\n') === '\n' && texts.was[match.was] === '\n';
    const weight = text.replace('\n', '').length + (isBlankLine ? 0.5 : 0);
    const hasBecomeCell =
      filled[index].kind !== 'cell' &&
      prefixAt(texts.now, lines[line].from) === PREFIXES.cell &&
      !texts.was.startsWith(PREFIXES.cell, texts.was.lastIndexOf('\n', match.was - 1) + 1);
    if (weight <= longest || hasBecomeCell) continue;
    anchors.set(lines[line], index + shift);
    longest = weight;
  }
  return anchors;
}

/** Gives out lines that keep no text in place, and lie between lines of the containers `from` and `to`. */
function shareNew(
  texts: Texts,
  containers: readonly Container[],
  lines: readonly Span[],
  from: number,
  to: number,
): void {
  let current = from;
  const find = (
    start: number,
    suits: (container: Container, index: number) => boolean,
  ): number | undefined => {
    for (let index = Math.max(0, start); index <= Math.min(to, containers.length - 1); index++)
      if (suits(containers[index], index)) return index;
    return undefined;
  };
  const isCell = ({ from: start }: Span): boolean => prefixAt(texts.now, start) === PREFIXES.cell;
  const lastOfBody = lines.findLastIndex((line) => !isCell(line) && line.to - line.from > 1);
  let hasBody = true;
  lines.forEach((line, number) => {
    const isInCell = containers[current]?.kind === 'cell';
    const body = hasBody ? find(current, ({ kind }) => kind === 'body') : undefined;
    hasBody = body !== undefined;
    const isFree = (each: Container, index: number): boolean =>
      each.kind === 'cell' && index < to && (!isInCell || tableOf(each) === tableOf(containers[current]));
    // A cell that was retyped comes first. A table is not entered while there is body text to come before it.
    const cell = (): number | undefined =>
      find(current + 1, isFree) ??
      (isInCell ? current : number > lastOfBody ? find(current, ({ kind }) => kind === 'cell') : undefined);
    const retyped = (): number | undefined => (isInCell ? find(current + 1, isFree) : undefined);
    current = (isCell(line) ? (cell() ?? body) : (body ?? retyped())) ?? Math.max(0, current);
    containers[current].lines.push(line);
  });
}

function share(
  texts: Texts,
  containers: readonly Container[],
  lines: readonly Span[],
  anchors: Map<Span, number>,
): void {
  let waiting: Span[] = [];
  let current = -1;
  for (const line of lines) {
    const anchor = anchors.get(line);
    if (anchor === undefined) waiting.push(line);
    else {
      if (waiting.length > 0) shareNew(texts, containers, waiting, current, anchor);
      [waiting, current] = [[], anchor];
      containers[anchor].lines.push(line);
    }
  }
  shareNew(texts, containers, waiting, current, containers.length);
}

/** A table that has as many lines as it had keeps its shape: rows or cells that changed places change their text. */
function refillTables(texts: Texts, containers: readonly Container[]): void {
  for (let from = 0, to = 1; from < containers.length; from = to++) {
    const table = tableOf(containers[from]);
    while (table && tableOf(containers.at(to)) === table) to++;
    const cells = containers.slice(from, to);
    if (!table || cells.every(({ lines }) => lines.length > 0)) continue;
    const counts = cells.map((cell) => linesOf(texts.was, extentOf(cell)).length);
    const lines = cells.flatMap((cell) => cell.lines);
    if (lines.length !== counts.reduce((a, b) => a + b)) continue;
    let given = 0;
    cells.forEach((cell, index) => (cell.lines = lines.slice(given, (given += counts[index]))));
  }
}

/** A note that holds a table is several containers, of which the first has been given all its lines. */
function shareWithinNote(texts: Texts, containers: readonly Container[]): void {
  const lines = containers[0].lines.splice(0);
  share(texts, containers, lines, anchorsOf(texts, containers, lines));
}

/**
 * The file's containers, each with the lines that it now has. `storyOfNew` gives the story for a note whose number
 * the file lacks, or nothing if that is only text.
 */
export function shareLines(
  texts: Texts,
  paragraphs: readonly ShownParagraph[],
  storyOfNew: (label: string) => number | undefined,
): Container[] {
  const containers = containersOf(paragraphs);
  if (texts.was === texts.now) {
    for (const each of containers) each.lines = linesOf(texts.now, extentOf(each));
    return containers;
  }
  const body = containers.filter(({ story }) => story === 0);
  const notes = new Map(containers.map((each) => [each.label, each]));
  const noteAt = ({ from }: Span): Container | undefined => {
    const label = labelAt(texts.now, from);
    if (label === undefined) return undefined;
    const story = notes.has(label) ? undefined : storyOfNew(label);
    if (story !== undefined) {
      containers.push({ kind: 'body', story, paragraphs: [], label, lines: [] });
      notes.set(label, containers[containers.length - 1]);
    }
    return notes.get(label);
  };
  const lines = linesOf(texts.now);
  const unlabelled = lines.filter((line) => !noteAt(line));
  const isOne = body.length === 1 && unlabelled.length === lines.length;
  const anchors = isOne ? new Map<Span, number>() : anchorsOf(texts, body, unlabelled);

  let note: Container | undefined;
  const ofBody: Span[] = [];
  for (const line of lines) {
    // What follows a note's first line is more of the note, unless it is text of the body.
    note = noteAt(line) ?? (anchors.has(line) && line.to - line.from > 1 ? undefined : note);
    (note?.lines ?? ofBody).push(line);
  }
  if (body.length > 0) share(texts, body, ofBody, anchors);
  refillTables(texts, body);
  for (let from = 0, to = 1; from < containers.length; from = to++) {
    if (containers[from].label === undefined) continue;
    while (to < containers.length && containers[to].label === undefined) to++;
    if (to - from > 1) shareWithinNote(texts, containers.slice(from, to));
  }
  return containers;
}
