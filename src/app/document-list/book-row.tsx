import { type ReactNode, useState } from 'react';
import type { Book } from '../../documents/book.ts';
import type { Summary } from '../../documents/document.ts';
import { documentStore } from '../session/documents.ts';
import { Button } from '../ui/button.tsx';
import { spendPress } from '../ui/double-press.ts';
import { notify } from '../ui/toasts.tsx';
import { useMessages } from '../ui/translate.ts';
import type { Act } from './document-row.tsx';

interface BookRowProps {
  book: Book;
  /** In order, without those that have been deleted. */
  juan: readonly Summary[];
  isOpen: boolean;
  act: Act;
  onOpened: () => void;
  /** The rows of its juan. */
  children: ReactNode;
}

export function BookRow({ book, juan, isOpen, act, onOpened, children }: BookRowProps): ReactNode {
  const t = useMessages();
  const [isUnfolded, setUnfolded] = useState(false);
  const name = book.title || t('book.book');
  const length = juan.reduce((sum, summary) => sum + summary.length, 0);
  const read = juan.reduce((sum, summary) => sum + (summary.read ?? 0) * summary.length, 0) / (length || 1);
  /** It opens at the juan that was last worked on, or else at the first. */
  const latest = juan.reduce((best, summary) =>
    summary.decisions > 0 && summary.modified > (best.decisions > 0 ? best.modified : 0) ? summary : best,
  );

  async function remove(): Promise<void> {
    spendPress();
    const undos: (() => Promise<void>)[] = [];
    for (const { id } of juan) undos.push(await documentStore.remove(id));
    const undo = async (): Promise<void> => {
      for (const each of undos) await each();
    };
    notify({
      text: t('documents.deleted', { name }),
      action: { label: t('documents.undo'), run: () => act(undo) },
    });
  }

  return (
    <>
      <li aria-current={isOpen || undefined}>
        <button
          className="documents-entry"
          onClick={() =>
            act(() => documentStore.open(isOpen ? documentStore.opened.id : latest.id).then(onOpened))
          }
        >
          <bdi className="documents-name">{name}</bdi>
          <span className="muted">
            {t('book.details', { count: juan.length, length })}
            {read >= 0.005 && ` · ${t('documents.read', { read })}`}
          </span>
        </button>
        <Button
          variant="quiet"
          icon={isUnfolded ? 'up' : 'down'}
          iconOnly
          aria-expanded={isUnfolded}
          onPress={() => setUnfolded(!isUnfolded)}
        >
          {t('book.unfold', { name })}
        </Button>
        <Button variant="quiet" icon="trash" iconOnly onPress={() => act(remove)}>
          {t('documents.delete', { name })}
        </Button>
      </li>
      {isUnfolded && (
        <li className="documents-juan">
          <ul className="documents-list">{children}</ul>
        </li>
      )}
    </>
  );
}
