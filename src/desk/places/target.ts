import { blocksAt, outlineOf } from '../../engine/analysis.ts';
import { taggedTitleAt } from '../../formats/edition/spans.ts';
import type { Finding } from '../../text/finding.ts';
import type { Gap, MarkedSpan } from '../../text/mark.ts';
import { holds, pointAt, type Span } from '../../text/span.ts';
import { isSamePlace } from '../shown/placement.ts';
import { shownAround, spansIn } from '../shown/shown.ts';
import { type Desk, type Page, spanOf } from '../state.ts';
import { type Stop, stopsNear } from './stops.ts';

export interface GapTarget {
  readonly type: 'gap';
  readonly offset: number;
  /** Left out where the model is so sure of no break that it reports nothing. */
  readonly gap?: Gap;
  readonly isBreak: boolean;
  /** The character or word that it follows, unless markup parts them. */
  readonly stop?: Stop;
}

/** What the review keys act on. */
export type Target =
  | GapTarget
  | { readonly type: 'finding'; readonly finding: Finding }
  | { readonly type: 'pair'; readonly pair: MarkedSpan; readonly isOffered: boolean }
  | { readonly type: 'span'; readonly span: Span };

/** Enough to see past a page mark. */
const SNAP = 100;

/** The gap at `caret`, or else at the end of the word or character that it lies in or follows. */
export function gapAt(desk: Page, caret: number): GapTarget | undefined {
  const { breaks, declined } = shownAround(desk, { from: caret, to: caret + SNAP });
  const gaps = [...breaks, ...declined];
  const stop = stopsNear(desk, caret, SNAP).findLast(({ from }) => from < caret);
  const gap =
    gaps.find(({ offset }) => offset === caret) ??
    (stop && gaps.find(({ offset }) => offset > stop.from && offset <= stop.to));
  const offset = gap?.offset ?? stop?.to;
  if (offset === undefined) return undefined;
  const isBreak = gap !== undefined && breaks.includes(gap);
  return { type: 'gap', offset, gap, isBreak, stop: stop && offset <= stop.to ? stop : undefined };
}

function findTarget(desk: Page, span: Span): Target | undefined {
  const { blocks } = desk;
  const near = { from: span.from - SNAP, to: span.from + SNAP };
  if (!blocksAt(blocks, near).some((block) => block.segmentation)) return undefined;
  const shown = shownAround(desk, near);
  const { findings, offered } = shown;
  const isSelected = (item: Span): boolean => isSamePlace(item, span);
  const holding = (inner: Span): Finding | undefined => findings.find((finding) => holds(finding, inner));
  const gap = span.from === span.to ? gapAt(desk, span.to) : undefined;
  const finding = findings.find(isSelected) ?? holding(span) ?? (gap && holding(pointAt(gap.offset)));
  if (finding) return { type: 'finding', finding };
  const pair =
    spansIn(shown).find(isSelected) ??
    (span.from < span.to && taggedTitleAt(outlineOf(blocksAt(blocks, span)).runs, span));
  if (pair) return { type: 'pair', pair, isOffered: offered.some((each) => each === pair) };
  return span.from === span.to ? gap : { type: 'span', span };
}

export const targetOf = (desk: Desk): Target | undefined =>
  desk.memo.keep(targetOf, [desk.content, desk.blocks, desk.selection], () =>
    findTarget(desk, spanOf(desk.selection)),
  );

export function spanOfTarget(target: Target): Span {
  if (target.type === 'gap') return pointAt(target.offset);
  return target.type === 'span' ? target.span : target.type === 'pair' ? target.pair : target.finding;
}

/** The offset that the model is asked about for the place under the cursor. */
export function inspectedOffset(desk: Desk): number | undefined {
  const target = targetOf(desk);
  if (target?.type !== 'finding') return target && spanOfTarget(target).to;
  const { from, to } = target.finding;
  return from + desk.content.source.slice(from, to).trimEnd().length;
}
