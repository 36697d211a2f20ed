import { type MouseEvent, type ReactNode, useMemo } from 'react';
import { goToNearestDoubt } from '../../desk/commands/navigation.ts';
import { DecisionIndex } from '../../desk/content/decision-index.ts';
import { type DoubtRule, doubtsOf } from '../../desk/shown/doubts.ts';
import type { ShownBlock } from '../../desk/shown/shown.ts';
import type { Span } from '../../text/span.ts';
import { focusPage } from '../session/page.ts';
import { act, useDesk } from '../session/store.ts';
import { useBlocksLater, useContentLater, useDecidedLater } from '../session/use-desk-later.ts';
import { useDoubtRule } from './use-rule.ts';

const SLOTS = 200;

/** A tick for each stretch with doubts in it: the more it has, the longer. */
function ticksOf(blocks: readonly ShownBlock[], rule: DoubtRule): number[] {
  const length = blocks.at(-1)?.to ?? 0;
  const counts = new Array<number>(SLOTS + 1).fill(0);
  for (const block of blocks)
    for (const { to } of doubtsOf(block, rule))
      counts[Math.min(SLOTS, Math.round((SLOTS * (block.from + to)) / length))]++;
  const most = Math.max(...counts);
  return counts.map((count) => count && 0.25 + (0.75 * count) / most);
}

/** The stretches that have been read, in slots. Neighbours are joined, so a book has no more than there are slots. */
function readBandsOf(decided: DecisionIndex, length: number): Span[] {
  const bands: { from: number; to: number }[] = [];
  const scale = SLOTS / length;
  for (const { from, to } of decided.ofType('confirmation')) {
    const last = bands[bands.length - 1];
    if (last && scale * from - last.to < 0.5) last.to = scale * to;
    else bands.push({ from: scale * from, to: scale * to });
  }
  return bands;
}

/** Where the doubts lie and what has been read, along the scrollbar. The keyboard reaches the same places by going from doubt to doubt. */
export function DoubtStrip({ across }: { across: boolean }): ReactNode {
  const rule = useDoubtRule();
  const blocks = useBlocksLater();
  const ticks = useMemo(() => ticksOf(blocks, rule), [blocks, rule]);
  const [decided, { length }] = [useDecidedLater(), useContentLater().source];
  const bands = useMemo(() => readBandsOf(decided, length), [decided, length]);
  const cursor = useDesk(({ selection, content }) =>
    Math.round((SLOTS * selection.head) / Math.max(1, content.source.length)),
  );
  const line = (slot: number, size: number): string =>
    across ? `M${SLOTS - slot} 1v${-size}` : `M0 ${slot}m${(1 - size) / 2} 0h${size}`;

  const jump = ({ currentTarget, clientX, clientY }: MouseEvent): void => {
    const box = currentTarget.getBoundingClientRect();
    const share = across ? (box.right - clientX) / box.width : (clientY - box.top) / box.height;
    if (act((desk) => goToNearestDoubt(desk, share * desk.content.source.length))) focusPage();
  };

  return (
    <div className="doubt-strip" aria-hidden="true">
      <svg viewBox={across ? `0 0 ${SLOTS} 1` : `0 0 1 ${SLOTS}`} preserveAspectRatio="none" onClick={jump}>
        <path
          className="read"
          d={bands
            .map(({ from, to }) => (across ? `M${SLOTS - from} 0.5H${SLOTS - to}` : `M0.5 ${from}V${to}`))
            .join('')}
        />
        <path
          className="ticks"
          d={ticks.map((size, slot) => (size ? line(slot, 0.6 * size) : '')).join('')}
        />
        <path className="here" d={line(cursor, 1)} />
      </svg>
    </div>
  );
}
