// Text that a person has read and confirmed. Its marks are pinned one by one; a confirmation says that there are no more.
import type { Confirmation, Decision } from '../../text/decision.ts';
import { firstIndex, type Span } from '../../text/span.ts';
import { typeFilter } from './decisions.ts';
import { rememberLast } from '../remember.ts';
import type { DecidedText } from '../state.ts';

const confirmationsOf = typeFilter('confirmation');
const known = new WeakMap<readonly Decision[], readonly Confirmation[]>();

/** The confirmations of a sorted list. None overlaps another. */
export function confirmedSpans(decisions: readonly Decision[]): readonly Confirmation[] {
  let spans = known.get(decisions);
  if (!spans) known.set(decisions, (spans = confirmationsOf(decisions)));
  return spans;
}

export function confirmationsOver(decisions: readonly Decision[], { from, to }: Span): Confirmation[] {
  const spans = confirmedSpans(decisions);
  return spans.slice(
    firstIndex(spans.length, (index) => spans[index].to > from),
    firstIndex(spans.length, (index) => spans[index].from >= to),
  );
}

/** Whether the gap at `offset`, and the character before it, are confirmed. */
export function isConfirmed(decisions: readonly Decision[], offset: number): boolean {
  return confirmationsOver(decisions, { from: offset - 1, to: offset }).length > 0;
}

/** Where unread text next begins, at `offset` or after it. */
export function unreadFrom({ source, decisions }: DecidedText, offset: number): number | undefined {
  const spans = confirmedSpans(decisions);
  let index = firstIndex(spans.length, (each) => spans[each].to > offset);
  for (; index < spans.length; index++) {
    if (spans[index].from > offset && /\S/.test(source.slice(offset, spans[index].from))) return offset;
    offset = spans[index].to;
  }
  return /\S/.test(source.slice(offset)) ? offset : undefined;
}

const measureRead = rememberLast((source: string, decisions: readonly Decision[]): number => {
  const spans = confirmedSpans(decisions);
  if (spans.length === 0) return 0;
  if (unreadFrom({ source, decisions }, 0) === undefined) return 1;
  const read = spans.reduce((sum, { from, to }) => sum + to - from, 0);
  return Math.min(99, Math.max(1, Math.round((100 * read) / source.length))) / 100;
});

/** In hundredths, rounded so that it is 0 only before the first sentence, and 1 only after the last. */
export const shareRead = ({ source, decisions }: DecidedText): number => measureRead(source, decisions);
