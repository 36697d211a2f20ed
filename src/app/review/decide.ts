// What each review key or button does to the place under the cursor.
import { blocksAt, segmentationOf } from '../../engine/analysis.ts';
import type { Decision } from '../../text/decision.ts';
import type { Edit } from '../../text/finding.ts';
import type { Reading } from '../../text/inspection.ts';
import type { Pair, PairKind } from '../../text/mark.ts';
import type { Span } from '../../text/span.ts';
import { commit } from '../desk/history.ts';
import { goTo, revealSelection } from '../desk/page.ts';
import type { Revision } from '../desk/revision.ts';
import { OVERHANG } from '../desk/shown-blocks.ts';
import { type Desk, languageOf, spanOf, useDesk } from '../desk/store.ts';
import { writtenMark } from '../marks/placement.ts';
import { dismissals, fixWithMark } from './findings.ts';
import { goToDoubt, setReviewing } from './navigate.ts';
import { offerElsewhere } from './offer.ts';
import { paragraphEdits } from './paragraph.ts';
import { stopsNear } from './stops.ts';
import { gapAt, type GapTarget, targetOf } from './target.ts';

const URDU_TERMINATORS = '۔؟!';

const ruling = (offset: number, mark: string | null): Decision => ({ type: 'gap', offset, mark });
const pairRuling = ({ from, to }: Span, kind: PairKind, present: boolean): Decision => ({
  type: 'pair',
  from,
  to,
  kind,
  present,
});

const rulingsAt = ({ content }: Desk, offset: number): Decision[] =>
  content.decisions.filter((each) => each.type === 'gap' && each.offset === offset);

function decide(revision: Revision, caret?: number): void {
  setReviewing(true);
  commit(revision, { selection: caret === undefined ? undefined : { anchor: caret, head: caret } });
  revealSelection();
  if (revision.make && !revision.edits) void offerElsewhere(revision.make);
}

/** Applies an edit and leaves the cursor just after it. */
const decideEdit = (edit: Edit, make?: Decision[]): void =>
  decide({ edits: [edit], make }, edit.from + edit.replacement.length);

/** Keeps what is shown, or applies the fix that is offered, and goes on to the next doubt. */
export function accept(): void {
  const desk = useDesk.getState();
  const target = targetOf(desk);
  if (target?.type === 'finding') decideEdit(target.finding);
  else if (target?.type === 'pair') decide({ make: [pairRuling(target.pair, target.pair.kind, true)] });
  else if (target?.type === 'gap' && target.gap?.origin === (languageOf(desk) === 'ur' ? 'source' : 'model'))
    decide({ make: [ruling(target.offset, target.isBreak ? target.gap.mark : null)] });
  goToDoubt(1);
}

/** Removes a break, a quotation or a title; reverses an Urdu verdict; or dismisses a finding and goes on. */
export function remove(): void {
  const desk = useDesk.getState();
  const target = targetOf(desk);
  if (target?.type === 'finding') {
    decide({ make: dismissals(desk, [target.finding]) });
    goToDoubt(1);
  } else if (target?.type === 'pair')
    decide({ make: [pairRuling(target.pair, target.pair.kind, false)] }, target.pair.to);
  else if (target?.type !== 'gap') return;
  else if (languageOf(desk) === 'lzh' && target.gap?.origin === 'source') {
    const written = writtenMark(desk.content.source, target.gap);
    const offset = target.offset - (written.to - written.from);
    decide({ edits: [{ ...written, replacement: '' }], make: [ruling(offset, null)] }, offset);
  } else if (languageOf(desk) === 'lzh') decide({ make: [ruling(target.offset, null)] }, target.offset);
  else if (target.gap?.origin === 'source')
    decide({ make: [ruling(target.offset, target.isBreak ? null : target.gap.mark)] }, target.offset);
}

/** In Urdu, and where a Chinese text has its own mark, this edits the text. */
function markGap(desk: Desk, { offset, gap }: GapTarget, mark: string): void {
  const isUrdu = languageOf(desk) === 'ur';
  if (gap?.origin !== 'source' && !isUrdu) return decide({ make: [ruling(offset, mark)] }, offset);
  const written =
    gap?.origin === 'source' ? writtenMark(desk.content.source, gap) : { from: offset, to: offset };
  const moved = offset + mark.length - (written.to - written.from);
  const make = URDU_TERMINATORS.includes(mark) ? [ruling(moved, mark)] : [];
  const drop = rulingsAt(desk, offset).map((old) => ({ ...old, offset: moved }));
  decide({ edits: [{ ...written, replacement: mark }], drop, make }, moved);
}

export function setMark(mark: string): void {
  const desk = useDesk.getState();
  const target = targetOf(desk);
  if (target?.type === 'finding') return decideEdit(fixWithMark(target.finding, mark));
  const gap = target?.type === 'gap' ? target : target && gapAt(desk, spanOf(desk.selection).to);
  if (gap) markGap(desk, gap, mark);
}

/** Removes the break at the cursor, or puts the likeliest mark there. In Urdu, reverses a mark's verdict. */
export function toggleBreak(): void {
  const desk = useDesk.getState();
  const target = targetOf(desk);
  if (target?.type !== 'gap') return;
  if (target.isBreak || languageOf(desk) === 'ur') remove();
  else decide({ make: [ruling(target.offset, target.gap?.mark ?? '，')] }, target.offset);
}

