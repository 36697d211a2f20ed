// The two ways to settle a gap: a ruling that lies over the text, and an edit to the writer's own mark.
import { type GapDecision, isOfType } from '../../text/decision.ts';
import { type Pair, SENTENCE_MARKS } from '../../text/mark.ts';
import { pointAt, type Span } from '../../text/span.ts';
import { gapRuling, startingIn } from '../content/decisions.ts';
import { pausesIn, writtenMark } from '../shown/placement.ts';
import { carry } from '../content/revision.ts';
import { shownAround } from '../shown/shown.ts';
import { caretAt, type Desk } from '../state.ts';
import type { GapTarget } from '../places/target.ts';
import type { Transaction } from '../transaction.ts';

/** The writer's marks in a gap. */
export function marksAt({ content: { source } }: Desk, { gap, stop }: GapTarget): Span | undefined {
  if (gap?.origin === 'source') return writtenMark(source, gap);
  return stop && pausesIn(source, { from: stop.lettersTo, to: stop.to });
}

/** The person's rulings on a gap, on either side of its marks and quotes. */
export function rulingsAt(desk: Desk, target: GapTarget): GapDecision[] {
  const { offset, stop } = target;
  const from = Math.min(offset, stop?.lettersTo ?? marksAt(desk, target)?.to ?? offset);
  return startingIn(desk.content.decisions, { from, to: stop?.to ?? offset }).filter(isOfType('gap'));
}

/** The added quotations that close at `offset`, outermost first. */
export function quotesClosingAt(desk: Desk, offset: number): Pair[] {
  const pairs = desk.content.style.marks === 'judou' ? [] : shownAround(desk, pointAt(offset)).pairs;
  return pairs.filter(({ kind, to }) => kind === 'quote' && to === offset);
}

/** The place before the writer's closing quote in a gap, if it has one. */
export function insideWrittenQuote({ content }: Desk, { stop }: GapTarget): number | undefined {
  const index = stop ? content.source.slice(stop.lettersTo, stop.to).search(/[」』”’"]/) : -1;
  return stop && index >= 0 ? stop.lettersTo + index : undefined;
}

/** A ruling that keeps its mark on the side of any closing quote where it is now shown. */
export function rulingAsShown(desk: Desk, offset: number, mark: string | null): GapDecision {
  const quotes = mark === null ? [] : quotesClosingAt(desk, offset);
  const ruling = gapRuling(offset, mark);
  return quotes.length === 0
    ? ruling
    : { ...ruling, inside: quotes.findLastIndex((quote) => quote.holdsMark) + 1 };
}

/** Rules that a gap has this mark, or with `null` no break. The text is left alone. */
export function ruleOnGap(desk: Desk, target: GapTarget, mark: string | null): Transaction {
  const endsQuotedSentence = !target.gap && mark !== null && SENTENCE_MARKS.includes(mark);
  const offset = (endsQuotedSentence ? insideWrittenQuote(desk, target) : undefined) ?? target.offset;
  return {
    drop: rulingsAt(desk, target),
    make: [rulingAsShown(desk, offset, mark)],
    selection: caretAt(offset),
    recurs: true,
  };
}

/**
 * Writes `mark` in place of the writer's marks in a gap, or there if it has none. An empty one deletes them.
 * If `isPinned`, the model will not question the result.
 */
export function writeMark(
  desk: Desk,
  target: GapTarget,
  mark: string,
  isPinned: boolean,
): Transaction | undefined {
  const written = marksAt(desk, target);
  if (!written && target.gap?.origin === 'source') return undefined;
  const { from, to } = written ?? pointAt(target.offset);
  const edits = [{ from, to, replacement: mark }];
  const end = from + mark.length;
  return {
    edits,
    drop: carry({ source: desk.content.source, decisions: rulingsAt(desk, target) }, edits),
    make: isPinned
      ? [{ ...gapRuling(end, mark || null), proposed: (target.isBreak && target.gap?.mark) || null }]
      : [],
    selection: caretAt(end + Math.max(0, target.offset - to)),
  };
}
