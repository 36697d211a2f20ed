import type { Range } from '@codemirror/state';
import { Decoration, type DecorationSet, type EditorView, WidgetType } from '@codemirror/view';
import { isOpening } from '../../desk/shown/placement.ts';
import type { Target } from '../../desk/places/target.ts';
import type { Span } from '../../text/span.ts';
import { usePreferences } from '../session/preferences.ts';
import { useDesk } from '../session/store.ts';
import { annotate } from '../marks/annotations.ts';
import { attributesOf, type DrawnMark, styledElement } from '../marks/drawn.ts';
import { hiddenRuns } from '../marks/long-runs.ts';
import type { Projection } from './projection.ts';

class MarkWidget extends WidgetType {
  constructor(readonly mark: DrawnMark) {
    super();
  }

  override eq({ mark }: MarkWidget): boolean {
    return (['text', 'className', 'percent', 'sureness', 'proposal'] as const).every(
      (part) => mark[part] === this.mark[part],
    );
  }

  toDOM(): HTMLElement {
    return styledElement(this.mark);
  }

  override ignoreEvent(): boolean {
    return false;
  }
}

const HIDDEN = Decoration.replace({
  widget: new MarkWidget({ offset: 0, text: '', className: 'hidden-run' }),
});
const FOLDED = Decoration.line({ class: 'folded' });
const ONLY_MARKUP = Decoration.line({ class: 'only-markup' });

function isOnlyMarkup(line: Span, markup: readonly Span[]): boolean {
  const { source } = useDesk.getState().content;
  const inside = markup.filter(({ from, to }) => from < line.to && to > line.from);
  const starts = [...inside.map(({ from }) => from), line.to];
  return (
    inside.length > 0 &&
    starts.every((start, index) => !/\S/.test(source.slice(inside[index - 1]?.to ?? line.from, start)))
  );
}

/** Only the viewport is decorated, so the cost of a keystroke does not grow with the book. */
export function decorate(view: EditorView, projection: Projection, target?: Target): DecorationSet {
  const { from, to } = view.viewport;
  const span = { from: projection.toSource(from), to: projection.toSource(to) };
  const { marks, tints } = annotate(useDesk.getState(), usePreferences.getState(), span, target);
  const ranges: Range<Decoration>[] = [];
  const { head, isBeforeMarks } = useDesk.getState().selection;
  let rank = 0;
  marks.forEach((mark, index) => {
    // The caret stands after the marks that close a clause and before those that open one, unless it was put before both.
    const opens = isOpening(mark.proposal ?? mark.text);
    const side = opens || (isBeforeMarks && mark.offset === head) ? 1 : -1;
    rank = marks[index - 1]?.offset === mark.offset ? rank + 1 : 0;
    const widget = Decoration.widget({ widget: new MarkWidget(mark), side: 100 * side + rank });
    ranges.push(widget.range(projection.toEditor(mark.offset, opens ? 1 : -1)));
  });
  for (const tint of tints) {
    const [start, end] = [projection.toEditor(tint.from, 1), projection.toEditor(tint.to)];
    // The editor has the browser's own selection.
    if (start < end && tint.className !== 'selected')
      ranges.push(Decoration.mark({ attributes: attributesOf(tint) }).range(start, end));
  }
  for (const run of hiddenRuns(view.state.sliceDoc(from, to)))
    ranges.push(HIDDEN.range(from + run.from, from + run.to));
  const markup = tints.filter(({ className }) => className === 'markup');
  for (const line of view.viewportLineBlocks) {
    if (projection.isFold(line.to)) ranges.push(FOLDED.range(line.from));
    const own = { from: projection.toSource(line.from), to: projection.toSource(line.to) };
    if (isOnlyMarkup(own, markup)) ranges.push(ONLY_MARKUP.range(line.from));
  }
  return Decoration.set(ranges, true);
}
