// Making decisions, and keeping them in a sorted list.
import {
  type Decision,
  type Dismissal,
  type GapDecision,
  isOnGap,
  type PairDecision,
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

export const startOf = (decision: Decision): number => (isOnGap(decision) ? decision.offset : decision.from);

export const endOf = (decision: Decision): number => (isOnGap(decision) ? decision.offset : decision.to);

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

export const isOfType =
  <Type extends Decision['type']>(type: Type) =>
  (decision: Decision): decision is Extract<Decision, { type: Type }> =>
    decision.type === type;

const LONG_LIST = 5000;

/** A function that gives a sorted list's decisions of one type. It reads a long one only where that differs from the last. */
export function typeFilter<Type extends Decision['type']>(
  type: Type,
): (decisions: readonly Decision[]) => readonly Extract<Decision, { type: Type }>[] {
  let last = { all: [] as readonly Decision[], own: [] as readonly Extract<Decision, { type: Type }>[] };
  return (all) => {
    // A block's few decisions must not put the book's out of mind.
    if (all.length < LONG_LIST) return all.filter(isOfType(type));
    const { own } = last;
    const { head, tail } = sharedEnds(last.all, all);
    const indexOf = (place: number): number =>
      place === last.all.length
        ? own.length
        : firstIndex(own.length, (index) => compareDecisions(own[index], last.all[place]) >= 0);
    const [first, end] = [head, last.all.length - tail].map(indexOf);
    const added = all.slice(head, all.length - tail).filter(isOfType(type));
    const isSame = first === end && added.length === 0;
    last = { all, own: isSame ? own : own.slice(0, first).concat(added, own.slice(end)) };
    return last.own;
  };
}
