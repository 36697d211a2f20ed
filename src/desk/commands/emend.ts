// Emending: the edition reads otherwise than the base text, which keeps its reading.
import { baseEdits } from '../../text/base-text.ts';
import { EditMap } from '../../text/change.ts';
import type { Decision, Emendation, VariantDecision } from '../../text/decision.ts';
import { pointAt, type Span } from '../../text/span.ts';
import { sortDecisions, without } from '../content/decisions.ts';
import { carry } from '../content/revision.ts';
import { isSamePlace } from '../shown/placement.ts';
import { caretAt, type Desk, type Page, selecting } from '../state.ts';
import type { Transaction } from '../transaction.ts';
import { lettersOf, reword } from './respell.ts';

/** The emendations that a span lies in, holds or cuts through. One that only borders on it is another matter. */
export function emendationsOver({ decided }: Page, span: Span): Emendation[] {
  return decided
    .ofType('emendation')
    .filter(
      (each) =>
        isSamePlace(each, span) ||
        (each.from < span.to && each.to > span.from) ||
        (each.from > span.from && each.to < span.to),
    );
}

/** What the base text has for a span that holds these emendations whole. */
function baseOf(desk: Desk, span: Span, within: readonly Emendation[], withNotes: boolean) {
  let [was, written, reached] = ['', '', span.from];
  for (const next of [...within, { ...pointAt(span.to), was: '', written: '' }]) {
    was += lettersOf(desk, { from: reached, to: next.from }, withNotes) + next.was;
    written += desk.content.source.slice(reached, next.from) + (next.written ?? next.was);
    reached = next.to;
  }
  return { was, written };
}

/** An emendation or a verdict, with all else that was decided along with it. */
export function decidedWith({ decided }: Page, own: Emendation | VariantDecision): Decision[] {
  return [
    ...[...decided.ofType('emendation'), ...decided.ofType('variant')].filter((each) =>
      isSamePlace(each, own),
    ),
    ...decided.ofType('note').filter(({ id }) => id === own.note),
  ];
}

export interface Emending extends Transaction {
  /** As it will stand, unless the text is to read as the base does after all. */
  readonly emendation?: Emendation;
  /** What the emendation will read. */
  readonly reads: string;
}

/** Makes the edition read `text` in `span`. Earlier emendations there become one with it, and their notes stay. */
export function emend(desk: Desk, span: Span, text: string): Emending {
  const earlier = emendationsOver(desk, span);
  const whole = {
    from: Math.min(span.from, ...earlier.map(({ from }) => from)),
    to: Math.max(span.to, ...earlier.map(({ to }) => to)),
  };
  const { was, written } = baseOf(desk, whole, earlier, text === '');
  const reads =
    lettersOf(desk, { from: whole.from, to: span.from }) +
    text +
    lettersOf(desk, { from: span.to, to: whole.to });
  if (reads === was) return earlier.length > 0 ? { ...takeBack(desk, ...earlier), reads } : { reads };
  const { edits = [], objection } = reword(desk, span, text);
  const growth = edits.reduce((sum, { from, to, replacement }) => sum + replacement.length - (to - from), 0);
  const place = { from: whole.from, to: whole.to + growth };
  const emendation: Emendation = { type: 'emendation', ...place, was, ...(written !== was && { written }) };
  const { source, decisions } = desk.content;
  const kept = carry({ source, decisions: without(decisions, earlier) }, edits);
  return {
    edits,
    objection,
    decisions: kept,
    make: [emendation],
    selection: selecting(place),
    emendation,
    reads,
  };
}

/** Gives the base text its readings back, or reopens a variant. The notes that told of them go too. */
export function takeBack(desk: Desk, ...taken: readonly (Emendation | VariantDecision)[]): Transaction {
  const gone = sortDecisions(taken.flatMap((each) => decidedWith(desk, each)));
  const edits = baseEdits(gone);
  const { source, decisions } = desk.content;
  return {
    edits,
    decisions: carry({ source, decisions: without(decisions, gone) }, edits),
    selection: caretAt(new EditMap(edits).end(taken[0].to)),
  };
}
