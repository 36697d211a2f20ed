// Making decisions, and keeping them in a sorted list.
import { kindOf } from '../../text/decision-kinds.ts';
import {
  type Decision,
  type Dismissal,
  endOf,
  type GapDecision,
  isOnGap,
  isPlace,
  type PairDecision,
  startOf,
} from '../../text/decision.ts';
import type { Finding } from '../../text/finding.ts';
import { sharedEnds } from '../../text/lists.ts';
import type { MarkedSpan } from '../../text/mark.ts';
import { firstIndex, type Span } from '../../text/span.ts';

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

function matter(decision: Decision): string {
  const own = `${decision.type} ${kindOf(decision).matter?.(decision) ?? ''}`;
  return isOnGap(decision) ? own : `${own} ${decision.to}`;
}

/** Zero for two decisions on the same matter, whatever each rules. */
export function compareDecisions(a: Decision, b: Decision): number {
  if (startOf(a) !== startOf(b)) return startOf(a) - startOf(b);
  const [first, second] = [matter(a), matter(b)];
  return Number(first > second) - Number(first < second);
}

function saysAllOf(a: Decision, b: Decision): boolean {
  for (const field in b)
    if (!isPlace(field) && a[field as keyof Decision] !== b[field as keyof Decision]) return false;
  return true;
}

/** Whether `b` is `a` but for standing `shift` further on. */
export function isSameDecision(a: Decision, b: Decision, shift = 0): boolean {
  if (a === b) return shift === 0;
  return (
    startOf(a) + shift === startOf(b) && endOf(a) + shift === endOf(b) && saysAllOf(a, b) && saysAllOf(b, a)
  );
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

/** A span that holds every decision in which two sorted lists may differ, or nothing if they are the same. */
export function spanOfChange(a: readonly Decision[], b: readonly Decision[]): Span | undefined {
  const { head, tail } = sharedEnds(a, b);
  let [from, to] = [Infinity, -Infinity];
  for (const list of [a, b]) {
    if (head < list.length - tail) from = Math.min(from, startOf(list[head]));
    for (let index = head; index < list.length - tail; index++) to = Math.max(to, endOf(list[index]));
  }
  return from <= to ? { from, to } : undefined;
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
