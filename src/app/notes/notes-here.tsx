import { type ReactNode, useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { blankNote, deleteNote, notesAtCursor } from '../../desk/commands/notes.ts';
import { rulesOf } from '../../desk/rules/index.ts';
import type { Gesture } from '../../desk/state.ts';
import { newNoteId } from '../../documents/document.ts';
import type { Note } from '../../text/decision.ts';
import { focusPage } from '../session/page.ts';
import { dispatch, useDesk } from '../session/store.ts';
import { Button } from '../ui/button.tsx';
import { spendPress } from '../ui/double-press.ts';
import { useMessages } from '../ui/translate.ts';
import { Lemma } from './lemma.tsx';
import { NoteField } from './note-field.tsx';

export { NoteField };

/** A selection of a whole juan may hold hundreds, which the list of all is for. */
const MOST_SHOWN = 12;

interface NotesProps {
  /** Each new value begins a new note at the cursor. */
  asked?: Gesture;
}

function Notes({ asked }: NotesProps): ReactNode {
  const t = useMessages();
  const { language } = useDesk(rulesOf);
  const here = useDesk(useShallow(notesAtCursor)).slice(0, MOST_SHOWN);
  const standing = useDesk((desk) => desk.decided.ofType('note'));
  /** The note with the focus keeps its field and its turn, though it is blank. */
  const [held, hold] = useState<{ note: Note; index: number }>();
  const [begun, begin] = useState<{ asked: Gesture; blank: Note }>();
  if (asked && asked !== begun?.asked) {
    const blank = blankNote(useDesk.getState(), newNoteId());
    begin({ asked, blank });
    hold({ note: blank, index: here.length });
  }
  const notes = held
    ? here
        .filter(({ id }) => id !== held.note.id)
        .toSpliced(held.index, 0, standing.find(({ id }) => id === held.note.id) ?? held.note)
    : here;

  function remove(id: string): void {
    // The next note's button comes to stand where this one was.
    spendPress();
    dispatch(deleteNote(useDesk.getState(), id));
    hold(undefined);
    focusPage();
  }
  return notes.map((note, index) => (
    <div
      key={note.id}
      className="own-note"
      onFocus={() => note.id === held?.note.id || hold({ note, index })}
      onBlur={({ currentTarget, relatedTarget }) => {
        // Someone who goes to another window for a quotation has not left the note.
        if (!currentTarget.contains(relatedTarget ?? document.activeElement)) hold(undefined);
      }}
    >
      <Lemma span={note} />
      <NoteField
        id={note.id}
        blank={held?.note === begun?.blank && index === held?.index ? held.note : undefined}
      />
      <Button variant="quiet" icon="trash" iconOnly onPress={() => remove(note.id)}>
        {t(`notes.delete.${language}`)}
      </Button>
    </div>
  ));
}

/** The notes at the cursor, each to be edited or deleted. */
export function NotesHere(props: NotesProps): ReactNode {
  return <Notes key={useDesk((desk) => desk.opened)} {...props} />;
}
