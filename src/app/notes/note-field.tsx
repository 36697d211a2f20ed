import './notes.css';
import { type KeyboardEvent, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { noteWithId, writeNote } from '../../desk/commands/notes.ts';
import { rulesOf } from '../../desk/rules/index.ts';
import type { Note } from '../../text/decision.ts';
import { focusPage } from '../session/page.ts';
import { dispatch, useDesk } from '../session/store.ts';
import { useMessages } from '../ui/translate.ts';

interface FieldProps {
  id: string;
  /** What a note that is not yet in the document will be. Its field takes the focus. */
  blank?: Note;
}

function Field({ id, blank }: FieldProps): ReactNode {
  const t = useMessages();
  const { language, direction } = useDesk(rulesOf);
  const note = useDesk((desk) => noteWithId(desk, id));
  // A note that is emptied leaves the document, and comes back to its place if the typing goes on.
  const [emptied, setEmptied] = useState(blank);
  const field = useRef<HTMLTextAreaElement>(null);
  /** All that an input method composes counts as typed at once, so that no undo stops at half a syllable. */
  const composedAt = useRef<number>(undefined);
  const shown = note ?? emptied;
  useLayoutEffect(() => {
    if (blank) field.current?.focus();
  }, [blank]);
  useLayoutEffect(() => {
    const element = field.current;
    if (!element) return;
    element.style.blockSize = '';
    element.style.blockSize = `${element.scrollHeight + element.offsetHeight - element.clientHeight}px`;
    if (element === document.activeElement) element.scrollIntoView({ block: 'nearest' });
  }, [shown?.text]);
  if (!shown) return null;

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing || event.keyCode === 229) return;
    if (event.key !== 'Escape' && (event.key !== 'Enter' || event.shiftKey)) return;
    event.preventDefault();
    event.stopPropagation();
    focusPage();
  }
  return (
    <textarea
      ref={field}
      className="note-field"
      rows={1}
      dir={shown.text ? 'auto' : direction}
      lang={language}
      enterKeyHint="done"
      aria-label={t(`notes.one.${language}`)}
      value={shown.text}
      onKeyDown={onKeyDown}
      onCompositionStart={({ timeStamp }) => (composedAt.current = timeStamp)}
      onCompositionEnd={() => (composedAt.current = undefined)}
      onChange={({ currentTarget: { value }, timeStamp }) => {
        setEmptied({ ...shown, text: /\S/.test(value) ? '' : value });
        dispatch(writeNote(useDesk.getState(), shown, value, composedAt.current ?? timeStamp));
      }}
    />
  );
}

/** One note's text. Each keystroke goes into the document, so there is nothing to save or to cancel. */
export function NoteField(props: FieldProps): ReactNode {
  return <Field key={`${useDesk((desk) => desk.opened)} ${props.id}`} {...props} />;
}
