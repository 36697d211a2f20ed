// Overruling what a format took for a heading, verse, a note or prose.
import type { BlockKind } from '../../formats/edition/edition.ts';
import type { Run } from '../../formats/edition/runs.ts';
import type { StructureDecision } from '../../text/decision.ts';
import type { Structure } from '../../text/passage.ts';
import { overlapping, type Span } from '../../text/span.ts';
import { runsNear } from '../shown/edition.ts';
import { rulesOf } from '../rules/index.ts';
import { spanOf, type Desk } from '../state.ts';
import type { Transaction } from '../transaction.ts';

export const STRUCTURES_BY_KEY: Readonly<Record<string, Structure>> = {
  '#': 'heading',
  '@': 'byline',
  '/': 'verse',
  '(': 'note',
  ')': 'prose',
};

const SHOWN_AS: Record<BlockKind, Structure> = {
  heading: 'heading',
  label: 'heading',
  entry: 'heading',
  byline: 'byline',
  verse: 'verse',
  paragraph: 'prose',
  commentary: 'note',
};

/** How far the ends of the paragraph at the cursor are looked for. */
const REACH = 4000;

/** The line, paragraph or note around a run, if both its ends are among `runs`. */
function unitAround(desk: Desk, runs: readonly Run[], index: number): Span | undefined {
  const startsUnit = (at: number): boolean =>
    runs[index].inNote
      ? runs[at].opens !== undefined || !runs[at].inNote || runs[at - 1]?.inNote === undefined
      : runs[at].opens === 'block' || runs[at].opens === 'line';
  let [first, end] = [index, index + 1];
  while (first >= 0 && !startsUnit(first)) first--;
  while (end < runs.length && !startsUnit(end)) end++;
  const { to } = runs[end - 1];
  const goesOn = desk.blocks.some(({ from, outline }) => from >= to && outline.runs.length > 0);
  return first < 0 || (end === runs.length && goesOn) ? undefined : { from: runs[first].from, to };
}

/** The text that a ruling would be on, and what it now is: the selection, or else the line or note at the cursor. */
export function structureAt(desk: Desk): (Span & { kind: Structure }) | undefined {
  if (!rulesOf(desk).addsMarks) return undefined;
  const { source } = desk.content;
  const { from, to } = spanOf(desk.selection);
  const runs = runsNear(desk, { from: from - REACH, to: from + REACH });
  const index =
    from === to ? runs.findLastIndex((run) => run.from < from) : runs.findIndex((run) => run.to > from);
  const run = runs[from === to ? Math.max(0, index) : index] as Run | undefined;
  if (!run || (from < to && run.from >= to)) return undefined;
  const kind = run.inNote ? 'note' : SHOWN_AS[run.block];
  if (from === to) {
    const unit = unitAround(desk, runs, Math.max(0, index));
    return unit && { ...unit, kind };
  }
  // The text's own quotes and pause marks go with the words that they belong to.
  const opening = /[「『“‘《]*$/.exec(source.slice(Math.max(0, from - 4), from))?.[0] ?? '';
  const closing = /^[，。、；：？！」』”’》]*/.exec(source.slice(to, to + 8))?.[0] ?? '';
  return { from: from - opening.length, to: to + closing.length, kind };
}

export const structuresOver = ({ decided }: Desk, span: Span): StructureDecision[] =>
  overlapping(decided.ofType('structure'), span);

/** Rules what a stretch of text is or, with no `ruling`, gives it back to its format. */
export function ruleOnStructure(
  desk: Desk,
  { from, to }: Span,
  ruling?: Pick<StructureDecision, 'kind' | 'level'>,
): Transaction {
  const drop = structuresOver(desk, { from, to });
  const left = drop
    .flatMap((earlier) => [
      { ...earlier, to: from },
      { ...earlier, from: to },
    ])
    .filter((earlier) => earlier.from < earlier.to);
  return { drop, make: ruling ? [...left, { type: 'structure', ...ruling, from, to }] : left };
}

export function setStructure(desk: Desk, kind?: Structure): Transaction | undefined {
  const place = structureAt(desk);
  return place && { ...ruleOnStructure(desk, place, kind && { kind }), reviewing: true };
}
