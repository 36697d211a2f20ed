// The engine answers a moment after each change. Until then the old results are carried along, so that marks
// never flicker.
import { type Block, type Outline, OUTLINE, outlineOf, segmentationOf } from '../../engine/analysis.ts';
import { moveSegmentation, movingBy } from '../../engine/offsets.ts';
import { EditMap } from '../../text/change.ts';
import type { Edit } from '../../text/finding.ts';
import { type Segmentation, SEGMENTATION } from '../../text/segmentation.ts';
import { OVERHANG } from './shown.ts';

function segmentationThrough(segmentation: Segmentation, map: EditMap): Segmentation {
  // A fix for text that has changed would damage it.
  const findings = segmentation.findings.filter((finding) => !map.touches(finding));
  return SEGMENTATION.map({ ...segmentation, findings }, map);
}

function outlineThrough(outline: Outline, map: EditMap): Outline {
  // A passage still ends when its last character is deleted.
  const ends = outline.ends.map((end) => ({ ...end, offset: map.end(end.offset) }));
  return { ...OUTLINE.map(outline, map), ends };
}

export function blocksThroughEdits(blocks: readonly Block[], edits: readonly Edit[]): readonly Block[] {
  if (edits.length === 0) return blocks;
  const map = new EditMap(edits);
  return blocks.flatMap((block) => {
    const [from, to] = [map.end(block.from), map.end(block.to)];
    if (from === to) return [];
    if (!map.touches({ from: block.from, to: block.to + OVERHANG }))
      return from === block.from ? block : { ...block, from, to };
    const outline = OUTLINE.map(outlineThrough(outlineOf([block]), map), movingBy(-from));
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
