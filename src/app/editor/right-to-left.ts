// CodeMirror works out the order of a line's runs for itself, and beside digits, English and curly quotes it
// disagrees with the browser that draws them. So in right-to-left text the caret moves in the order of reading,
// and only the browser is asked what lies where.
import { EditorSelection, type Extension, findClusterBreak, type SelectionRange } from '@codemirror/state';
import { type Command, Direction, EditorView, type KeyBinding, keymap } from '@codemirror/view';
import { firstIndex } from '../../text/span.ts';

interface Point {
  readonly clientX: number;
  readonly clientY: number;
}

const isRightToLeft = (view: EditorView): boolean => view.textDirection === Direction.RTL;

/** The first and last positions on the row of the screen that holds `position`, or with `side` -1 ends at it. */
function rowAround(view: EditorView, position: number, side: -1 | 1): { from: number; to: number } {
  const line = view.state.doc.lineAt(position);
  const middleOf = (at: number): number => {
    const { node, offset } = view.domAtPos(at, 1);
    const range = new Range();
    range.setStart(node, offset);
    const end = view.domAtPos(at + 1, -1);
    range.setEnd(end.node, end.offset);
    const box = [...range.getClientRects()].find(({ width }) => width > 0) ?? range.getBoundingClientRect();
    return box.top + box.height / 2;
  };
  if (line.length === 0) return line;
  const own = middleOf(Math.max(line.from, Math.min(line.to - 1, side < 0 ? position - 1 : position)));
  const half = parseFloat(getComputedStyle(view.contentDOM).lineHeight) / 2;
  const firstPast = (y: number): number =>
    line.from + firstIndex(line.length, (index) => middleOf(line.from + index) > y);
  const [from, to] = [firstPast(own - half), firstPast(own + half)];
  // The space at which a row wraps is passed over, since the place after it is on the next row.
  return { from, to: to < line.to && view.state.sliceDoc(to - 1, to) === ' ' ? to - 1 : to };
}

/** The position that a press means. Past either end of a row it is that end, whatever run is drawn there. */
export function positionAt(view: EditorView, { clientX: x, clientY: y }: Point): number {
  const rough = view.posAtCoords({ x, y }, false);
  if (!isRightToLeft(view)) return rough;
  const below = (view.coordsAtPos(rough, 1)?.top ?? y) > y;
  const row = rowAround(view, rough, below ? -1 : 1);
  const range = new Range();
  const [start, end] = [view.domAtPos(row.from, 1), view.domAtPos(row.to, -1)];
  range.setStart(start.node, start.offset);
  range.setEnd(end.node, end.offset);
  const { left, right } = range.getBoundingClientRect();
  if (row.from === row.to || x >= right) return row.from;
  if (x <= left) return row.to;
  const caret = document.caretPositionFromPoint?.(x, y);
  return caret && view.contentDOM.contains(caret.offsetNode)
    ? view.posAtDOM(caret.offsetNode, caret.offset)
    : rough;
}

type Motion = (view: EditorView, range: SelectionRange, extend: boolean) => number;

const byCharacter =
  (forward: boolean): Motion =>
  ({ state: { doc } }, { head, empty, from, to }, extend) => {
    if (!empty && !extend) return forward ? to : from;
    const line = doc.lineAt(head);
    if (head === (forward ? line.to : line.from))
      return Math.max(0, Math.min(doc.length, head + (forward ? 1 : -1)));
    return line.from + findClusterBreak(line.text, head - line.from, forward);
  };

const byWord =
  (forward: boolean): Motion =>
  (view, range) => {
    const { from, text } = view.state.doc.lineAt(range.head);
    const passed = forward
      ? /^\s*\S*/.exec(text.slice(range.head - from))
      : /\S*\s*$/.exec(text.slice(0, range.head - from));
    const length = passed?.[0].length ?? 0;
    return length === 0 ? byCharacter(forward)(view, range, true) : range.head + (forward ? length : -length);
  };

const toRowEdge =
  (edge: 'from' | 'to'): Motion =>
  (view, { head, assoc }) =>
    rowAround(view, head, assoc < 0 ? -1 : 1)[edge];

/** Where a row wraps with no space, its end is also the next row's start. With `side` -1 the caret stays on the first. */
function bound(keys: Pick<KeyBinding, 'key' | 'mac'>, motion: Motion, side: -1 | 1 = 1): KeyBinding {
  const command =
    (extend: boolean): Command =>
    (view) => {
      if (!isRightToLeft(view)) return false;
      const { main } = view.state.selection;
      const head = motion(view, main, extend);
      view.dispatch({
        selection: EditorSelection.create([
          extend && main.anchor !== head
            ? EditorSelection.range(main.anchor, head)
            : EditorSelection.cursor(head, side),
        ]),
        scrollIntoView: true,
        userEvent: 'select',
      });
      return true;
    };
  return { ...keys, run: command(false), shift: command(true) };
}

export const rightToLeftCaret: Extension = [
  keymap.of([
    bound({ key: 'ArrowLeft' }, byCharacter(true)),
    bound({ key: 'ArrowRight' }, byCharacter(false)),
    bound({ key: 'Mod-ArrowLeft', mac: 'Alt-ArrowLeft' }, byWord(true)),
    bound({ key: 'Mod-ArrowRight', mac: 'Alt-ArrowRight' }, byWord(false)),
    bound({ key: 'Home' }, toRowEdge('from')),
    bound({ key: 'End' }, toRowEdge('to'), -1),
    bound({ mac: 'Cmd-ArrowRight' }, toRowEdge('from')),
    bound({ mac: 'Cmd-ArrowLeft' }, toRowEdge('to'), -1),
  ]),
  EditorView.mouseSelectionStyle.of((view, press) => {
    // A double or triple click selects a word or a line, as it does elsewhere.
    if (!isRightToLeft(view) || press.button !== 0 || press.detail > 1) return null;
    let anchor = press.shiftKey ? view.state.selection.main.anchor : positionAt(view, press);
    return {
      get: (event) => EditorSelection.single(anchor, positionAt(view, event)),
      update: ({ changes }) => void (anchor = changes.mapPos(anchor)),
    };
  }),
];
