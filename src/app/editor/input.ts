// Keys, the clipboard and the pointer, wherever CodeMirror's own way would not suit a text with stand-off marks.
import {
  cursorCharBackwardLogical,
  cursorCharForwardLogical,
  insertNewline,
  standardKeymap,
} from '@codemirror/commands';
import type { Extension } from '@codemirror/state';
import { type Command, Direction, EditorView, keymap } from '@codemirror/view';
import { commit, isTyping, redo, undo } from '../desk/history.ts';
import { revealSelection } from '../desk/page.ts';
import { languageOf, spanOf, useDesk } from '../desk/store.ts';
import { pastedText } from '../files/index.ts';
import { markedText } from '../marks/marked-text.ts';
import { pressText } from '../marks/press.ts';
import { targetOf } from '../review/target.ts';
import type { Projection } from './projection.ts';

function replaceSelection(replacement: string): void {
  const { selection, content } = useDesk.getState();
  const span = spanOf(selection);
  const head = span.from + replacement.length;
  commit({ edits: [{ ...span, replacement }] }, { selection: { anchor: head, head } });
  // A whole new text is read from its top.
  if (span.to - span.from < content.source.length) revealSelection();
}

/** The clipboard's text goes straight to the source, with its own line ends. */
function paste({ clipboardData }: ClipboardEvent): boolean {
  const text = clipboardData && (pastedText(clipboardData) ?? clipboardData.getData('text/plain'));
  if (text) replaceSelection(text);
  return true;
}

/** Copying takes the marks along. Cutting moves text, so it takes the source alone. */
export function copySelection({ clipboardData, type }: ClipboardEvent): boolean {
  const desk = useDesk.getState();
  const span = spanOf(desk.selection);
  if (span.from === span.to) return true;
  const cuts = type === 'cut' && !desk.reviewing;
  clipboardData?.setData(
    'text/plain',
    cuts ? desk.content.source.slice(span.from, span.to) : markedText(desk, span),
  );
  if (cuts) replaceSelection('');
  return true;
}

/** Backspace after an added mark removes the mark, unless it is correcting what was just typed. */
function removeMarkBeforeCaret(): boolean {
  const desk = useDesk.getState();
  const target = targetOf(desk);
  if (isTyping() || languageOf(desk) !== 'lzh' || target?.type !== 'gap') return false;
  if (!target.isBreak || target.gap?.origin === 'source' || target.offset !== desk.selection.head)
    return false;
  return commit({ make: [{ type: 'gap', offset: target.offset, mark: null }] });
}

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
  /** CodeMirror takes curly quotes for left-to-right text, which would trap the caret beside them in Urdu. */
  const inUrdu =
    (command: Command): Command =>
    (view) =>
      view.textDirection === Direction.RTL && command(view);

  let byTouch = false;

  return [
    keymap.of([
      { key: 'Enter', run: insertNewline, shift: insertNewline },
      { key: 'Backspace', run: (view) => removeMarkBeforeCaret() || crossFold(-1)(view) },
      { key: 'Delete', run: crossFold(1) },
      { key: 'ArrowLeft', run: inUrdu(cursorCharForwardLogical) },
      { key: 'ArrowRight', run: inUrdu(cursorCharBackwardLogical) },
      ...standardKeymap,
    ]),
    EditorView.domEventHandlers({
      paste,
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
        view.dispatch({ selection: { anchor: view.posAtCoords(event, false) } });
        return true;
      },
      beforeinput: ({ inputType }) => {
        const command = { historyUndo: undo, historyRedo: redo }[inputType];
        command?.();
        return command !== undefined;
      },
    }),
  ];
}
