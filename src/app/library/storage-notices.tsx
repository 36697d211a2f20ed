import type { ReactNode } from 'react';
import { useMessages } from '../i18n/messages.ts';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { attempt, downloadBackup } from './backups.ts';
import english from './messages/en.ts';
import { useLibrary } from './store.ts';

/** A notice that work is not being saved cannot be closed: it goes when saving works again. */
export function StorageNotices(): ReactNode {
  const t = useMessages(english);
  const fault = useLibrary((state) => state.fault);
  const forked = useLibrary((state) => state.forked);
  const backUp = (
    <Button icon="download" onPress={() => void attempt(downloadBackup)}>
      {t('library.backUp')}
    </Button>
  );
  return (
    <>
      {fault && (
        <Notice tone="error" actions={backUp}>
          {t(`library.failed.${fault}`)} {t('library.inMemory')}
        </Notice>
      )}
      {forked && (
        <Notice onDismiss={() => useLibrary.setState({ forked: false })}>{t('library.forked')}</Notice>
      )}
    </>
  );
}
