import { blocksAt, segmentationOf } from '../../engine/analysis.ts';
import type { Decision } from '../../text/decision.ts';
import type { Edit, Finding, FindingKind } from '../../text/finding.ts';
import { commit } from '../desk/history.ts';
import { revealSelection } from '../desk/page.ts';
import { type Desk, useDesk } from '../desk/store.ts';

/** Every finding of the document, in order. */
export function findingsOf(blocks: Desk['blocks']): Finding[] {
  return blocks.flatMap(({ from: start, segmentation }) =>
    (segmentation?.findings ?? []).map((finding) => ({
      ...finding,
      from: start + finding.from,
      to: start + finding.to,
    })),
  );
}

/** To dismiss "this mark is in mid-sentence" is to rule that the sentence does end there. */
export function dismissals({ blocks }: Desk, findings: readonly Finding[]): Decision[] {
  return findings.flatMap(({ kind, from, to }): Decision[] => {
    const dismissal = { type: 'dismissal', kind, from, to } as const;
    if (kind !== 'mid-sentence-terminator') return [dismissal];
    const gap = segmentationOf(blocksAt(blocks, { from, to })).declined.find(
      ({ offset }) => offset > from && offset <= to,
    );
    return gap ? [dismissal, { type: 'gap', offset: gap.offset, mark: gap.mark }] : [dismissal];
  });
}

/** A finding's fix with a mark of the person's choosing, and the same spacing. */
export function fixWithMark({ from, to, replacement }: Finding, mark: string): Edit {
  return { from, to, replacement: replacement.replace(/^[^\s\p{Pe}\p{Pf}"'\p{L}]*/u, mark) };
}

export function settleKind(kind: FindingKind, action: 'accept' | 'dismiss'): void {
  const desk = useDesk.getState();
  const findings = findingsOf(desk.blocks).filter((finding) => finding.kind === kind);
  commit(action === 'accept' ? { edits: findings } : { make: dismissals(desk, findings) });
  revealSelection();
}
