// The edition as the desk sees it: a stretch at a time, from the engine's blocks, so that a key never costs a book.
import { blocksAt, type Outline, outlineOf } from '../../engine/analysis.ts';
import { compose } from '../../formats/edition/compose.ts';
import type { EditionBlock, PlacedMark } from '../../formats/edition/edition.ts';
import { runsIn, textIn, withProposals, type Run } from '../../formats/edition/runs.ts';
import { editionText } from '../../formats/edition/text.ts';
import { SENTENCE_MARKS } from '../../text/mark.ts';
import type { Span } from '../../text/span.ts';
import { addedMarks } from './marked-text.ts';
import { rulesOf } from '../rules/index.ts';
import { OVERHANG, type Shown, type ShownBlock } from './shown.ts';
import type { Desk, Page } from '../state.ts';

const blocksNear = ({ blocks }: Page, { from, to }: Span): ShownBlock[] =>
  blocksAt(blocks, { from: from - OVERHANG, to: to + OVERHANG });

/** The runs in `span` and some way around it, in the paragraphs that are shown. */
export function runsNear(desk: Page, span: Span): readonly Run[] {
  const near = blocksNear(desk, span);
  const runs = near.flatMap(({ from: start, outline }) =>
    outline.runs.map((run) => ({ ...run, from: start + run.from, to: start + run.to })),
  );
  const ends = near.flatMap(({ from, segmentation }) =>
    (segmentation?.paragraphEnds ?? []).map(({ offset }) => ({ offset: from + offset })),
  );
  return withProposals(runs, ends);
}

/** What a short stretch of the source reads, without markup, notes or added marks. */
export const wordsIn = (desk: Page, span: Span): string =>
  textIn(desk.content.source, runsNear(desk, span), span);

/** The edition of a stretch of the source, with these marks set into it. */
export function editionIn<Mark extends PlacedMark>(
  desk: Desk,
  span: Span,
  marks: readonly Mark[],
): EditionBlock<Mark>[] {
  const near = runsNear(desk, span);
  // A page's number goes with the text after it.
  const start = Math.min(span.from, near.findLast(({ from }) => from < span.from)?.to ?? 0);
  const landmarks = outlineOf(blocksNear(desk, span)).landmarks.filter(({ offset }) => offset >= start);
  const { language } = rulesOf(desk);
  return compose({ source: desk.content.source, language, runs: runsIn(near, span), marks, landmarks });
}

export const cleanText = (desk: Desk, span: Span): string =>
  editionText({ blocks: editionIn(desk, span, addedMarks(desk, span)) }).trimEnd();

/** Where a block's first paragraph starts or, failing that, its first sentence. */
function firstStart(outline: Outline, segmentation?: Shown): number {
  const runs = withProposals(outline.runs, segmentation?.paragraphEnds);
  const opener = runs.find(({ opens }) => opens === 'block' || opens === 'line');
  if (opener) return opener === runs[0] ? 0 : opener.from;
  const isInText = (offset: number): boolean =>
    runsIn(runs, { from: offset - 1, to: offset + 1 }).every(({ inNote }) => !inNote);
  return (
    segmentation?.breaks.find(({ offset, mark }) => SENTENCE_MARKS.includes(mark) && isInText(offset))
      ?.offset ?? 0
  );
}

/** Spans that tile the source, one for each block, and that are cut where a reader would not notice. */
export function leavesOf(blocks: readonly ShownBlock[]): Span[] {
  const cuts = blocks.map(({ from, to, outline, segmentation, memo }, index) =>
    index === 0 ? 0 : Math.min(to, from + memo.keep(firstStart, [], () => firstStart(outline, segmentation))),
  );
  return cuts.map((from, index) => ({ from, to: cuts[index + 1] ?? blocks[index].to }));
}
