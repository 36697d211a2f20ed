import { blocksAt, type Outline, outlineOf } from '../../engine/analysis.ts';
import { characterEnd, isCommonIdeograph } from '../../text/character.ts';
import { firstIndex, type Span } from '../../text/span.ts';
import type { Page } from '../state.ts';

/** A character, or a word in a script with spaces, and the marks that close it. A break can stand at its end. */
export interface Stop extends Span {
  /** Where its letters end and its marks begin. */
  readonly lettersTo: number;
  readonly inNote: boolean;
  /** Whether it is the last of its paragraph or note. */
  readonly endsPassage?: boolean;
}

/** How far the cursor looks for text, past markup and notes. */
const REACH = 1500;
const WORD = /(?:(?!\p{P})[\p{Script=Arabic}\p{Script=Latin}\p{Nd}\p{M}\p{Cf}])+/uy;
const CLOSING = /(?![\p{Ps}\p{Pi}])\p{P}/uy;
const QUOTES = /[\p{Pi}\p{Pf}"']+/uy;
const NOT_TEXT = /[\s\p{P}]/uy;

function endOfMatch(pattern: RegExp, text: string, offset: number): number | undefined {
  // None of these patterns begins with an ideograph, and nearly all of a Chinese book is spared them.
  if (isCommonIdeograph(text.charCodeAt(offset))) return undefined;
  pattern.lastIndex = offset;
  return pattern.test(text) ? pattern.lastIndex : undefined;
}

/** Whether the sign at `offset` closes `stop`. Urdu typists use a quote of any shape on either side. */
function closes(source: string, stop: Stop, offset: number): boolean {
  const between = source.slice(stop.to, offset);
  if (between !== '' && between !== ' ') return false;
  const quotesEnd = endOfMatch(WORD, source, stop.from) && endOfMatch(QUOTES, source, offset);
  if (!quotesEnd) return endOfMatch(CLOSING, source, offset) !== undefined;
  return (between === '' && source[offset - 1] !== ':') || !endOfMatch(WORD, source, quotesEnd);
}

function markPassageEnds(stops: Stop[], ends: Outline['ends'], span: Span): void {
  for (const { offset, role } of ends) {
    if (offset > span.to) break;
    let index = firstIndex(stops.length, (each) => stops[each].from >= offset) - 1;
    while (index >= 0 && role !== 'note' && stops[index].inNote) index--;
    if (index >= 0) stops[index] = { ...stops[index], endsPassage: true };
  }
}

/** The stops that start in `span`, in order. */
export function stopsIn(
  source: string,
  { markup, notes, atoms, ends }: Omit<Outline, 'landmarks' | 'runs'>,
  span: Span,
): Stop[] {
  const endsByStart = (spans: readonly Span[]): Map<number, number> =>
    new Map(spans.map(({ from, to }) => [from, to]));
  const [markupEnds, atomEnds] = [endsByStart(markup), endsByStart(atoms)];
  const stops: Stop[] = [];
  const cut = [...markup, ...atoms].find(({ from, to }) => from < span.from && span.from < to);
  let note = 0;
  for (let from = cut?.to ?? Math.max(span.from, 0), to; from < Math.min(span.to, source.length); from = to) {
    const atomEnd = atomEnds.has(from) && !/\s/.test(source[from]) ? atomEnds.get(from) : undefined;
    const markupEnd = atomEnd ? undefined : markupEnds.get(from);
    to = atomEnd ?? markupEnd ?? endOfMatch(WORD, source, from) ?? characterEnd(source, from);
    if (markupEnd) continue;
    while (note < notes.length && notes[note].to <= from) note++;
    const last = stops.at(-1);
    if (atomEnd || !endOfMatch(NOT_TEXT, source, from))
      stops.push({ from, to, lettersTo: to, inNote: note < notes.length && notes[note].from <= from });
    else if (last && closes(source, last, from)) stops[stops.length - 1] = { ...last, to };
  }
  markPassageEnds(stops, ends, span);
  return stops;
}

export function stopsNear(
  { content: { source }, blocks, memo }: Page,
  offset: number,
  reach = REACH,
): readonly Stop[] {
  const span = { from: offset - reach, to: offset + reach };
  // Every button beside the text asks about the same place.
  return memo.keep(stopsNear, [source, blocks, offset, reach], () =>
    stopsIn(source, outlineOf(blocksAt(blocks, { ...span, from: offset - 2 * REACH })), span),
  );
}

/** The stops of the paragraph or note that holds the gap at `offset`. Those of a paragraph step over its notes. */
export function stopsAlong(desk: Page, offset: number): Stop[] {
  const near = stopsNear(desk, offset);
  const own = near.findLast(({ from }) => from < offset);
  if (!own) return [];
  const run = near.filter(({ inNote }) => inNote === own.inNote);
  const first = run.findLastIndex(({ from, endsPassage }) => from < own.from && endsPassage) + 1;
  const last = run.findIndex(({ from, endsPassage }) => from >= own.from && endsPassage);
  return run.slice(first, last < 0 ? undefined : last + 1);
}
