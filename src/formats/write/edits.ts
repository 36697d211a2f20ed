import { endOf, placedAt, startOf } from '../../text/decision.ts';
import { applyEdits, type Edit } from '../../text/finding.ts';
import { insertionsOf, type Insertion } from '../../text/insertion.ts';
import { SEGMENTATION } from '../../text/segmentation.ts';
import { firstIndex } from '../../text/span.ts';
import { detectFormat } from '../read/detect.ts';
import type { Format, Layout } from '../layout.ts';
import type { Marked } from '../marked.ts';
import { readSource } from '../read/read.ts';
import { restructure } from '../read/restructure.ts';
import { SCRIPTS } from '../script.ts';

export function formatOf({ source, reading }: Pick<Marked, 'source' | 'reading'>): Format {
  return reading?.format ?? detectFormat(source);
}

export function layoutOf({ source, language, reading, decisions }: Marked): Layout {
  return restructure(source, readSource(source, language, reading), decisions);
}

/** The marks to add. Urdu has none: a missing terminator is a finding, added only when someone accepts it. */
export function addedMarks({ language, segmentation, style }: Marked): Insertion[] {
  return SCRIPTS[language].addsMarks ? insertionsOf(segmentation, style) : [];
}

export function insertionEdit({ offset }: Insertion, replacement: string): Edit {
  return { from: offset, to: offset, replacement };
}

/**
 * Where an offset stands once `edits` are made. At an insertion, the end of a character moves past it,
 * and within a replaced span every offset goes to the end of its replacement.
 */
export function offsetAfter(edits: readonly Edit[]): (offset: number) => number {
  let total = 0;
  const shifts = edits.map(({ from, to, replacement }) => (total += replacement.length - (to - from)));
  return (offset) => {
    const last =
      firstIndex(edits.length, (index) => edits[index].from >= offset && edits[index].to > offset) - 1;
    return last < 0 ? offset : Math.max(offset, edits[last].to) + shifts[last];
  };
}

/** The same marks over the source as `edits` leave it. */
export function edited(marked: Marked, edits: readonly Edit[]): Marked {
  if (edits.length === 0) return marked;
  const move = offsetAfter(edits);
  const segmentation = SEGMENTATION.map(
    { ...marked.segmentation, findings: [] },
    {
      points: (items) => items.map((item) => ({ ...item, offset: move(item.offset) })),
      spans: (items) => items.map((item) => ({ ...item, from: move(item.from), to: move(item.to) })),
    },
  );
  const decisions = marked.decisions?.map((each) => placedAt(each, move(startOf(each)), move(endOf(each))));
  return { ...marked, source: applyEdits(marked.source, edits), segmentation, decisions, fixes: undefined };
}

/** Applies the fixes. A break whose 。 has been modernised takes its new mark, which may not end a sentence. */
export function fixed(marked: Marked): Marked {
  const { fixes = [], segmentation } = marked;
  const modern = fixes.filter(({ kind }) => kind === 'old-mark');
  if (modern.length === 0) return edited(marked, fixes);
  let next = 0;
  const breaks = segmentation.breaks.map((gap) => {
    let { mark } = gap;
    for (; next < modern.length && modern[next].to <= gap.offset; next++) mark = modern[next].replacement;
    return { ...gap, mark };
  });
  return edited({ ...marked, segmentation: { ...segmentation, breaks } }, fixes);
}
