// The engine answers a moment after each change. Until then the old results are carried along, so that marks
// never flicker.
import { type Block, type Outline, outlineOf, segmentationOf } from '../../engine/analysis.ts';
import { moveOutline, moveSegmentation } from '../../engine/offsets.ts';
import { EditMap } from '../../text/change.ts';
import type { Edit } from '../../text/finding.ts';
import type { Segmentation } from '../../text/segmentation.ts';
import { OVERHANG } from './shown.ts';

function segmentationThrough(
  { breaks, declined, pairs, findings, variants, names, paragraphEnds }: Segmentation,
  map: EditMap,
): Segmentation {
  return {
    breaks: map.gaps(breaks),
    declined: map.gaps(declined),
    pairs: map.spans(pairs),
    ...(variants && { variants: map.spans(variants) }),
    ...(names && { names: map.spans(names) }),
    ...(paragraphEnds && { paragraphEnds: map.gaps(paragraphEnds) }),
    // A fix for text that has changed would damage it.
    findings: map.spans(findings.filter((finding) => !map.touches(finding))),
  };
}

function outlineThrough({ markup, notes, atoms, landmarks, ends, runs }: Outline, map: EditMap): Outline {
  return {
    markup: map.spans(markup),
    notes: map.spans(notes),
    atoms: map.spans(atoms),
    runs: map.spans(runs),
    landmarks: map.gaps(landmarks),
    ends: ends.map((end) => ({ ...end, offset: map.end(end.offset) })),
  };
}

export function blocksThroughEdits(blocks: readonly Block[], edits: readonly Edit[]): readonly Block[] {
  if (edits.length === 0) return blocks;
  const map = new EditMap(edits);
  return blocks.flatMap((block) => {
    const [from, to] = [map.end(block.from), map.end(block.to)];
    if (from === to) return [];
    if (!map.touches({ from: block.from, to: block.to + OVERHANG }))
      return from === block.from ? block : { ...block, from, to };
    const outline = moveOutline(outlineThrough(outlineOf([block]), map), -from);
    const segmentation =
      block.segmentation && moveSegmentation(segmentationThrough(segmentationOf([block]), map), -from);
    return { ...block, from, to, outline, segmentation, pending: true };
  });
}

/** The engine's blocks, with what was known standing in for those it has yet to run. */
export function blocksUpdated(known: readonly Block[], fresh: readonly Block[]): Block[] {
  const byStart = new Map(known.map((block) => [block.from, block]));
  return fresh.map((block) => {
    const old = block.pending ? byStart.get(block.from) : undefined;
    return old?.segmentation && old.to === block.to
      ? { ...block, segmentation: old.segmentation, stage: old.stage }
      : block;
  });
}
