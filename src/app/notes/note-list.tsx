import { type ReactNode, useState } from 'react';
import { show } from '../../desk/commands/navigation.ts';
import { rulesOf } from '../../desk/rules/index.ts';
import { isSamePlace } from '../../desk/shown/placement.ts';
import { spanOf } from '../../desk/state.ts';
import type { Note } from '../../text/decision.ts';
import { Action } from '../review/action.tsx';
import { useDesk } from '../session/store.ts';
import { Button } from '../ui/button.tsx';
import { useMessages } from '../ui/translate.ts';
import { Lemma } from './lemma.tsx';

const PAGE = 30;

function Row({ note }: { note: Note }): ReactNode {
  const { language } = useDesk(rulesOf);
  const isCurrent = useDesk((desk) => isSamePlace(spanOf(desk.selection), note));
  return (
    <li>
      <Action variant="quiet" aria-current={isCurrent} run={(desk) => show(desk, note)}>
        <Lemma span={note} /> <bdi lang={language}>{note.text}</bdi>
      </Action>
    </li>
  );
}

/** Every note of the document in the order of the text. Pressing one goes to it. */
export function NoteList(): ReactNode {
  const t = useMessages();
  const { language } = useDesk(rulesOf);
  const notes = useDesk((desk) => desk.decided.ofType('note'));
  const [count, setCount] = useState(0);
  if (notes.length === 0) return null;
  return (
    <details
      className="note-list"
      open={count > 0}
      onToggle={({ currentTarget }) => setCount(currentTarget.open ? PAGE : 0)}
    >
      <summary>{t(`notes.all.${language}`, { count: notes.length })}</summary>
      <ol>
        {notes.slice(0, count).map((note) => (
          <Row key={note.id} note={note} />
        ))}
      </ol>
      {count > 0 && count < notes.length && (
        <Button variant="quiet" onPress={() => setCount(count + PAGE)}>
          {t('notes.more')}
        </Button>
      )}
    </details>
  );
}
