// The engine answers a moment after each change. Until then the old results are carried along, so that marks
// never flicker and a quick run of review keys never acts on a gap that is already settled.
import { type Block, type Outline, outlineOf, segmentationOf } from '../../engine/analysis.ts';
import { moveOutline, moveSegmentation } from '../../engine/offsets.ts';
import { EditMap } from '../../text/change.ts';
import type { Decision, GapDecision } from '../../text/decision.ts';
import type { Edit } from '../../text/finding.ts';
import type { Language } from '../../text/language.ts';
import type { Gap } from '../../text/mark.ts';
import type { Segmentation } from '../../text/segmentation.ts';
import { firstIndex } from '../../text/span.ts';

/** How far a quotation or a stretch of markup is taken to run past the block in which it starts. */
export const OVERHANG = 1000;

function segmentationThrough(
  { breaks, declined, pairs, findings }: Segmentation,
  map: EditMap,
): Segmentation {
  return {
    breaks: map.gaps(breaks),
    declined: map.gaps(declined),
    pairs: map.spans(pairs),
    // A fix for text that has changed would damage it.
    findings: map.spans(findings.filter((finding) => !map.touches(finding))),
  };
}

function outlineThrough({ markup, notes, atoms, ends, landmarks }: Outline, map: EditMap): Outline {
  return {
    markup: map.spans(markup),
    notes: map.spans(notes),
    atoms: map.spans(atoms),
    ends: map.gaps(ends),
    landmarks: map.gaps(landmarks),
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

function withGap(
  segmentation: Segmentation,
  { offset, mark }: GapDecision,
  language: Language,
): Segmentation {
  const old = [...segmentation.breaks, ...segmentation.declined].find((gap) => gap.offset === offset);
  const isWriters = old?.origin === 'source';
  if (isWriters && language === 'lzh') return segmentation;
  const gap: Gap = {
    offset,
    mark: (isWriters ? old.mark : mark) ?? old?.mark ?? '，',
    confidence: mark === null ? 0 : 1,
    markConfidence: 1,
    origin: isWriters ? 'source' : 'person',
  };
  const place = (gaps: readonly Gap[], belongs: boolean): Gap[] =>
    [...gaps.filter((other) => other !== old), ...(belongs ? [gap] : [])].sort((a, b) => a.offset - b.offset);
  return {
    ...segmentation,
    breaks: place(segmentation.breaks, mark !== null),
    declined: place(segmentation.declined, mark === null),
  };
}

function withDecision(
  segmentation: Segmentation,
  decision: Decision,
  start: number,
  language: Language,
): Segmentation {
  if (decision.type === 'gap')
    return withGap(segmentation, { ...decision, offset: decision.offset - start }, language);
  const [from, to] = [decision.from - start, decision.to - start];
  const isOther = (item: { kind: string; from: number; to: number }): boolean =>
    item.kind !== decision.kind || item.from !== from || item.to !== to;
  if (decision.type === 'dismissal')
    return { ...segmentation, findings: segmentation.findings.filter(isOther) };
  const pairs = segmentation.pairs.filter(isOther);
  if (decision.present) {
    const old = segmentation.pairs.find((pair) => !isOther(pair));
    pairs.push({
      depth: 0,
      holdsMark: decision.kind === 'quote',
      ...old,
      kind: decision.kind,
      from,
      to,
      confidence: 1,
      origin: 'person',
    });
  }
  return { ...segmentation, pairs: pairs.sort((a, b) => a.from - b.from) };
}

export function blocksWithDecisions(
  blocks: readonly Block[],
  decisions: readonly Decision[],
  language: Language,
): readonly Block[] {
  if (decisions.length === 0) return blocks;
  const decided = [...blocks];
  for (const decision of decisions) {
    const end = decision.type === 'gap' ? decision.offset : Math.min(decision.from + 1, decision.to);
    const index = firstIndex(blocks.length, (each) => blocks[each].to >= end);
    const block = decided.at(index);
    if (block?.segmentation)
      decided[index] = {
        ...block,
        pending: true,
        segmentation: withDecision(block.segmentation, decision, block.from, language),
      };
  }
  return decided;
}

/** The engine's blocks, with what was shown standing in for those it has yet to run. */
export function blocksUpdated(shown: readonly Block[], fresh: readonly Block[]): Block[] {
  const byStart = new Map(shown.map((block) => [block.from, block]));
  return fresh.map((block) => {
    const old = block.pending ? byStart.get(block.from) : undefined;
    return old?.segmentation && old.to === block.to ? { ...block, segmentation: old.segmentation } : block;
  });
}
