// When the model changes, by learning or because the rest of it has come, the sentence under the cursor keeps its marks.
import { sentencesAt } from '../../desk/sentences.ts';
import { OVERHANG } from '../../desk/shown.ts';
import type { Desk } from '../../desk/state.ts';
import { blocksAt, segmentationOf } from '../../engine/analysis.ts';
import { type Held, hold } from '../../engine/knowledge/held.ts';
import { useKnowledge } from './knowledge.ts';
import { type Session, useDesk } from './store.ts';

/** A sentence is held still for at most this far on each side of the cursor. */
const HELD_REACH = 150;

/** What was last held of marks that came from part of the model. */
let provisional: Held | undefined;

export function heldAtCursor(desk: Desk): Held | undefined {
  const { head } = desk.selection;
  const { current: sentence, previous } = sentencesAt(desk, head);
  const span = desk.lit && desk.lit.from < desk.lit.to ? desk.lit : (sentence ?? previous);
  if (!span) return undefined;
  const near = { from: Math.max(span.from, head - HELD_REACH), to: Math.min(span.to, head + HELD_REACH) };
  return hold(segmentationOf(blocksAt(desk.predictions, { from: near.from - OVERHANG, to: near.to })), near);
}

function release(): void {
  if (useKnowledge.getState().held) useKnowledge.setState({ held: undefined });
}

export function holdProvisional(): void {
  const desk = useDesk.getState();
  if (desk.reviewing && desk.analysis?.provisional)
    useKnowledge.setState({ held: (provisional = heldAtCursor(desk)) });
}

/** What is exported comes from the whole model. */
export function releaseProvisional(): void {
  if (useKnowledge.getState().held === provisional) release();
}

function onDeskChange(desk: Session, before: Session): void {
  const { held } = useKnowledge.getState();
  if (!held) return;
  const { head } = desk.selection;
  const hasLeft = desk.selection !== before.selection && (head <= held.from || head > held.to);
  const inputs = ['source', 'reading', 'settings', 'like', 'withoutGlossary'] as const;
  if (
    hasLeft ||
    desk.opened !== before.opened ||
    inputs.some((input) => desk.content[input] !== before.content[input])
  )
    release();
  else if (!desk.reviewing) releaseProvisional();
}

export function watchHolding(): void {
  useDesk.subscribe(onDeskChange);
  useKnowledge.subscribe(({ glossary }, before) => glossary !== before.glossary && release());
}
