import { useEffect, useState, type ReactNode } from 'react';
import { FileTrigger } from 'react-aria-components';
import { DAYS_KEPT, type Summary } from '../../documents/document.ts';
import { useMessages } from '../i18n/messages.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { attempt, downloadBackup, restoreBackup } from './backups.ts';
import { DeletedRow, DocumentRow, type Act } from './document-row.tsx';
import english from './messages/en.ts';
import { library, useLibrary } from './store.ts';

export default function LibraryDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useMessages(english);
  const openId = useLibrary(({ id }) => id);
  const [summaries, setSummaries] = useState<Summary[]>();
  const [persisted, setPersisted] = useState(true);

  useEffect(() => {
    void library.list().then(setSummaries);
    void Promise.resolve(navigator.storage?.persisted?.()).then((answer) => setPersisted(answer ?? false));
  }, []);

  const act: Act = (action) => void attempt(action).then(async () => setSummaries(await library.list()));
  const kept = summaries?.filter(({ deleted }) => !deleted);
  const deleted = summaries?.filter(({ deleted }) => deleted) ?? [];

  const actions = (
    <>
      <FileTrigger
        acceptedFileTypes={['.json']}
        onSelect={(files) => files?.[0] && act(() => restoreBackup(files[0]))}
      >
        <Button icon="open">{t('library.restore')}</Button>
      </FileTrigger>
      <Button icon="download" isDisabled={!kept?.length} onPress={() => act(downloadBackup)}>
        {t('library.backUp')}
      </Button>
      <Button
        variant="primary"
        icon="add"
        onPress={() => {
          library.create();
          onClose();
        }}
      >
        {t('library.new')}
      </Button>
    </>
  );

  return (
    <Dialog title={t('library.documents')} onClose={onClose} actions={actions} wide>
      {kept?.length === 0 && <p>{t('library.none')}</p>}
      {!!kept?.length && (
        <ul className="library-list">
          {kept.map((summary) => (
            <DocumentRow
              key={summary.id}
              summary={summary}
              isOpen={summary.id === openId}
              act={act}
              onOpened={onClose}
            />
          ))}
        </ul>
      )}
      {deleted.length > 0 && (
        <details>
          <summary>{t('library.recentlyDeleted', { count: deleted.length, days: DAYS_KEPT })}</summary>
          <ul className="library-list">
            {deleted.map((summary) => (
              <DeletedRow key={summary.id} summary={summary} act={act} />
            ))}
          </ul>
        </details>
      )}
      <p className="muted">{t(persisted ? 'library.persisted' : 'library.notPersisted')}</p>
    </Dialog>
  );
}
