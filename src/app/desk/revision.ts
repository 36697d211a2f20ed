import { EditMap, invertEdits } from '../../text/change.ts';
import type { Decision } from '../../text/decision.ts';
import { applyEdits, type Edit } from '../../text/finding.ts';

/** The part of a document that undo covers. Decisions are kept in the order of `compareDecisions`. */
export interface Draft {
  readonly source: string;
  readonly decisions: readonly Decision[];
}

/** Edits to the source, and then decisions to drop and to make, at offsets into the edited source. */
export interface Revision {
  readonly edits?: readonly Edit[];
  readonly drop?: readonly Decision[];
  /** Each replaces any earlier decision on the same matter. */
  readonly make?: readonly Decision[];
}

export const decisionStart = (decision: Decision): number =>
  decision.type === 'gap' ? decision.offset : decision.from;

const matter = (decision: Decision): string =>
  decision.type === 'gap' ? '' : `${decision.kind} ${decision.to}`;

/** Zero for two decisions on the same matter, whatever each rules. */
export function compareDecisions(a: Decision, b: Decision): number {
  return decisionStart(a) - decisionStart(b) || Number(matter(a) > matter(b)) - Number(matter(a) < matter(b));
}

const ruling = (decision: Decision): unknown =>
  decision.type === 'gap' ? decision.mark : decision.type === 'pair' && decision.present;

/** In order, with only the last on each matter. */
export function sortDecisions(decisions: readonly Decision[]): Decision[] {
  return decisions
    .toSorted(compareDecisions)
    .filter(
      (decision, index, all) => index + 1 === all.length || compareDecisions(decision, all[index + 1]) !== 0,
    );
}

/** The decisions of one sorted list that another lacks. */
function without(decisions: readonly Decision[], others: readonly Decision[]): Decision[] {
  let index = 0;
  return decisions.filter((decision) => {
    while (index < others.length && compareDecisions(others[index], decision) < 0) index++;
    const other = others.at(index);
    return !other || compareDecisions(other, decision) !== 0 || ruling(other) !== ruling(decision);
  });
}

function carry(decisions: readonly Decision[], edits: readonly Edit[]): readonly Decision[] {
  return edits.length === 0 ? decisions : sortDecisions(new EditMap(edits).decisions(decisions));
}

/** The revised draft, and the revision that takes it back exactly. */
export function revise(
  before: Draft,
  { edits = [], drop = [], make = [] }: Revision,
): { draft: Draft; inverse: Revision } {
  const kept = without(carry(before.decisions, edits), sortDecisions(drop));
  const decisions = make.length === 0 ? kept : sortDecisions(kept.concat(make));
  const back = invertEdits(before.source, edits);
  // Only the difference is kept, since a book has tens of thousands of decisions and the history many steps.
  const returned = carry(decisions, back);
  return {
    draft: { source: edits.length === 0 ? before.source : applyEdits(before.source, edits), decisions },
    inverse: {
      edits: back,
      drop: without(returned, before.decisions),
      make: without(before.decisions, returned),
    },
  };
}
