// What the review keys do to the place under the cursor, whichever kind of place it is.
import type { Decision, Dismissal, PairDecision } from '../../text/decision.ts';
import { holds, overlapping, overlaps, type Span } from '../../text/span.ts';
import { pairRuling, startingIn } from '../content/decisions.ts';
import { rulingsAt } from './gap-rulings.ts';
import { isSamePlace } from '../shown/placement.ts';
import { rulesOf } from '../rules/index.ts';
import { OVERHANG } from '../shown/shown.ts';
import { caretAt, type Desk } from '../state.ts';
import { gapAt, spanOfTarget, type Target, targetOf } from '../places/target.ts';
import type { Transaction } from '../transaction.ts';
import { moveBreak } from './breaks.ts';
import {
  dismissFinding,
  fix,
  fixFinding,
  fixWithMark,
  settleKind,
  settleOfferedPairs,
  type Verdict,
} from './findings.ts';
import { movePairEnd } from './pairs.ts';
import { paragraphGap } from './paragraph.ts';

/** Keeps what is shown, or applies the fix that is offered, and goes on to the next doubt. */
export function accept(desk: Desk): Transaction {
  const target = targetOf(desk);
  if (target?.type === 'finding') return { ...fixFinding(desk, target.finding), goesOn: true };
  if (target?.type === 'pair') return { make: [pairRuling(target.pair, true)], recurs: true, goesOn: true };
  return { ...(target?.type === 'gap' && rulesOf(desk).accept(desk, target)), goesOn: true };
}

/** Removes a break, a quotation, a title or a name; reverses an Urdu verdict; or dismisses what is offered and goes on. */
export function remove(desk: Desk): Transaction | undefined {
  const target = targetOf(desk);
  if (target?.type === 'finding') return { ...dismissFinding(desk, target.finding), goesOn: true };
  if (target?.type !== 'pair') return target?.type === 'gap' ? rulesOf(desk).remove(desk, target) : undefined;
  const { pair, isOffered } = target;
  const make = [pairRuling(pair, false)];
  return isOffered ? { make, goesOn: true } : { make, selection: caretAt(pair.to), recurs: true };
}

export function setMark(desk: Desk, mark: string): Transaction | undefined {
  const target = targetOf(desk);
  const fixed = target?.type === 'finding' && fixWithMark(desk, target.finding, mark);
  if (fixed || !target) return fixed || undefined;
  const gap = target.type === 'gap' ? target : gapAt(desk, spanOfTarget(target).to);
  if (!gap) return undefined;
  // A mark that a finding says is missing is written into the text, as its fix would be.
  const isMissing = target.type === 'finding' && target.finding.from === target.finding.to;
  if (isMissing && rulesOf(desk).addsMarks)
    return fix(desk, [{ ...target.finding, replacement: mark }], mark, target.finding.replacement);
  return rulesOf(desk).setMark(desk, gap, mark);
}

/** Removes the break at the cursor, or puts the likeliest mark there. In Urdu, reverses a mark's verdict. */
export function toggle(desk: Desk): Transaction | undefined {
  const target = targetOf(desk);
  return target?.type === 'gap' ? rulesOf(desk).toggle(desk, target) : undefined;
}

/** Moves the break at the cursor, or the end of the selected quotation, title or name. */
export function move(desk: Desk, direction: 1 | -1): Transaction | undefined {
  const target = targetOf(desk);
  if (target?.type === 'pair') return movePairEnd(desk, target.pair, direction);
  return target?.type === 'gap' ? moveBreak(desk, target, direction) : undefined;
}

/**
 * Whether a decision on a span is behind what is shown at `place`. A dismissal, or a quotation or title that was
 * ruled out, shows nothing to select, so it belongs to the gap at its end and to any selection that takes it in.
 */
function concerns(decision: PairDecision | Dismissal, target: Target, place: Span): boolean {
  if (decision.type === 'pair' && decision.present)
    return target.type === 'pair' && decision.kind === target.pair.kind && isSamePlace(decision, place);
  if (target.type === 'pair') return decision.type === 'pair' && overlaps(decision, place);
  if (target.type !== 'gap') return holds(place, decision);
  const endsHere = decision.to > place.from && decision.to <= place.to;
  return endsHere || (decision.type === 'dismissal' && overlaps(decision, place));
}

export function decisionsAt(desk: Desk, target: Target): Decision[] {
  const place = (target.type === 'gap' && target.stop) || spanOfTarget(target);
  const near = startingIn(desk.content.decisions, { from: place.from - OVERHANG, to: place.to });
  const onSpans = near.filter(
    (each) => (each.type === 'pair' || each.type === 'dismissal') && concerns(each, target, place),
  );
  if (target.type !== 'gap') return onSpans;
  const onParagraph = near.filter(
    (each) => each.type === 'paragraph' && each.offset === paragraphGap(target),
  );
  return [...rulingsAt(desk, target), ...onParagraph, ...onSpans];
}

/** Gives the place back to the model, which makes its sentence unread. */
export function release(desk: Desk): Transaction | undefined {
  const target = targetOf(desk);
  if (!target) return undefined;
  const { from, to } = spanOfTarget(target);
  const place = { from: Math.min(from, to - 1), to };
  const readings = target.type === 'gap' ? overlapping(desk.decided.ofType('reading'), place) : [];
  const drop = [...decisionsAt(desk, target), ...desk.decided.confirmationsOver(place), ...readings];
  return drop.length > 0 ? { drop } : undefined;
}

/** Settles all findings of the kind at the cursor, or else makes the last decision wherever its phrase recurs. */
export function settleAll(desk: Desk, verdict: Verdict): Transaction | undefined {
  const target = targetOf(desk);
  if (target?.type === 'finding') return { ...settleKind(desk, target.finding, verdict), goesOn: true };
  if (target?.type === 'pair' && target.isOffered)
    return { ...settleOfferedPairs(desk, verdict), goesOn: true };
  return verdict === 'accept' ? takeOffer(desk) : undefined;
}

export const takeOffer = ({ offer }: Desk): Transaction | undefined =>
  offer && { drop: offer.drop, make: offer.decisions };
