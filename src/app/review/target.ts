import { blocksAt, segmentationOf } from '../../engine/analysis.ts';
import type { Finding } from '../../text/finding.ts';
import type { Gap, Pair } from '../../text/mark.ts';
import type { Span } from '../../text/span.ts';
import { type Desk, spanOf } from '../desk/store.ts';
import { stopsNear } from './stops.ts';

export interface GapTarget {
  readonly type: 'gap';
  readonly offset: number;
  /** Left out where the model is so sure of no break that it reports nothing. */
  readonly gap?: Gap;
  readonly isBreak: boolean;
}

/** What the review keys act on. */
export type Target =
  | GapTarget
  | { readonly type: 'finding'; readonly finding: Finding }
  | { readonly type: 'pair'; readonly pair: Pair }
  | { readonly type: 'span'; readonly span: Span };

type Place = Pick<Desk, 'content' | 'blocks' | 'selection'>;

/** Enough to see past a page mark. */
const SNAP = 100;

/** The gap at `caret`, or else at the end of the word or character that it lies in or follows. */
export function gapAt(desk: Omit<Place, 'selection'>, caret: number): GapTarget | undefined {
  const { breaks, declined } = segmentationOf(
    blocksAt(desk.blocks, { from: caret - SNAP, to: caret + SNAP }),
  );
  const gaps = [...breaks, ...declined];
  const stop = stopsNear(desk, caret, SNAP).findLast(({ from }) => from < caret);
  const gap =
    gaps.find(({ offset }) => offset === caret) ??
    (stop && gaps.find(({ offset }) => offset > stop.from && offset <= stop.to));
  const offset = gap?.offset ?? stop?.to;
  if (offset === undefined) return undefined;
  return { type: 'gap', offset, gap, isBreak: gap !== undefined && breaks.includes(gap) };
}

function findTarget(desk: Place): Target | undefined {
  const span = spanOf(desk.selection);
  const blocks = blocksAt(desk.blocks, { from: span.from - SNAP, to: span.from + SNAP });
  if (!blocks.some((block) => block.segmentation)) return undefined;
  const { findings, pairs } = segmentationOf(blocks);
  const isSelected = ({ from, to }: Span): boolean => from === span.from && to === span.to;
  const holding = (inner: Span): Finding | undefined =>
    findings.find(({ from, to }) => from <= inner.from && inner.to <= to);
  const gap = span.from === span.to ? gapAt(desk, span.to) : undefined;
  const finding =
    findings.find(isSelected) ?? holding(span) ?? (gap && holding({ from: gap.offset, to: gap.offset }));
  if (finding) return { type: 'finding', finding };
  const pair = pairs.find(isSelected);
  if (pair) return { type: 'pair', pair };
  return span.from === span.to ? gap : { type: 'span', span };
}

let last: { place: Place; target?: Target } | undefined;

/** The same object for as long as the desk is the same, so that it can be a store selector. */
export function targetOf(desk: Place): Target | undefined {
  const { content, blocks, selection } = desk;
  if (last?.place.content !== content || last.place.blocks !== blocks || last.place.selection !== selection)
    last = { place: { content, blocks, selection }, target: findTarget(desk) };
  return last.target;
}

export function spanOfTarget(target: Target): Span {
  if (target.type === 'gap') return { from: target.offset, to: target.offset };
  return target.type === 'span' ? target.span : target.type === 'pair' ? target.pair : target.finding;
}
