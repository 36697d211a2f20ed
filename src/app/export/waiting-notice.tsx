import { type ReactNode, useEffect, useState } from 'react';
import { useEngineStatus } from '../session/engine.ts';
import { useDesk } from '../session/store.ts';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { useMessages } from '../ui/translate.ts';
import { shareFinished, useWaits, type Wait } from './waiting.ts';

/** A wait that is over sooner than this shows nothing. */
const NOTICEABLE_MS = 400;

function Waiting(): ReactNode {
  const t = useMessages();
  const waits = useWaits();
  const analysis = useDesk((desk) => desk.analysis);
  const download = useEngineStatus((status) => status.download);
  const { hasFailed, isHurried } = useDesk((desk) => desk.hindrances);
  const [isNoticeable, setNoticeable] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setNoticeable(true), NOTICEABLE_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!isNoticeable) return null;

  const end = (how: keyof Wait): void => waits.forEach((_, wait) => wait[how].abort());
  const [{ progress: offDesk }] = waits.values();
  const isCloser = !isHurried && (offDesk !== undefined || Boolean(analysis?.lastStage));
  const onDesk = analysis && (isCloser ? shareFinished(analysis) : analysis.progress);
  const isFetching = isCloser && download?.background;
  const state = !isCloser ? 'marks' : isFetching ? 'fetching' : hasFailed ? 'failed' : 'closer';
  return (
    <Notice
      actions={
        <div className="row">
          {isCloser && <Button onPress={() => end('hurry')}>{t('export.hurry')}</Button>}
          <Button variant="quiet" onPress={() => end('cancel')}>
            {t('shell.cancel')}
          </Button>
        </div>
      }
    >
      <span className="export-waiting">
        {t(`export.waiting.${state}`)}
        {state !== 'failed' && (
          <progress
            aria-label={t(`export.waiting.${state}`)}
            value={isFetching ? download.loaded / download.total : (offDesk ?? onDesk)}
          />
        )}
      </span>
    </Notice>
  );
}

/** Says what a download is waiting for, and offers to do without it. */
export const WaitingNotice = (): ReactNode => useWaits((waits) => waits.size > 0) && <Waiting />;
