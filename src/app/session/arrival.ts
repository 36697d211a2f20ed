// What the page makes of the engine's answer, besides showing it.
import { show } from '../../desk/commands/navigation.ts';
import { rulesOf } from '../../desk/rules/index.ts';
import { caretAt, type Desk, isBlank, isReadingThrough, type View } from '../../desk/state.ts';
import { apply } from '../../desk/transaction.ts';
import { type Analysis, type Block, blocksAt, outlineOf, segmentationOf } from '../../engine/analysis.ts';
import { pointAt, type Span } from '../../text/span.ts';
import type { Stance } from './stance.ts';

const LONG_HEADER = 400;

/** The gaps in `span` whose marks differ. */
export function changedGaps(before: readonly Block[], after: readonly Block[], span: Span): Set<number> {
  const marksOf = (blocks: readonly Block[]): Map<number, string> =>
    new Map(segmentationOf(blocksAt(blocks, span)).breaks.map(({ offset, mark }) => [offset, mark]));
  const [old, fresh] = [marksOf(before), marksOf(after)];
  const offsets = [...old.keys(), ...fresh.keys()].filter(
    (offset) => offset >= span.from && offset <= span.to,
  );
  return new Set(offsets.filter((offset) => old.get(offset) !== fresh.get(offset)));
}

/** Where the text begins, in a file that opens on a long header as TEI does. */
function endOfHeader({ source, blocks }: Analysis): number | undefined {
  let start = 0;
  for (const block of blocks) {
    for (const { from, to } of outlineOf([block]).markup)
      if (!/\S/.test(source.slice(start, from))) start = to;
    if (/\S/.test(source.slice(start, block.to))) break;
  }
  return start > LONG_HEADER && start < source.trimEnd().length ? start : undefined;
}

/** A newly opened desk, in the view and mode in which its document was left. */
export function resumed(desk: Desk, position: number, stance?: Stance): Desk {
  if (!stance || isBlank(desk)) return desk;
  const { view, reviewing, readsThrough } = stance;
  const left = { ...desk, view, reviewing, readsThrough };
  if (desk.lit && isReadingThrough(left)) return left;
  const selection = caretAt(Math.min(position, desk.content.source.length));
  return { ...left, selection, lit: undefined, isPlaced: reviewing };
}

/** A document that has just been read is shown from where its text begins, and in any `editionView` if its source is hard to read. */
export function firstSight(desk: Desk, analysis: Analysis, editionView?: View): Desk {
  const { format } = analysis.reading;
  const start = desk.selection.head === 0 ? endOfHeader(analysis) : undefined;
  const hasMarkup = format !== 'plain' && format !== 'word' && rulesOf(desk).views.includes('reading');
  const isUntouched = desk.content.file && desk.undoable.length === 0 && desk.view === 'text';
  const shown = apply(desk, {
    ...(start !== undefined && show(desk, pointAt(start))),
    ...(editionView && hasMarkup && isUntouched && { view: editionView, reviewing: true }),
  });
  // Neither of those is a person's doing.
  return { ...shown, isPlaced: desk.isPlaced };
}
