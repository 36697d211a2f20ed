import { cut, isCutting, paste, replacesAll } from '../../desk/commands/clipboard.ts';
import { cleanText } from '../../desk/shown/edition.ts';
import { markedText } from '../../desk/shown/marked-text.ts';
import { isBlank, showsEdition, spanOf } from '../../desk/state.ts';
import { revealSelection } from '../session/page.ts';
import { act, dispatch, useDesk } from '../session/store.ts';
import { openNewDocument } from '../session/documents.ts';
import { withCommentary } from './commentary.ts';

/** The text goes straight to the source, with its own line ends. */
export function pasteText(plain: string, html = ''): void {
  const desk = useDesk.getState();
  const { file, style } = desk.content;
  const isWhole = replacesAll(desk);
  // Another text has nothing to do with the structure, format and name of the file that it replaces, or with its notes.
  const hasNotes = !isBlank(desk) && desk.decided.ofType('note').length > 0;
  const isAnother = (file !== undefined || hasNotes) && isWhole && !isCutting(desk, plain);
  const { text, reading } = withCommentary(
    plain,
    html,
    isAnother ? { source: '', reading: {} } : desk.content,
  );
  if (text === '') return;
  const transaction = paste(desk, text, reading && { reading });
  if (isAnother && !transaction.objection) openNewDocument({ source: text, reading: reading ?? {}, style });
  // A whole new text is read from its top.
  else if (dispatch(transaction) && !isWhole) revealSelection();
}

export function pasteClipboard({ clipboardData }: ClipboardEvent): boolean {
  if (clipboardData) pasteText(clipboardData.getData('text/plain'), clipboardData.getData('text/html'));
  return true;
}

/** Copying takes the marks along. Cutting moves text, so it takes the source alone, and its decisions follow. */
export function copySelection({ clipboardData, type }: ClipboardEvent): boolean {
  const desk = useDesk.getState();
  const span = spanOf(desk.selection);
  if (span.from === span.to) return true;
  const isCut = type === 'cut' && act(cut);
  clipboardData?.setData(
    'text/plain',
    (isCut && useDesk.getState().cutting?.source) ||
      (showsEdition(desk.view) ? cleanText : markedText)(desk, span),
  );
  return true;
}
