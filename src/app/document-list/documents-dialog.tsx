import { useEffect, useState, type ReactNode } from 'react';
import { DAYS_KEPT, type Summary } from '../../documents/document.ts';
import { BatchDownload } from '../export/batch-download.tsx';
import { useMessages } from '../ui/translate.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { BackupControls } from './backup-controls.tsx';
import { attempt } from './backups.ts';
import { DeletedRow, DocumentRow, type Act } from './document-row.tsx';
import { documentStore, readLearning, useDocuments } from '../session/documents.ts';

export default function DocumentsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useMessages();
  const openId = useDocuments(({ id }) => id);
  const [summaries, setSummaries] = useState<Summary[]>();
  const [ticks, setTicks] = useState<Record<string, boolean>>({});
  const writes = useDocuments((state) => state.writes);

  useEffect(() => void documentStore.list().then(setSummaries), [writes]);

  const act: Act = (action) =>
    void attempt(action).then(async () => setSummaries(await documentStore.list()));
  const kept = summaries?.filter(({ deleted }) => !deleted);
  const deleted = summaries?.filter(({ deleted }) => deleted) ?? [];
  const hasSeveral = kept !== undefined && kept.length > 1;
  const ticked = kept?.filter(({ id }) => ticks[id]) ?? [];

  const actions = (
    <Button
      variant="primary"
      icon="add"
      onPress={() => {
        documentStore.create();
        onClose();
      }}
    >
      {t('documents.new')}
    </Button>
  );

  return (
    <Dialog title={t('documents.documents')} onClose={onClose} actions={actions} wide>
      {kept?.length === 0 && <p>{t('documents.none')}</p>}
      {!!kept?.length && (
        <ul className="documents-list">
          {kept.map((summary) => (
            <DocumentRow
              key={summary.id}
              summary={summary}
              isOpen={summary.id === openId}
              act={act}
              onOpened={onClose}
              isTicked={hasSeveral ? !!ticks[summary.id] : undefined}
              onTick={() => setTicks({ ...ticks, [summary.id]: !ticks[summary.id] })}
            />
          ))}
        </ul>
      )}
      {hasSeveral && (
        <BatchDownload
          label={t('documents.downloadAs')}
          count={ticked.length || undefined}
          documents={(ticked.length > 0 ? ticked : kept).map(({ id, title, opening }) => ({
            name: title || opening,
            read: async () => (await documentStore.read(id)).content,
            learnt: async () => (await readLearning(id))?.learnt,
          }))}
        />
      )}
      {deleted.length > 0 && (
        <details>
          <summary>{t('documents.recentlyDeleted', { count: deleted.length, days: DAYS_KEPT })}</summary>
          <ul className="documents-list">
            {deleted.map((summary) => (
              <DeletedRow key={summary.id} summary={summary} act={act} />
            ))}
          </ul>
        </details>
      )}
      <BackupControls act={act} />
    </Dialog>
  );
}
