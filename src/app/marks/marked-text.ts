import { blocksAt, segmentationOf } from '../../engine/analysis.ts';
import { applyEdits } from '../../text/finding.ts';
import { insertionsOf } from '../../text/insertion.ts';
import type { Span } from '../../text/span.ts';
import { OVERHANG } from '../desk/shown-blocks.ts';
import { type Desk, languageOf } from '../desk/store.ts';
import { isWithin } from './placement.ts';

/** A stretch of the source as it is shown, with its added marks. */
export function markedText(desk: Desk, span: Span): string {
  const text = desk.content.source.slice(span.from, span.to);
  if (languageOf(desk) !== 'lzh') return text;
  const found = segmentationOf(blocksAt(desk.blocks, { ...span, from: span.from - OVERHANG }));
  const edits = insertionsOf(found, desk.content.style)
    .filter(({ offset, mark }) => isWithin(span, offset, mark))
    .map(({ offset, mark }) => ({ from: offset - span.from, to: offset - span.from, replacement: mark }));
  return applyEdits(text, edits);
}
