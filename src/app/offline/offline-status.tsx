import type { ReactNode } from 'react';
import { useMessages } from '../ui/translate.ts';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { notify } from '../ui/toasts.tsx';
import { update, useOffline } from './offline.ts';

export function OfflineStatus(): ReactNode {
  const t = useMessages();
  const { report, install } = useOffline();
  return (
    <>
      {report && report.state !== 'outdated' && (
        <span className="muted" data-offline={report.state}>
          {t(`offline.${report.state}`, report)}
        </span>
      )}
      {install && (
        <Button variant="quiet" icon="download" iconOnly="on-phone" onPress={install}>
          {t('offline.install')}
        </Button>
      )}
    </>
  );
}

export function UpdateNotice(): ReactNode {
  const t = useMessages();
  if (!useOffline((offline) => offline.updateReady)) return null;

  async function accept(): Promise<void> {
    if (!(await update())) notify({ tone: 'error', text: t('offline.updateUnsaved') });
  }

  return (
    <Notice
      actions={<Button onPress={() => void accept()}>{t('offline.updateNow')}</Button>}
      onDismiss={() => useOffline.setState({ updateReady: false })}
    >
      {t('offline.update')}
    </Notice>
  );
}
