import { type Decision, isOnGap } from '../text/decision.ts';
import type { Inspection } from '../text/inspection.ts';
import type { ListChange, Point } from '../text/lists.ts';
import { type Segmentation, SEGMENTATION } from '../text/segmentation.ts';
import type { Span } from '../text/span.ts';

/** A change of coordinates. Markup may lie between two characters, so their shared offset has two images. */
export interface OffsetMap {
  /** For the start of a character. */
  start(offset: number): number;
  /** For the end of a character, which is also where a gap stands. */
  end(offset: number): number;
}

function mapGap<Item extends Point>(item: Item, map: OffsetMap): Item {
  return { ...item, offset: map.end(item.offset) };
}

/** An empty span is a place to insert a mark, so it stays with the character before it. */
function mapSpan<Item extends Span>(item: Item, map: OffsetMap): Item {
  const to = map.end(item.to);
  return { ...item, from: item.from === item.to ? to : map.start(item.from), to };
}

export const mapping = (map: OffsetMap): ListChange => ({
  points: (items) => items.map((item) => mapGap(item, map)),
  spans: (items) => items.map((item) => mapSpan(item, map)),
});

export const movingBy = (by: number): ListChange =>
  mapping({ start: (offset) => offset + by, end: (offset) => offset + by });

export function mapDecision(decision: Decision, map: OffsetMap): Decision {
  return isOnGap(decision) ? mapGap(decision, map) : mapSpan(decision, map);
}

export function mapInspection(inspection: Inspection, map: OffsetMap): Inspection {
  if (inspection.language === 'ur') {
    const { candidate, before, after } = inspection;
    return {
      ...inspection,
      candidate: mapSpan(candidate, map),
      before: before && mapSpan(before, map),
      after: after && mapSpan(after, map),
    };
  }
  return {
    ...inspection,
    character: mapSpan(inspection.character, map),
    sentence: mapSpan(inspection.sentence, map),
    readings: inspection.readings.map((reading) => ({
      ...reading,
      breaks: reading.breaks.map((gap) => mapGap(gap, map)),
    })),
  };
}

export const moveSegmentation = (segmentation: Segmentation, by: number): Segmentation =>
  SEGMENTATION.map(segmentation, movingBy(by));
