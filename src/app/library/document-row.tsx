import { useState, type ReactNode } from 'react';
import type { Summary } from '../../documents/document.ts';
import { useMessages } from '../ui/translate.ts';
import { Button } from '../ui/button.tsx';
import { notify } from '../ui/toasts.tsx';
import { library } from '../session/library.ts';
import { TitleField } from './title-field.tsx';

/** Does something to the library, reports a failure, and lists the documents anew. */
export type Act = (action: () => Promise<unknown>) => void;

interface RowProps {
  summary: Summary;
  act: Act;
}

function useName({ title, opening }: Summary): string {
  const t = useMessages();
  return title || opening || t('library.untitled');
}

function Description({ summary }: { summary: Summary }): ReactNode {
  const t = useMessages();
  const { length, decisions, modified, read = 0 } = summary;
  return (
    <>
      <bdi className="library-name">{useName(summary)}</bdi>
      <span className="muted">
        {t('library.details', { length, decisions, modified: new Date(modified) })}
        {read > 0 && ` · ${t('library.read', { read })}`}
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
    const undo = await library.remove(summary.id);
    notify({
      text: t('library.deleted', { name }),
      action: { label: t('library.undo'), run: () => act(undo) },
    });
  }

  return (
    <li aria-current={isOpen || undefined}>
      {isTicked !== undefined && (
        <input
          type="checkbox"
          aria-label={t('library.tick', { name })}
          checked={isTicked}
          onChange={onTick}
        />
      )}
      {renaming ? (
        <TitleField
          label={t('library.title')}
          title={summary.title}
          placeholder={name}
          autoFocus
          onChange={(title) => act(() => library.rename(summary.id, title))}
          onLeave={() => setRenaming(false)}
        />
      ) : (
        <button className="library-entry" onClick={() => act(() => library.open(summary.id).then(onOpened))}>
          <Description summary={summary} />
        </button>
      )}
      <Button variant="quiet" icon="edit" iconOnly onPress={() => setRenaming(true)}>
        {t('library.rename', { name })}
      </Button>
      <Button variant="quiet" icon="trash" iconOnly onPress={() => act(remove)}>
        {t('library.delete', { name })}
      </Button>
    </li>
  );
}

export function DeletedRow({ summary, act }: RowProps): ReactNode {
  const t = useMessages();
  const [sure, setSure] = useState(false);
  return (
    <li>
      <div className="library-entry">
        <Description summary={summary} />
      </div>
      <Button icon="undo" iconOnly="on-phone" onPress={() => act(() => library.undelete(summary.id))}>
        {t('library.bringBack')}
      </Button>
      <Button
        variant={sure ? 'primary' : 'quiet'}
        icon="trash"
        iconOnly={!sure}
        onBlur={() => setSure(false)}
        onPress={() => (sure ? act(() => library.erase(summary.id)) : setSure(true))}
      >
        {t('library.erase')}
      </Button>
    </li>
  );
}
