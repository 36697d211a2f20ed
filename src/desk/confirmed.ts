// Text that a person has read and confirmed. Its marks are pinned one by one; a confirmation says that there are no more.
import type { Confirmation, Decision } from '../text/decision.ts';
import { firstIndex, type Span } from '../text/span.ts';
import { isOfType } from './decisions.ts';
import type { DecidedText } from './state.ts';

const known = new WeakMap<readonly Decision[], readonly Confirmation[]>();

/** The confirmations of a sorted list. None overlaps another. */
export function confirmedSpans(decisions: readonly Decision[]): readonly Confirmation[] {
  let spans = known.get(decisions);
  if (!spans) known.set(decisions, (spans = decisions.filter(isOfType('confirmation'))));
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

/** In hundredths, rounded so that it is 0 only before the first sentence, and 1 only after the last. */
export function shareRead(text: DecidedText): number {
  const spans = confirmedSpans(text.decisions);
  if (spans.length === 0) return 0;
  if (unreadFrom(text, 0) === undefined) return 1;
  const read = spans.reduce((sum, { from, to }) => sum + to - from, 0);
  return Math.min(99, Math.max(1, Math.round((100 * read) / text.source.length))) / 100;
}
