// Making decisions, and keeping them in a sorted list.
import {
  type Decision,
  type Dismissal,
  type GapDecision,
  isOnGap,
  type PairDecision,
} from '../text/decision.ts';
import type { Finding } from '../text/finding.ts';
import type { Pair } from '../text/mark.ts';
import { firstIndex, type Span } from '../text/span.ts';

export const gapRuling = (offset: number, mark: string | null): GapDecision => ({
  type: 'gap',
  offset,
  mark,
});

export const pairRuling = (
  { kind, from, to }: Pick<Pair, 'kind' | 'from' | 'to'>,
  present: boolean,
): PairDecision => ({ type: 'pair', kind, from, to, present });

export const dismissal = ({ kind, from, to }: Finding): Dismissal => ({ type: 'dismissal', kind, from, to });

export const startOf = (decision: Decision): number => (isOnGap(decision) ? decision.offset : decision.from);

export const endOf = (decision: Decision): number => (isOnGap(decision) ? decision.offset : decision.to);

export function movedBy(decision: Decision, shift: number): Decision {
  if (shift === 0) return decision;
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
const VERDICTS = ['mark', 'inside', 'kind', 'present', 'nameKind'] as const;

/** Whether `b` is `a` but for standing `shift` further on. */
export function isSameDecision(a: Decision, b: Decision, shift = 0): boolean {
  if (a === b) return shift === 0;
  if (a.type !== b.type || startOf(a) + shift !== startOf(b) || endOf(a) + shift !== endOf(b)) return false;
  return VERDICTS.every((field) => Reflect.get(a, field) === Reflect.get(b, field));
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
  return startingIn(decisions, span).filter((decision) => {
    const start = startOf(decision);
    return start === endOf(decision) ? start > span.from : start < span.to;
  });
}

export const isOfType =
  <Type extends Decision['type']>(type: Type) =>
  (decision: Decision): decision is Extract<Decision, { type: Type }> =>
    decision.type === type;
