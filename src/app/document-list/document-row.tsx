import { useState, type ReactNode } from 'react';
import type { Summary } from '../../documents/document.ts';
import { useMessages } from '../ui/translate.ts';
import { Button } from '../ui/button.tsx';
import { spendPress } from '../ui/double-press.ts';
import { notify } from '../ui/toasts.tsx';
import { documentStore } from '../session/documents.ts';
import { TitleField } from './title-field.tsx';

/** Does something to a document, reports a failure, and lists the documents anew. */
export type Act = (action: () => Promise<unknown>) => void;

interface RowProps {
  summary: Summary;
  act: Act;
}

function useName({ title, opening }: Summary): string {
  const t = useMessages();
  return title || opening || t('documents.untitled');
}

function Description({ summary }: { summary: Summary }): ReactNode {
  const t = useMessages();
  const { length, decisions, modified, read = 0 } = summary;
  return (
    <>
      <bdi className="documents-name">{useName(summary)}</bdi>
      <span className="muted">
        {t('documents.details', { length, decisions, modified: new Date(modified) })}
        {read > 0 && ` · ${t('documents.read', { read })}`}
      </span>
    </>
  );
}

interface DocumentRowProps extends RowProps {
  isOpen: boolean;
  onOpened: () => void;
  /** Left out where there is nothing to choose among. */
  isTicked?: boolean;
  onTick: () => void;
}

export function DocumentRow({
  summary,
  act,
  isOpen,
  onOpened,
  isTicked,
  onTick,
}: DocumentRowProps): ReactNode {
  const t = useMessages();
  const name = useName(summary);
  const [renaming, setRenaming] = useState(false);

  async function remove(): Promise<void> {
    spendPress();
    const undo = await documentStore.remove(summary.id);
    notify({
      text: t('documents.deleted', { name }),
      action: { label: t('documents.undo'), run: () => act(undo) },
    });
  }

  return (
    <li aria-current={isOpen || undefined}>
      {isTicked !== undefined && (
        <label className="documents-tick">
          <input
            type="checkbox"
            aria-label={t('documents.tick', { name })}
            checked={isTicked}
            onChange={onTick}
          />
        </label>
      )}
      {renaming ? (
        <TitleField
          label={t('documents.title')}
          title={summary.title}
          placeholder={name}
          autoFocus
          onChange={(title) => act(() => documentStore.rename(summary.id, title))}
          onLeave={() => setRenaming(false)}
        />
      ) : (
        <button
          className="documents-entry"
          onClick={() => act(() => documentStore.open(summary.id).then(onOpened))}
        >
          <Description summary={summary} />
        </button>
      )}
      <Button variant="quiet" icon="edit" iconOnly onPress={() => setRenaming(true)}>
        {t('documents.rename', { name })}
      </Button>
      <Button variant="quiet" icon="trash" iconOnly onPress={() => act(remove)}>
        {t('documents.delete', { name })}
      </Button>
    </li>
  );
}

export function DeletedRow({ summary, act }: RowProps): ReactNode {
  const t = useMessages();
  const [sure, setSure] = useState(false);
  return (
    <li>
      <div className="documents-entry">
        <Description summary={summary} />
      </div>
      <Button icon="undo" iconOnly="on-phone" onPress={() => act(() => documentStore.undelete(summary.id))}>
        {t('documents.bringBack')}
      </Button>
      <Button
        variant={sure ? 'primary' : 'quiet'}
        icon="trash"
        iconOnly={!sure}
        onBlur={() => setSure(false)}
        onPress={() => (sure ? act(() => documentStore.erase(summary.id)) : setSure(true))}
      >
        {t('documents.erase')}
      </Button>
    </li>
  );
}
