import type { Gap } from '../../text/mark.ts';
import type { Span } from '../../text/span.ts';

export const isOpening = (mark: string): boolean => /[「『“‘《]/.test(mark);
export const isPaired = (mark: string): boolean => isOpening(mark) || /[」』”’》]/.test(mark);

/** Whether a mark at the edge of a span goes with the text inside it. */
export function isWithin({ from, to }: Span, offset: number, mark: string): boolean {
  return isOpening(mark) ? offset >= from && offset < to : offset > from && offset <= to;
}

/** Where a mark of the source stands. Its gap lies past any closing quotes. */
export function writtenMark(source: string, { offset, mark }: Gap): Span {
  const start = Math.max(0, offset - mark.length - 8);
  const index = source.slice(start, offset).lastIndexOf(mark);
  return index < 0
    ? { from: offset - 1, to: offset }
    : { from: start + index, to: start + index + mark.length };
}
