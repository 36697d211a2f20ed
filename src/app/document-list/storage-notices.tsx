import type { ReactNode } from 'react';
import { attempt } from '../session/attempt.ts';
import { useMessages } from '../ui/translate.ts';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { chooseBackupFile, resumeBackupFile, useBackupFile } from './backup-file.ts';
import { downloadBackup, useSafety } from './backups.ts';
import { documentStore, useDocuments } from '../session/documents.ts';

function DeletedElsewhere(): ReactNode {
  const t = useMessages();
  const deleted = useDocuments((state) => state.deletedElsewhere);
  if (!deleted) return null;
  const bringBack = (): Promise<void> =>
    documentStore.undelete(deleted.id).then(() => documentStore.open(deleted.id));
  return (
    <Notice
      actions={<Button onPress={() => void attempt(bringBack)}>{t('documents.bringBack')}</Button>}
      onDismiss={() => useDocuments.setState({ deletedElsewhere: undefined })}
    >
      {t('documents.deletedElsewhere', { name: deleted.name || t('documents.untitled') })}
    </Notice>
  );
}

/** A notice that work is not being saved cannot be closed: it goes when saving works again. */
export function StorageNotices(): ReactNode {
  const t = useMessages();
  const fault = useDocuments((state) => state.fault);
  const forked = useDocuments((state) => state.forked);
  const { handle, state } = useBackupFile();
  const backUp = (
    <Button icon="download" onPress={() => void attempt(downloadBackup)}>
      {t('documents.backUp')}
    </Button>
  );
  return (
    <>
      {fault && (
        <Notice tone="error" actions={backUp}>
          {t(`documents.failed.${fault}`)} {t('documents.inMemory')}
        </Notice>
      )}
      {handle && state === 'failed' && (
        <Notice
          tone="error"
          actions={
            <Button onPress={() => void attempt(chooseBackupFile)}>{t('documents.file.choose')}</Button>
          }
        >
          {t('documents.file.failed', { name: handle.name })}
        </Notice>
      )}
      <DeletedElsewhere />
      {forked && (
        <Notice onDismiss={() => useDocuments.setState({ forked: false })}>{t('documents.forked')}</Notice>
      )}
    </>
  );
}

/** Shown while there is work that no backup holds, if the browser may clear it or a backup file waits for leave. */
export function BackupReminder(): ReactNode {
  const t = useMessages();
  const { persisted, allBackedUp } = useSafety();
  const state = useBackupFile((file) => file.state);
  if (allBackedUp || (state ? state !== 'paused' : persisted)) return null;
  return (
    <Button
      variant="quiet"
      className="backup-reminder"
      icon="warning"
      iconOnly="on-phone"
      onPress={() => void attempt(state ? resumeBackupFile : downloadBackup)}
    >
      {t(state ? 'documents.file.resume' : 'documents.backUpNow')}
    </Button>
  );
}
