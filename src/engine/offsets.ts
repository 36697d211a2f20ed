import { type Decision, isOnGap } from '../text/decision.ts';
import type { Inspection } from '../text/inspection.ts';
import type { Gap, Name } from '../text/mark.ts';
import type { Segmentation } from '../text/segmentation.ts';
import type { Span } from '../text/span.ts';
import type { Outline } from './analysis.ts';

/** A change of coordinates. Markup may lie between two characters, so their shared offset has two images. */
export interface OffsetMap {
  /** For the start of a character. */
  start(offset: number): number;
  /** For the end of a character, which is also where a gap stands. */
  end(offset: number): number;
}

const shift = (by: number): OffsetMap => ({ start: (offset) => offset + by, end: (offset) => offset + by });

function mapGap<Item extends { readonly offset: number }>(item: Item, map: OffsetMap): Item {
  return { ...item, offset: map.end(item.offset) };
}

/** An empty span is a place to insert a mark, so it stays with the character before it. */
function mapSpan<Item extends Span>(item: Item, map: OffsetMap): Item {
  const to = map.end(item.to);
  return { ...item, from: item.from === item.to ? to : map.start(item.from), to };
}

// A book has a gap or a name for every few characters, and a literal is several times quicker than a spread.
const mapGaps = (gaps: readonly Gap[], map: OffsetMap): Gap[] =>
  gaps.map(({ offset, mark, confidence, markConfidence, origin }) => {
    return { offset: map.end(offset), mark, confidence, markConfidence, origin };
  });

const mapNames = (names: readonly Name[], map: OffsetMap): Name[] =>
  names.map((name) => {
    const { from, to, kind, confidence, origin } = name;
    return origin ? mapSpan(name, map) : { from: map.start(from), to: map.end(to), kind, confidence };
  });

export function mapDecision(decision: Decision, map: OffsetMap): Decision {
  return isOnGap(decision) ? mapGap(decision, map) : mapSpan(decision, map);
}

export function mapSegmentation(segmentation: Segmentation, map: OffsetMap): Segmentation {
  return {
    breaks: mapGaps(segmentation.breaks, map),
    declined: mapGaps(segmentation.declined, map),
    pairs: segmentation.pairs.map((pair) => mapSpan(pair, map)),
    findings: segmentation.findings.map((finding) => mapSpan(finding, map)),
    ...(segmentation.variants && { variants: segmentation.variants.map((variant) => mapSpan(variant, map)) }),
    ...(segmentation.names && { names: mapNames(segmentation.names, map) }),
    ...(segmentation.paragraphEnds && {
      paragraphEnds: segmentation.paragraphEnds.map((end) => mapGap(end, map)),
    }),
  };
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
  mapSegmentation(segmentation, shift(by));

export function moveOutline({ markup, notes, atoms, ends, runs, landmarks }: Outline, by: number): Outline {
  const map = shift(by);
  return {
    markup: markup.map((span) => mapSpan(span, map)),
    notes: notes.map((span) => mapSpan(span, map)),
    atoms: atoms.map((span) => mapSpan(span, map)),
    ends: ends.map((end) => mapGap(end, map)),
    runs: runs.map((run) => mapSpan(run, map)),
    landmarks: landmarks.map((landmark) => mapGap(landmark, map)),
  };
}
