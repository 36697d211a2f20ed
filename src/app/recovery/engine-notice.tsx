import './recovery.css';
import type { ReactNode } from 'react';
import type { EngineError } from '../../engine/error.ts';
import { useMessages } from '../ui/translate.ts';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { BACKEND_NAMES } from './backend-menu.tsx';
import { ConnectionNotice, useScriptLost } from './connection-notice.tsx';
import { useEngineStatus } from '../session/engine.ts';

const MEGABYTE = 1e6;

function DownloadProgress(): ReactNode {
  const t = useMessages();
  const download = useEngineStatus((status) => status.download);
  if (!download || download.background) return null;
  const { language, loaded, total } = download;
  const label = t(`recovery.loading.${language}`);
  return (
    <div className="model-download">
      <span>{label}</span>
      <progress aria-label={label} value={loaded} max={total} />
      <span className="muted">
        {t('recovery.megabytes', { loaded: loaded / MEGABYTE, total: total / MEGABYTE })}
      </span>
    </div>
  );
}

/** Why there are no marks yet, or why they come from another backend than the one chosen. */
export function EngineNotice({ error, onRetry }: { error?: EngineError; onRetry: () => void }): ReactNode {
  const t = useMessages();
  const fallback = useEngineStatus((status) => status.fallback);
  // Its retry is for the model too.
  const isScriptLost = useScriptLost();
  const aboutText = error?.code === 'unknown-script' || error?.code === 'too-long';
  return (
    <>
      <DownloadProgress />
      <ConnectionNotice />
      {error && !isScriptLost && (
        <Notice
          tone={aboutText ? 'info' : 'error'}
          actions={!aboutText && <Button onPress={onRetry}>{t('recovery.retry')}</Button>}
        >
          {t(`recovery.${error.code}`)} {error.detail && <bdi className="muted">({error.detail})</bdi>}
        </Notice>
      )}
      {fallback && (
        <Notice onDismiss={() => useEngineStatus.setState({ fallback: undefined })}>
          {t(`recovery.fallback.${fallback.fault}`, { name: BACKEND_NAMES[fallback.backend] })}
        </Notice>
      )}
    </>
  );
}
