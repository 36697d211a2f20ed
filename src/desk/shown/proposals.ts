// A second reader wants to know which marks a person only let stand, and which they chose.
import {
  type Decision,
  type GapDecision,
  type PairDecision,
  type ParagraphDecision,
  startOf,
} from '../../text/decision.ts';
import { firstIndex, pointAt } from '../../text/span.ts';
import { gapAt } from '../places/target.ts';
import { compareDecisions, startingIn } from '../content/decisions.ts';
import type { Page } from '../state.ts';
import { isSamePlace } from './placement.ts';
import { shownAround, spansIn } from './shown.ts';

function markShown(page: Page, { offset }: GapDecision): string | null {
  const here = shownAround(page, pointAt(offset)).breaks;
  const exact = here[firstIndex(here.length, (index) => here[index].offset >= offset)];
  if (exact?.offset === offset) return exact.mark;
  // A ruling may stand on the other side of a closing quote from the mark that is shown.
  const near = /\p{P}/u.test(page.content.source.slice(offset - 1, offset + 1))
    ? gapAt(page, offset)
    : undefined;
  return (near?.isBreak && near.gap?.mark) || null;
}

const isSpanShown = (page: Page, ruling: PairDecision): boolean =>
  spansIn(shownAround(page, ruling)).some(
    (span) =>
      span.kind === ruling.kind &&
      isSamePlace(span, ruling) &&
      span.nameKind === (ruling.nameKind ?? span.nameKind),
  );

const isEndShown = (page: Page, { offset }: ParagraphDecision): boolean =>
  shownAround(page, pointAt(offset)).paragraphEnds?.some((end) => end.offset === offset) ?? false;

/** The decision, saying what was proposed before the person first ruled on its matter. */
export function withProposal(page: Page, decision: Decision): Decision {
  const earlier = startingIn(page.content.decisions, pointAt(startOf(decision))).find(
    (each) => compareDecisions(each, decision) === 0,
  );
  if (decision.type === 'gap')
    return { ...decision, proposed: earlier?.type === 'gap' ? earlier.proposed : markShown(page, decision) };
  if (decision.type === 'paragraph')
    return {
      ...decision,
      proposed: earlier?.type === 'paragraph' ? earlier.proposed : isEndShown(page, decision),
    };
  if (decision.type !== 'pair') return decision;
  const isReclassified =
    earlier?.type === 'pair' && earlier.present && decision.present && earlier.nameKind !== decision.nameKind;
  return {
    ...decision,
    proposed: earlier?.type === 'pair' ? !isReclassified && earlier.proposed : isSpanShown(page, decision),
  };
}
