// Keys, the clipboard and the pointer, wherever CodeMirror's own way would not suit a text with stand-off marks.
import { insertNewline, standardKeymap } from '@codemirror/commands';
import type { Extension } from '@codemirror/state';
import { type Command, EditorView, keymap } from '@codemirror/view';
import { eraseMark } from '../../desk/commands/text.ts';
import { act, perform, useDesk } from '../session/store.ts';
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

  let byTouch = false;

  return [
    rightToLeftCaret,
    keymap.of([
      { key: 'Enter', run: insertNewline, shift: insertNewline },
      { key: 'Backspace', run: (view) => act(eraseMark) || crossFold(-1)(view) },
      { key: 'Delete', run: crossFold(1) },
      ...standardKeymap,
    ]),
    EditorView.domEventHandlers({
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
