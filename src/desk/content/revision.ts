import { EditMap, invertEdits } from '../../text/change.ts';
import { kindOf } from '../../text/decision-kinds.ts';
import { type Decision, endOf, isOnGap, movedBy, startOf } from '../../text/decision.ts';
import { applyEdits, type Edit } from '../../text/finding.ts';
import { firstIndex } from '../../text/span.ts';
import type { Content, DecidedText, Options } from './content.ts';
import { DecisionIndex } from './decision-index.ts';
import { sortDecisions, without } from './decisions.ts';

/** Edits to the source, and then decisions to drop and to make, at offsets into the edited source. */
export interface Revision {
  /** In order, and not overlapping. */
  readonly edits?: readonly Edit[];
  /** Stands in for the decisions that the edits would carry over. */
  readonly decisions?: readonly Decision[];
  readonly drop?: readonly Decision[];
  /** Each replaces any earlier decision on the same matter. */
  readonly make?: readonly Decision[];
  readonly options?: Partial<Options>;
}

interface Revised {
  readonly content: Content;
  readonly inverse: Revision;
}

export function followed(decision: Decision, map: EditMap, source: string): Decision[] {
  const { follow } = kindOf(decision);
  if (!follow) return isOnGap(decision) ? map.points([decision]) : map.spans([decision]);
  const place = follow(decision, map, source);
  return place ? [{ ...decision, ...place }] : [];
}

/** The decisions that outlive the edits, each still on its characters. */
export function carry({ source, decisions }: DecidedText, edits: readonly Edit[]): readonly Decision[] {
  if (edits.length === 0) return decisions;
  const map = new EditMap(edits);
  const { from: first } = edits[0];
  const { to: last } = edits[edits.length - 1];
  // A book has a great many decisions, and those after the edits only move.
  const count = firstIndex(decisions.length, (index) => startOf(decisions[index]) > last);
  const [clear, reached]: Decision[][] = [[], []];
  for (const decision of decisions.slice(0, count)) {
    if (endOf(decision) < first) clear.push(decision);
    else reached.push(...followed(decision, map, source));
  }
  const shift = map.end(last + 1) - last - 1;
  const moved = decisions.slice(count).map((decision) => movedBy(decision, shift));
  return sortDecisions(clear.concat(reached, moved));
}

function reviseAll(before: Content, revision: Revision): Revised {
  const { edits = [], drop = [], make = [], options = {} } = revision;
  const source = edits.length === 0 ? before.source : applyEdits(before.source, edits);
  const carried = revision.decisions ?? carry(before, edits);
  const kept = drop.length === 0 ? carried : without(carried, sortDecisions(drop));
  const decisions = make.length === 0 ? kept : sortDecisions(kept.concat(make));
  const back = invertEdits(before.source, edits);
  // Only the difference is kept, since a book has a great many decisions and the history many steps.
  const returned = carry({ source, decisions }, back);
  const names = Object.keys(options) as (keyof Options)[];
  return {
    content: { ...before, ...options, source, decisions },
    inverse: {
      edits: back,
      drop: without(returned, before.decisions),
      make: without(before.decisions, returned),
      options: Object.fromEntries(names.map((name) => [name, before[name]])),
    },
  };
}

/** The revised content, and the revision that takes it back exactly. */
export function revise(
  before: Content,
  revision: Revision,
  { longest } = new DecisionIndex(before.decisions),
): Revised {
  const { edits = [], drop = [], make = [], decisions } = revision;
  if (decisions) return reviseAll(before, revision);
  // Of a book's decisions, only those near the change are looked at. The rest stay, or only move.
  let [from, to] = [edits.at(0)?.from ?? Infinity, edits.at(-1)?.to ?? -Infinity];
  const shift = edits.reduce((sum, edit) => sum + edit.replacement.length - (edit.to - edit.from), 0);
  for (const decision of [...drop, ...make])
    [from, to] = [Math.min(from, startOf(decision)), Math.max(to, startOf(decision) - shift)];
  const all = before.decisions;
  const end = firstIndex(all.length, (index) => startOf(all[index]) > to);
  let start = firstIndex(end, (index) => startOf(all[index]) >= from - longest);
  while (start < end && endOf(all[start]) < from) start++;
  const near = all.slice(start, end);
  const { content, inverse } = reviseAll({ ...before, decisions: near }, revision);
  if (content.decisions === near) return { content: { ...content, decisions: all }, inverse };
  const later = shift === 0 ? all.slice(end) : all.slice(end).map((decision) => movedBy(decision, shift));
  const whole = all.slice(0, start).concat(content.decisions, later);
  return { content: { ...content, decisions: whole }, inverse };
}