const beyond = (places: readonly number[], offset: number, direction: 1 | -1): number | undefined =>
  direction > 0 ? places.find((place) => place > offset) : places.findLast((place) => place < offset);

/** The gaps near `offset` in its own run of text: one in the main text steps over a note. */
function gapsAlong(desk: Desk, offset: number): number[] {
  const stops = stopsNear(desk, offset);
  const inNote = stops.find(({ to }) => to >= offset)?.inNote;
  return stops.filter((stop) => stop.inNote === inNote).map(({ to }) => to);
}

/** A title's end moves by a character, and a quotation's by a clause. */
function movePairEnd(desk: Desk, pair: Pair, direction: 1 | -1): void {
  const gaps = gapsAlong(desk, pair.to);
  const { breaks } = segmentationOf(blocksAt(desk.blocks, { from: gaps[0], to: gaps[gaps.length - 1] }));
  const places =
    pair.kind === 'title'
      ? gaps
      : breaks.map(({ offset }) => offset).filter((offset) => gaps.includes(offset));
  const to = beyond(places, pair.to, direction);
  if (to !== undefined && to > pair.from)
    pinPair(desk, { from: pair.from, to }, pair.kind, [pairRuling(pair, pair.kind, false)]);
}

/** Moves the break at the cursor, or the end of the selected quotation or title. */
export function move(direction: 1 | -1): void {
  const desk = useDesk.getState();
  const target = targetOf(desk);
  if (target?.type === 'pair') return movePairEnd(desk, target.pair, direction);
  if (target?.type !== 'gap' || !target.isBreak || !target.gap || target.gap.origin === 'source') return;
  const { offset, gap } = target;
  const next = beyond(gapsAlong(desk, offset), offset, direction);
  if (next === undefined) return;
  const isTaken = gapAt(desk, next)?.gap?.origin === 'source';
  decide({ make: [ruling(offset, null), ...(isTaken ? [] : [ruling(next, gap.mark)])] }, next);
}

/** Pins a quotation or title, in place of any that it crosses, coincides with, or corrects at one end. */
function pinPair(desk: Desk, span: Span, kind: PairKind, others: Decision[] = []): void {
  const { pairs } = segmentationOf(blocksAt(desk.blocks, { ...span, from: span.from - OVERHANG }));
  const holds = (outer: Span, inner: Span): boolean => outer.from <= inner.from && inner.to <= outer.to;
  const rivals = pairs.filter((pair) => {
    if (pair.to <= span.from || span.to <= pair.from) return false;
    const isCorrected =
      pair.kind === kind && pair.origin === 'model' && (pair.from === span.from || pair.to === span.to);
    return isCorrected || holds(pair, span) === holds(span, pair);
  });
  decide({
    make: [
      ...others,
      ...rivals.map((pair) => pairRuling(pair, pair.kind, false)),
      pairRuling(span, kind, true),
    ],
  });
  goTo(span);
}

/** Makes the text in the selection a quotation or a title. */
export function setPair(kind: PairKind): void {
  const desk = useDesk.getState();
  const selected = spanOf(desk.selection);
  const first = stopsNear(desk, selected.from).find(({ to }) => to > selected.from);
  const last = stopsNear(desk, selected.to).findLast(({ from }) => from < selected.to);
  if (
    languageOf(desk) !== 'lzh' ||
    !first ||
    !last ||
    selected.from === selected.to ||
    first.from > last.from
  )
    return;
  pinPair(desk, { from: first.from, to: Math.min(last.to, selected.to) }, kind);
}

/** Gives a gap back to the model. */
export function release(): void {
  const desk = useDesk.getState();
  const target = targetOf(desk);
  const drop = target?.type === 'gap' ? rulingsAt(desk, target.offset) : [];
  if (drop.length > 0) decide({ drop });
}

/** Pins every break of a reading, and rules out the sentence's others. */
export function adoptReading(sentence: Span, reading: Reading): void {
  const { breaks } = segmentationOf(blocksAt(useDesk.getState().blocks, sentence));
  const written = new Set(breaks.filter(({ origin }) => origin === 'source').map(({ offset }) => offset));
  const desk = useDesk.getState();
  const inNote = (offset: number): boolean | undefined =>
    stopsNear(desk, offset, 100).find(({ to }) => to >= offset)?.inNote;
  const shown = breaks.filter(
    ({ offset }) => offset > sentence.from && offset <= sentence.to && inNote(offset) === inNote(sentence.to),
  );
  const rulings = [...shown.map(({ offset }) => ({ offset, mark: null })), ...reading.breaks];
  decide({
    make: rulings
      .filter(({ offset }) => !written.has(offset))
      .map(({ offset, mark }) => ruling(offset, mark)),
  });
}

/** Markup formats have their own paragraphs, which a line end would not make. */
export const hasParagraphs = ({ analysis }: Desk): boolean =>
  analysis?.reading.format !== 'tei' && analysis?.reading.format !== 'tagged';

export function startParagraph(): void {
  const desk = useDesk.getState();
  const target = targetOf(desk);
  if (target?.type !== 'gap' || !desk.analysis || !hasParagraphs(desk)) return;
  const { offset, gap, isBreak } = target;
  const edits = paragraphEdits(
    { ...desk.analysis, source: desk.content.source },
    stopsNear(desk, offset),
    offset,
  );
  const isPinned = desk.analysis.language === 'lzh' && gap?.origin !== 'source';
  decide({ edits, make: isPinned ? [ruling(offset, isBreak && gap ? gap.mark : '。')] : [] }, offset);
}
