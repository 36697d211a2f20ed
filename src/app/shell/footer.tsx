import { type ReactNode, useEffect, useState } from 'react';
import { LANGUAGES } from '../../text/language.ts';
import { configure, session, useDesk } from '../session/store.ts';
import { CharactersControl } from '../characters/index.tsx';
import { FormatMenu } from '../files/index.ts';
import { useMessages } from '../ui/translate.ts';
import { LearningStatus } from '../references/index.ts';
import { BackupReminder } from '../document-list/index.ts';
import { OfflineStatus } from '../offline/index.ts';
import { BackendMenu } from '../recovery/index.ts';
import { Button } from '../ui/button.tsx';
import { Select } from '../ui/fields.tsx';
import { useIsNarrow } from '../ui/use-narrow.ts';
import { DisplayButton } from './display-button.tsx';
import { CloserReadingMenu } from './closer-reading-menu.tsx';

/** Work that is over sooner than this shows no progress bar. */
const QUICK_MS = 500;

function LanguageChoice(): ReactNode {
  const t = useMessages();
  const chosen = useDesk((desk) => desk.content.language);
  const detected = useDesk((desk) => (chosen ? undefined : desk.analysis?.language));
  const automatic = detected
    ? t('shell.language.detected', { name: t(`shell.language.${detected}`) })
    : t('shell.language.detect');
  return (
    <Select
      label={t('shell.language')}
      hideLabel
      value={chosen ?? 'detect'}
      onChange={(value) => configure({ language: value === 'detect' ? undefined : value })}
      options={[
        { value: 'detect' as const, label: automatic },
        ...LANGUAGES.map((value) => ({ value, label: t(`shell.language.${value}`) })),
      ]}
    />
  );
}

function Working(): ReactNode {
  const t = useMessages();
  const progress = useDesk(({ analysis }) =>
    analysis && analysis.progress < 1 ? analysis.progress : undefined,
  );
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), QUICK_MS);
    return () => clearTimeout(timer);
  }, []);
  const isTypingPause = useDesk(
    ({ analysis, content }) =>
      analysis?.progress === 1 && Math.abs(analysis.source.length - content.source.length) < 1000,
  );
  if (!isSlow || isTypingPause) return null;
  return (
    <div className="progress">
      <progress aria-label={t('shell.progress')} value={progress} />
      <span className="muted">{t('shell.percent', { share: progress ?? 0 })}</span>
      <Button variant="quiet" onPress={() => session.cancel()}>
        {t('shell.cancel')}
      </Button>
    </div>
  );
}

function Status(): ReactNode {
  const t = useMessages();
  const status = useDesk((desk) => desk.status);
  if (status === 'working') return <Working />;
  if (status !== 'cancelled') return null;
  return (
    <div className="progress" role="status">
      {t('shell.cancelled')}
      <Button variant="quiet" onPress={() => session.resume()}>
        {t('shell.resume')}
      </Button>
    </div>
  );
}

export function Footer(): ReactNode {
  const t = useMessages();
  const isNarrow = useIsNarrow();
  const [isFolded, setFolded] = useState(true);
  return (
    <footer className={isFolded ? 'footer folded' : 'footer'}>
      <LanguageChoice />
      <FormatMenu />
      <CharactersControl />
      <Status />
      <CloserReadingMenu />
      <span className="spacer" />
      <LearningStatus />
      <BackupReminder />
      <OfflineStatus />
      <BackendMenu />
      {isNarrow && (
        <div className="footer-end">
          <DisplayButton />
          <Button
            variant="quiet"
            icon={isFolded ? 'up' : 'down'}
            iconOnly
            aria-expanded={!isFolded}
            onPress={() => setFolded(!isFolded)}
          >
            {t('shell.more')}
          </Button>
        </div>
      )}
    </footer>
  );
}
