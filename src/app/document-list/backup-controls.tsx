import type { ReactNode } from 'react';
import { FileTrigger } from 'react-aria-components';
import { useMessages } from '../ui/translate.ts';
import { Button } from '../ui/button.tsx';
import { canKeepBackupFile, chooseBackupFile, stopBackupFile, useBackupFile } from './backup-file.ts';
import { downloadBackup, restoreBackup, useSafety } from './backups.ts';
import type { Act } from './document-row.tsx';

export function BackupControls({ act }: { act: Act }): ReactNode {
  const t = useMessages();
  const persisted = useSafety((safety) => safety.persisted);
  const { handle, state } = useBackupFile();
  return (
    <>
      <p className="muted">
        {handle && state
          ? t(`documents.file.${state}`, { name: handle.name })
          : t(persisted ? 'documents.persisted' : 'documents.notPersisted')}
      </p>
      <div className="row">
        <Button icon="download" onPress={() => act(downloadBackup)}>
          {t('documents.backUp')}
        </Button>
        <FileTrigger
          acceptedFileTypes={['.json']}
          onSelect={(files) => files?.[0] && act(() => restoreBackup(files[0]))}
        >
          <Button icon="open">{t('documents.restore')}</Button>
        </FileTrigger>
        {canKeepBackupFile && (
          <Button onPress={() => act(handle ? stopBackupFile : chooseBackupFile)}>
            {t(handle ? 'documents.file.stop' : 'documents.file.choose')}
          </Button>
        )}
      </div>
    </>
  );
}
