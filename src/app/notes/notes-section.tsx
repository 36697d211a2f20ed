import type { ReactNode } from 'react';
import { rulesOf } from '../../desk/rules/index.ts';
import { CommandButton } from '../review/action.tsx';
import { useDesk } from '../session/store.ts';
import { useMessages } from '../ui/translate.ts';
import { NoteList } from './note-list.tsx';
import { NotesHere } from './notes-here.tsx';

/** The inspector's part on notes. It shows nothing to someone who has only pasted a passage. */
export function NotesSection(): ReactNode {
  const t = useMessages();
  const { language } = useDesk(rulesOf);
  const asked = useDesk(({ gesture }) => (gesture?.kind === 'beginning-note' ? gesture : undefined));
  const isPlaced = useDesk(
    ({ isPlaced, reviewing, selection }) => isPlaced || reviewing || selection.anchor !== selection.head,
  );
  return (
    <section className="own-notes">
      <NotesHere asked={asked} />
      {isPlaced && (
        <CommandButton command="note" variant="quiet" icon="add">
          {t(`notes.add.${language}`)}
        </CommandButton>
      )}
      <NoteList />
    </section>
  );
}
