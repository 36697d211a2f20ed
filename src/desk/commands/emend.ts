// Emending: the edition reads otherwise than the base text, which keeps its reading.
import { baseEdits } from '../../text/base-text.ts';
import { EditMap } from '../../text/change.ts';
import {
  type Decision,
  type Emendation,
  isOfType,
  ownWordsOf,
  type VariantDecision,
} from '../../text/decision.ts';
import { pointAt, type Span } from '../../text/span.ts';
import { sortDecisions, without } from '../content/decisions.ts';
import { carry } from '../content/revision.ts';
import { emendationsOver } from '../places/emended.ts';
import { isSamePlace } from '../shown/placement.ts';
import { caretAt, type Desk, type Page, selecting } from '../state.ts';
import type { Transaction } from '../transaction.ts';
import { lettersOf, reword } from './respell.ts';

/** What the base text has for a span that holds these emendations whole. */
function baseOf(desk: Desk, span: Span, within: readonly Emendation[]) {
  let [was, written, reached] = ['', '', span.from];
  for (const next of [...within, { ...pointAt(span.to), was: '', written: '' }]) {
    was += lettersOf(desk, { from: reached, to: next.from }) + next.was;
    written += desk.content.source.slice(reached, next.from) + (next.written ?? next.was);
    reached = next.to;
  }
  return { was, written };
}

/** An emendation or a verdict, with all else that was decided along with it. */
function decidedWith({ decided }: Page, own: Emendation | VariantDecision): Decision[] {
  const all = [...decided.ofType('emendation'), ...decided.ofType('variant')];
  const ids = new Set(all.flatMap((each) => (isSamePlace(each, own) && each.note) || []));
  return [
    ...all.filter((each) => isSamePlace(each, own) || ids.has(each.note ?? '')),
    ...decided.ofType('note').filter(({ id }) => ids.has(id)),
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
  const { was, written } = baseOf(desk, whole, earlier);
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

/** Gives the base text its readings back, or reopens a variant. Of the notes that told of them, only a person's own words stay. */
export function takeBack(desk: Desk, ...taken: readonly (Emendation | VariantDecision)[]): Transaction {
  const gone = sortDecisions(taken.flatMap((each) => decidedWith(desk, each)));
  const edits = baseEdits(gone);
  const { source, decisions } = desk.content;
  const own = gone
    .filter(isOfType('note'))
    .map((note) => ({ ...note, text: ownWordsOf(note), draft: undefined }))
    .filter(({ text }) => text);
  return {
    edits,
    decisions: carry({ source, decisions: sortDecisions([...without(decisions, gone), ...own]) }, edits),
    selection: caretAt(new EditMap(edits).end(taken[0].to)),
  };
}
