import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { betaOf, NOTCHES, notchOf, setNotch, tune } from '../../desk/commands/settings.ts';
import { CONCERNS } from '../../desk/shown/doubts.ts';
import type { Desk } from '../../desk/state.ts';
import type { Transaction } from '../../desk/transaction.ts';
import type { LanguageSettings } from '../../engine/job.ts';
import { prefer, usePreferences } from '../session/preferences.ts';
import { act, configure, useDesk } from '../session/store.ts';
import { Explained } from '../ui/explained.tsx';
import { useMessages } from '../ui/translate.ts';
import { RetrainButton } from '../retrain/index.ts';
import { Button } from '../ui/button.tsx';
import { Checkbox, Select, Slider } from '../ui/fields.tsx';
import { HouseStyleSettings } from './house-style.tsx';
import { usePercent } from './meter.tsx';

const SHARE = { min: 0.05, max: 0.95, step: 0.05 };

/** One drag of a slider is one step of undo. */
function slide(change: (desk: Desk) => Transaction | undefined): void {
  act((desk) => ({ ...change(desk), gesture: { kind: 'sliding', time: performance.now() } }));
}

function ReviewSettings(): ReactNode {
  const t = useMessages();
  const percent = usePercent();
  const { order, doubtBelow } = usePreferences();
  return (
    <>
      <Select
        label={t('inspector.order')}
        value={order}
        onChange={(chosen) => prefer({ order: chosen })}
        options={(['reading', 'least-sure'] as const).map((value) => ({
          value,
          label: t(`inspector.order.${value}`),
        }))}
      />
      <Slider
        label={t('inspector.doubtBelow')}
        {...SHARE}
        min={0.3}
        value={doubtBelow}
        text={percent(doubtBelow)}
        onChange={(value) => prefer({ doubtBelow: value })}
      />
    </>
  );
}

function WhatCounts(): ReactNode {
  const t = useMessages();
  const counts = usePreferences((preferences) => preferences.counts);
  return (
    <fieldset className="what-counts">
      <legend>{t('inspector.counts')}</legend>
      {CONCERNS.map((concern) => (
        <Checkbox
          key={concern}
          label={t(`inspector.counts.${concern}`)}
          value={counts.includes(concern)}
          onChange={(isOn) =>
            prefer({ counts: CONCERNS.filter((each) => (each === concern ? isOn : counts.includes(each))) })
          }
        />
      ))}
    </fieldset>
  );
}

function Advanced({ reset, children }: { reset: LanguageSettings; children: ReactNode }): ReactNode {
  const t = useMessages();
  const settings = useDesk((desk) => desk.content.settings);
  return (
    <details>
      <summary>{t('inspector.advanced')}</summary>
      <div className="stack">
        {children}
        <Button
          onPress={() =>
            configure({
              settings: { ...settings, ...reset },
            })
          }
        >
          {t('inspector.reset')}
        </Button>
      </div>
    </details>
  );
}

export function ChineseSettings(): ReactNode {
  const t = useMessages();
  const intl = useIntl();
  const own = useDesk((desk) => desk.content.settings.lzh);
  const tuned = useDesk((desk) => desk.defaults.lzh);
  const alpha = own?.alpha ?? tuned?.alpha ?? 0;
  const [beta, notch] = [useDesk(betaOf), useDesk(notchOf)];
  const figure = (value: number): string => intl.formatNumber(value, { maximumFractionDigits: 2 });
  return (
    <section className="settings">
      <Slider
        label={t('inspector.breakRate')}
        min={-NOTCHES}
        max={NOTCHES}
        step={1}
        value={notch}
        text={`β ${figure(beta)}`}
        onChange={(value) => slide((desk) => setNotch(desk, value))}
      />
      <Explained terms="β">{t('inspector.beta.explained')}</Explained>
      <Checkbox
        label={t('inspector.proofread')}
        value={own?.proofread ?? false}
        onChange={(proofread) => act((desk) => tune(desk, 'lzh', { proofread }))}
      />
      <Checkbox
        label={t('inspector.modernise')}
        value={own?.modernise ?? false}
        onChange={(modernise) => act((desk) => tune(desk, 'lzh', { modernise }))}
      />
      <WhatCounts />
      <ReviewSettings />
      <Advanced reset={{ lzh: { proofread: own?.proofread, modernise: own?.modernise } }}>
        <Slider
          label={t('inspector.alpha')}
          min={0}
          max={3}
          step={0.05}
          value={alpha}
          text={figure(alpha)}
          onChange={(value) => slide((desk) => tune(desk, 'lzh', { alpha: value }))}
        />
        <Explained terms="α">{t('inspector.alpha.explained')}</Explained>
        <Slider
          label={t('inspector.beamWidth')}
          min={1}
          max={32}
          step={1}
          value={own?.beamWidth ?? tuned?.beamWidth ?? 6}
          onChange={(beamWidth) => slide((desk) => tune(desk, 'lzh', { beamWidth }))}
        />
      </Advanced>
    </section>
  );
}

export function UrduSettings(): ReactNode {
  const t = useMessages();
  const percent = usePercent();
  const own = useDesk((desk) => desk.content.settings.ur);
  const tuned = useDesk((desk) => desk.defaults.ur);
  const slider = (name: 'threshold' | 'findingThreshold'): ReactNode => {
    const value = own?.[name] ?? tuned?.[name] ?? 0.5;
    // Back at the model's own figure, the setting follows the model again.
    const isTuned = (chosen: number): boolean =>
      !(name === 'threshold' && own?.classifier === 'paper') &&
      percent(chosen) === percent(tuned?.[name] ?? 0);
    const isPapers = name === 'threshold' && own?.classifier === 'paper' && own.threshold === undefined;
    return (
      <Slider
        label={t(`inspector.${name}`)}
        {...SHARE}
        step={0.01}
        value={value}
        text={isPapers ? t('inspector.ownThreshold') : percent(value)}
        onChange={(chosen) =>
          slide((desk) => tune(desk, 'ur', { [name]: isTuned(chosen) ? undefined : chosen }))
        }
      />
    );
  };
  return (
    <section className="settings">
      {slider('findingThreshold')}
      <Checkbox
        label={t('inspector.listCommas')}
        value={own?.listCommas ?? false}
        onChange={(listCommas) => act((desk) => tune(desk, 'ur', { listCommas }))}
      />
      <ReviewSettings />
      <HouseStyleSettings />
      <Advanced reset={{ ur: { listCommas: own?.listCommas } }}>
        <Select
          label={t('inspector.classifier')}
          value={own?.classifier ?? 'default'}
          onChange={(classifier) => act((desk) => tune(desk, 'ur', { classifier }))}
          options={(['default', 'paper'] as const).map((value) => ({
            value,
            label: t(`inspector.classifier.${value}`),
          }))}
        />
        {slider('threshold')}
        <RetrainButton />
      </Advanced>
    </section>
  );
}
