// Keys, the clipboard and the pointer, wherever CodeMirror's own way would not suit a text with stand-off marks.
import { insertNewline, standardKeymap } from '@codemirror/commands';
import type { Extension } from '@codemirror/state';
import { type Command, EditorView, keymap } from '@codemirror/view';
import { eraseMark, hasClosingMarks } from '../../desk/commands/text.ts';
import { caretAt } from '../../desk/state.ts';
import { act, dispatch, perform, useDesk } from '../session/store.ts';
import { pressText } from '../marks/press.ts';
import { copySelection, pasteClipboard, pasteText } from './clipboard.ts';
import { LONGEST_LINE, type Projection } from './projection.ts';
import { positionAt, rightToLeftCaret } from './right-to-left.ts';

export function editorInput(projection: () => Projection): Extension {
  /** Lets the command that follows act on the character past a fold. */
  const crossFold =
    (direction: 1 | -1): Command =>
    (view) => {
      const { head, empty } = view.state.selection.main;
      if (empty && head + direction >= 0 && projection().isFold(Math.min(head, head + direction)))
        view.dispatch({ selection: { anchor: head + direction } });
      return false;
    };

  /** An added mark is a step for the caret, as it would be if it were in the text. */
  const stepAtMarks =
    (forward: boolean): Command =>
    (view) => {
      const desk = useDesk.getState();
      const { anchor, head, isBeforeMarks = false } = desk.selection;
      if (anchor !== head) return false;
      if (hasClosingMarks(desk, head) && isBeforeMarks === forward)
        return dispatch({ selection: { anchor, head, isBeforeMarks: !forward } });
      const next = projection().toSource(view.moveByChar(view.state.selection.main, true).head);
      return (
        forward &&
        next !== head &&
        hasClosingMarks(desk, next) &&
        act(() => ({ selection: { ...caretAt(next), isBeforeMarks: true } }))
      );
    };
  /** A click just before a mark puts the caret on that side of it. */
  function placeBeside({ clientX, clientY }: MouseEvent, view: EditorView): void {
    const desk = useDesk.getState();
    const { anchor, head } = desk.selection;
    if (desk.reviewing || anchor !== head || !hasClosingMarks(desk, head)) return;
    const character = view.coordsForChar(projection().toEditor(head) - 1);
    const isBeforeMarks =
      character !== null &&
      clientX <= character.right &&
      clientY <= character.bottom + (character.bottom - character.top) / 2;
    dispatch({ selection: { anchor, head, isBeforeMarks } });
  }
  let byTouch = false;

  return [
    rightToLeftCaret,
    keymap.of([
      { key: 'Enter', run: insertNewline, shift: insertNewline },
      { key: 'Backspace', run: (view) => act(eraseMark) || crossFold(-1)(view) },
      { key: 'Delete', run: crossFold(1) },
      { key: 'ArrowLeft', run: stepAtMarks(false) },
      { key: 'ArrowRight', run: stepAtMarks(true) },
      ...standardKeymap,
    ]),
    EditorView.domEventHandlers({
      click: placeBeside,
      paste: pasteClipboard,
      copy: copySelection,
      cut: copySelection,
      // Dragged text would carry folds with it, and dropped files are opened by the page.
      dragstart: () => true,
      drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length),
      pointerdown: ({ pointerType }) => void (byTouch = pointerType !== 'mouse'),
      mousedown: (event, view) => {
        if (pressText(event, (mark) => projection().toSource(view.posAtDOM(mark)))) return true;
        // A tap on text that cannot be edited places no caret by itself.
        if (!byTouch || !useDesk.getState().reviewing) return false;
        view.dispatch({ selection: { anchor: positionAt(view, event) } });
        return true;
      },
      beforeinput: ({ inputType, data }) => {
        if (inputType === 'historyUndo') perform('undo');
        else if (inputType === 'historyRedo') perform('redo');
        // Some phone keyboards paste by typing.
        else if (inputType === 'insertText' && data && data.length > LONGEST_LINE) pasteText(data);
        else return false;
        return true;
      },
    }),
  ];
}
