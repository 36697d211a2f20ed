// Making decisions, and keeping them in a sorted list.
import {
  type Decision,
  type Dismissal,
  type GapDecision,
  isOnGap,
  type PairDecision,
} from '../text/decision.ts';
import type { Finding } from '../text/finding.ts';
import type { MarkedSpan } from '../text/mark.ts';
import { firstIndex, type Span } from '../text/span.ts';

export const gapRuling = (offset: number, mark: string | null): GapDecision => ({
  type: 'gap',
  offset,
  mark,
});

export const pairRuling = (
  { kind, nameKind, from, to }: Pick<MarkedSpan, 'kind' | 'nameKind' | 'from' | 'to'>,
  present: boolean,
): PairDecision => ({ type: 'pair', kind, from, to, present, ...(present && nameKind && { nameKind }) });

export const dismissal = ({ kind, from, to }: Finding): Dismissal => ({ type: 'dismissal', kind, from, to });

export const startOf = (decision: Decision): number => (isOnGap(decision) ? decision.offset : decision.from);

export const endOf = (decision: Decision): number => (isOnGap(decision) ? decision.offset : decision.to);

export function movedBy(decision: Decision, shift: number): Decision {
  if (shift === 0) return decision;
  // A keystroke moves all the decisions of a confirmed book, and a literal is several times quicker than a spread.
  if (decision.type === 'gap' && decision.inside === undefined)
    return gapRuling(decision.offset + shift, decision.mark);
  if (decision.type === 'confirmation')
    return { type: 'confirmation', from: decision.from + shift, to: decision.to + shift };
  return isOnGap(decision)
    ? { ...decision, offset: decision.offset + shift }
    : { ...decision, from: decision.from + shift, to: decision.to + shift };
}

const kindOf = (decision: Decision): string => ('kind' in decision ? decision.kind : '');

const matter = (decision: Decision): string =>
  isOnGap(decision) ? decision.type : `${decision.type} ${kindOf(decision)} ${decision.to}`;

/** Zero for two decisions on the same matter, whatever each rules. */
export function compareDecisions(a: Decision, b: Decision): number {
  return startOf(a) - startOf(b) || Number(matter(a) > matter(b)) - Number(matter(a) < matter(b));
}

/** All that a decision of any type says, besides where it stands. */
type Verdicts = Partial<Record<'type' | 'mark' | 'inside' | 'kind' | 'present' | 'nameKind', unknown>>;

const saysSame = (a: Verdicts, b: Verdicts): boolean =>
  a.type === b.type &&
  a.mark === b.mark &&
  a.inside === b.inside &&
  a.kind === b.kind &&
  a.present === b.present &&
  a.nameKind === b.nameKind;

/** Whether `b` is `a` but for standing `shift` further on. */
export function isSameDecision(a: Decision, b: Decision, shift = 0): boolean {
  if (a === b) return shift === 0;
  return startOf(a) + shift === startOf(b) && endOf(a) + shift === endOf(b) && saysSame(a, b);
}

/** In order, with only the last on each matter. */
export function sortDecisions(decisions: readonly Decision[]): readonly Decision[] {
  if (
    decisions.every((decision, index) => index === 0 || compareDecisions(decisions[index - 1], decision) < 0)
  )
    return decisions;
  return decisions
    .toSorted(compareDecisions)
    .filter(
      (decision, index, all) => index + 1 === all.length || compareDecisions(decision, all[index + 1]) !== 0,
    );
}

/** The decisions of one sorted list that another lacks. */
export function without(decisions: readonly Decision[], others: readonly Decision[]): Decision[] {
  let index = 0;
  return decisions.filter((decision) => {
    while (
      index < others.length &&
      others[index] !== decision &&
      compareDecisions(others[index], decision) < 0
    )
      index++;
    return index === others.length || !isSameDecision(decision, others[index]);
  });
}

/** The decisions of a sorted list that start in `span` or at its end. */
export function startingIn<Kind extends Decision>(decisions: readonly Kind[], { from, to }: Span): Kind[] {
  return decisions.slice(
    firstIndex(decisions.length, (index) => startOf(decisions[index]) >= from),
    firstIndex(decisions.length, (index) => startOf(decisions[index]) > to),
  );
}

/** The decisions on the text of `span`: on its gaps, the last included, and on the spans that start in it. */
export function decisionsOn(decisions: readonly Decision[], span: Span): Decision[] {
  const isOwn = (decision: Decision): boolean =>
    startOf(decision) === endOf(decision) ? startOf(decision) > span.from : startOf(decision) < span.to;
  if (span.from >= span.to) return [];
  // Only those at its edges can belong to a neighbour.
  const atEdge = (offset: number): Decision[] =>
    startingIn(decisions, { from: offset, to: offset }).filter(isOwn);
  return atEdge(span.from).concat(
    startingIn(decisions, { from: span.from + 1, to: span.to - 1 }),
    atEdge(span.to),
  );
}

export const isOfType =
  <Type extends Decision['type']>(type: Type) =>
  (decision: Decision): decision is Extract<Decision, { type: Type }> =>
    decision.type === type;
