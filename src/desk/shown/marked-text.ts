import { withParagraphEnds } from '../../formats/write/paragraph-ends.ts';
import { applyEdits } from '../../text/finding.ts';
import { type Insertion, insertionsOf } from '../../text/insertion.ts';
import type { Span } from '../../text/span.ts';
import { decisionsOn } from '../content/decisions.ts';
import { isWithin } from './placement.ts';
import { rulesOf } from '../rules/index.ts';
import { shownAround } from './shown.ts';
import type { Desk } from '../state.ts';

/** The marks that are shown over a stretch of the source, in order. */
export function addedMarks(desk: Desk, span: Span): Insertion[] {
  if (!rulesOf(desk).addsMarks) return [];
  return insertionsOf(shownAround(desk, span), desk.content.style).filter(({ offset, mark }) =>
    isWithin(span, offset, mark),
  );
}

/** A stretch of the source as it is shown, with its added marks. */
export function markedText(desk: Desk, span: Span): string {
  const { source, decisions } = desk.content;
  const ruled = { source, reading: desk.analysis?.reading, decisions: decisionsOn(decisions, span) };
  const edits = withParagraphEnds(addedMarks(desk, span), ruled).map(({ offset, mark }) => ({
    from: offset - span.from,
    to: offset - span.from,
    replacement: mark,
  }));
  return applyEdits(source.slice(span.from, span.to), edits);
}
