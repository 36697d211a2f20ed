// Where marks stand among the source's characters.
import { isOpening } from '../../text/insertion.ts';
import type { Gap } from '../../text/mark.ts';
import type { Span } from '../../text/span.ts';

export { isOpening };
export const isPaired = (mark: string): boolean => isOpening(mark) || /[」』”’》]/.test(mark);

export const isSamePlace = (a: Span, b: Span): boolean => a.from === b.from && a.to === b.to;

/** Whether a mark at the edge of a span goes with the text inside it. */
export function isWithin({ from, to }: Span, offset: number, mark: string): boolean {
  return isOpening(mark) ? offset >= from && offset < to : offset > from && offset <= to;
}

const PAUSE = '[，。、；：？！۔؟،؛.,;:?!…]';
const PAUSES = new RegExp(`${PAUSE}(?: ?${PAUSE})*`);

/** The first run of pause marks in `span`, in either language. */
export function pausesIn(source: string, span: Span): Span | undefined {
  const match = PAUSES.exec(source.slice(span.from, span.to));
  if (!match) return undefined;
  return { from: span.from + match.index, to: span.from + match.index + match[0].length };
}

/** How far before its gap a mark can stand, for the closing quotes and brackets after it. */
const CLOSERS = 8;

/** Where a mark of the source stands. One that is spelt as an entity has no such place. */
export function writtenMark(source: string, { offset, mark }: Gap): Span | undefined {
  const start = Math.max(0, offset - mark.length - CLOSERS);
  const tail = /[\p{P}\p{Cf}\s]*$/u.exec(source.slice(start, offset))?.[0] ?? '';
  const [from, index] = [offset - tail.length, tail.lastIndexOf(mark)];
  if (index >= 0) return { from: from + index, to: from + index + mark.length };
  return /&#?\w*$/.test(source.slice(start, from)) ? undefined : pausesIn(source, { from, to: offset });
}
