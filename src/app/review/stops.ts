import { blocksAt, type Outline, outlineOf } from '../../engine/analysis.ts';
import { characterEnd } from '../../text/character.ts';
import type { Span } from '../../text/span.ts';
import type { Desk } from '../desk/store.ts';

/** A character, or a word in a script with spaces, and the marks that close it. A break can stand at its end. */
export interface Stop extends Span {
  readonly inNote: boolean;
}

/** How far the cursor looks for text, past markup and notes. */
const REACH = 1500;
const WORD = /(?:(?!\p{P})[\p{Script=Arabic}\p{Script=Latin}\p{Nd}\p{M}\p{Cf}])+/uy;
const CLOSING = /(?![\p{Ps}\p{Pi}])\p{P}/uy;
const NOT_TEXT = /[\s\p{P}]/uy;

function endOfMatch(pattern: RegExp, text: string, offset: number): number | undefined {
  pattern.lastIndex = offset;
  return pattern.test(text) ? pattern.lastIndex : undefined;
}

/** The stops that start in `span`, in order. */
export function stopsIn(
  source: string,
  { markup, notes, atoms }: Omit<Outline, 'landmarks'>,
  span: Span,
): Stop[] {
  const endsByStart = (spans: readonly Span[]): Map<number, number> =>
    new Map(spans.map(({ from, to }) => [from, to]));
  const [markupEnds, atomEnds] = [endsByStart(markup), endsByStart(atoms)];
  const stops: Stop[] = [];
  const cut = [...markup, ...atoms].find(({ from, to }) => from < span.from && span.from < to);
  let note = 0;
  for (let from = cut?.to ?? Math.max(span.from, 0), to; from < Math.min(span.to, source.length); from = to) {
    const atomEnd = /\s/.test(source[from]) ? undefined : atomEnds.get(from);
    const markupEnd = atomEnd ? undefined : markupEnds.get(from);
    to = atomEnd ?? markupEnd ?? endOfMatch(WORD, source, from) ?? characterEnd(source, from);
    if (markupEnd) continue;
    while (note < notes.length && notes[note].to <= from) note++;
    const last = stops.at(-1);
    if (atomEnd || !endOfMatch(NOT_TEXT, source, from))
      stops.push({ from, to, inNote: note < notes.length && notes[note].from <= from });
    else if (last && endOfMatch(CLOSING, source, from) && /^ ?$/.test(source.slice(last.to, from)))
      stops[stops.length - 1] = { ...last, to };
  }
  return stops;
}

export function stopsNear(
  { content, blocks }: Pick<Desk, 'content' | 'blocks'>,
  offset: number,
  reach = REACH,
): Stop[] {
  const span = { from: offset - reach, to: offset + reach };
  return stopsIn(content.source, outlineOf(blocksAt(blocks, { ...span, from: offset - 2 * REACH })), span);
}
