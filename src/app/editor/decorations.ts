import type { Range } from '@codemirror/state';
import { Decoration, type DecorationSet, type EditorView, WidgetType } from '@codemirror/view';
import { usePreferences } from '../desk/preferences.ts';
import { useDesk } from '../desk/store.ts';
import { annotate, attributesOf, type DrawnMark, isOpening, styledElement } from '../marks/annotations.ts';
import type { Target } from '../review/target.ts';
import type { Projection } from './projection.ts';

class MarkWidget extends WidgetType {
  constructor(readonly mark: DrawnMark) {
    super();
  }

  override eq({ mark }: MarkWidget): boolean {
    return (['text', 'className', 'percent', 'proposal'] as const).every(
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

const FOLDED = Decoration.line({ class: 'folded' });

/** Only the viewport is decorated, so the cost of a keystroke does not grow with the book. */
export function decorate(view: EditorView, projection: Projection, target?: Target): DecorationSet {
  const { from, to } = view.viewport;
  const span = { from: projection.toSource(from), to: projection.toSource(to) };
  const { marks, tints } = annotate(useDesk.getState(), usePreferences.getState(), span, target);
  const ranges: Range<Decoration>[] = [];
  let rank = 0;
  marks.forEach((mark, index) => {
    // The caret stands after the marks that close a clause and before those that open one.
    const side = isOpening(mark.text) ? 1 : -1;
    rank = marks[index - 1]?.offset === mark.offset ? rank + 1 : 0;
    const widget = Decoration.widget({ widget: new MarkWidget(mark), side: 100 * side + rank });
    ranges.push(widget.range(projection.toEditor(mark.offset, side)));
  });
  for (const tint of tints) {
    const [start, end] = [projection.toEditor(tint.from, 1), projection.toEditor(tint.to)];
    // The editor has the browser's own selection.
    if (start < end && tint.className !== 'selected')
      ranges.push(Decoration.mark({ attributes: attributesOf(tint) }).range(start, end));
  }
  for (const line of view.viewportLineBlocks)
    if (projection.isFold(line.to)) ranges.push(FOLDED.range(line.from));
  return Decoration.set(ranges, true);
}
