import type { ReactNode } from 'react';
import { useEngineStatus } from '../session/engine.ts';
import { CLOSER_READING_CHOICES, prefer, usePreferences } from '../session/preferences.ts';
import { hasDraftMarks } from '../session/state.ts';
import { languageOf, useDesk } from '../session/store.ts';
import { Select } from '../ui/fields.tsx';
import { PopoverButton } from '../ui/popover.tsx';
import { useMessages } from '../ui/translate.ts';

function Choice(): ReactNode {
  const t = useMessages();
  const choice = usePreferences(({ closerReading }) => closerReading);
  const quick = useEngineStatus((status) => status.quick);
  return (
    <>
      <p>{t('closer.explained')}</p>
      <Select
        label={t('closer.title')}
        value={choice}
        onChange={(closerReading) => prefer({ closerReading })}
        options={CLOSER_READING_CHOICES.map((value) => ({ value, label: t(`closer.choice.${value}`) }))}
      />
      <p className="muted">{t(quick && choice === 'auto' ? 'closer.spared' : 'closer.cost')}</p>
    </>
  );
}

/** A few words on how far the closer reading of the open document has got. */
function useNews(): string {
  const t = useMessages();
  const quick = useEngineStatus((status) => status.quick);
  const fetched = useEngineStatus(({ download }) =>
    download?.background ? Math.floor((100 * download.loaded) / download.total) : undefined,
  );
  const hasFailed = useDesk(({ hindrances }) => hindrances.hasFailed);
  const read = useDesk(({ analysis }) =>
    analysis?.lastStage ? Math.floor(100 * analysis.refined) : undefined,
  );
  if (quick) return t('closer.off');
  if (read === undefined) return t('closer.title');
  if (read === 100) return t('closer.done');
  if (hasFailed) return t('closer.failed');
  return fetched === undefined
    ? t('closer.reading', { share: read / 100 })
    : t('closer.fetching', { share: fetched / 100 });
}

function Menu(): ReactNode {
  const isAwaited = useDesk(({ analysis }) => hasDraftMarks(analysis));
  return (
    <PopoverButton label={useNews()} className={isAwaited ? 'closer-reading awaited' : 'closer-reading'}>
      <Choice />
    </PopoverButton>
  );
}

/** It is on the blank page too, so that the large network can be declined before it is fetched. */
export const CloserReadingMenu = (): ReactNode => useDesk(languageOf) !== 'ur' && <Menu />;
