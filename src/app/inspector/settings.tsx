import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import type { Language } from '../../text/language.ts';
import { prefer, usePreferences } from '../desk/preferences.ts';
import { configure, tune, useDesk } from '../desk/store.ts';
import { useMessages } from '../i18n/messages.ts';
import { useEngineStatus } from '../recovery/engine.ts';
import { RetrainButton } from '../retrain/index.ts';
import { NOTCHES, notchOf, setNotch } from '../review/break-rate.ts';
import { Button } from '../ui/button.tsx';
import { Checkbox, Select, Slider } from '../ui/fields.tsx';
import english from './messages/en.ts';
import { usePercent } from './meter.tsx';

const SHARE = { min: 0.05, max: 0.95, step: 0.05 };

function ReviewSettings(): ReactNode {
  const t = useMessages(english);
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

function Advanced({ language, children }: { language: Language; children: ReactNode }): ReactNode {
  const t = useMessages(english);
  const settings = useDesk((desk) => desk.content.settings);
  const { proofread, modernise } = settings.lzh ?? {};
  return (
    <details>
      <summary>{t('inspector.advanced')}</summary>
      <div className="stack">
        {children}
        <Button
          onPress={() =>
            configure({
              settings: { ...settings, [language]: language === 'lzh' ? { proofread, modernise } : {} },
            })
          }
        >
          {t('inspector.reset')}
        </Button>
      </div>
    </details>
  );
}

function ChineseSettings(): ReactNode {
  const t = useMessages(english);
  const intl = useIntl();
  const own = useDesk((desk) => desk.content.settings.lzh);
  const tuned = useEngineStatus((status) => status.defaults.lzh);
  const alpha = own?.alpha ?? tuned?.alpha ?? 0;
  const beta = own?.beta ?? tuned?.beta ?? 0;
  const figure = (value: number): string => intl.formatNumber(value, { maximumFractionDigits: 2 });
  return (
    <>
      <Slider
        label={t('inspector.breakRate')}
        min={-NOTCHES}
        max={NOTCHES}
        step={1}
        value={notchOf(beta)}
        text={`β ${figure(beta)}`}
        onChange={setNotch}
      />
      <Checkbox
        label={t('inspector.proofread')}
        value={own?.proofread ?? false}
        onChange={(proofread) => tune('lzh', { proofread })}
      />
      <Checkbox
        label={t('inspector.modernise')}
        value={own?.modernise ?? false}
        onChange={(modernise) => tune('lzh', { modernise })}
      />
      <ReviewSettings />
      <Advanced language="lzh">
        <Slider
          label={t('inspector.alpha')}
          min={0}
          max={3}
          step={0.05}
          value={alpha}
          text={figure(alpha)}
          onChange={(value) => tune('lzh', { alpha: value })}
        />
        <Slider
          label={t('inspector.beamWidth')}
          min={1}
          max={32}
          step={1}
          value={own?.beamWidth ?? tuned?.beamWidth ?? 6}
          onChange={(beamWidth) => tune('lzh', { beamWidth })}
        />
      </Advanced>
    </>
  );
}

function UrduSettings(): ReactNode {
  const t = useMessages(english);
  const percent = usePercent();
  const own = useDesk((desk) => desk.content.settings.ur);
  const tuned = useEngineStatus((status) => status.defaults.ur);
  const slider = (name: 'threshold' | 'findingThreshold'): ReactNode => {
    const value = own?.[name] ?? tuned?.[name] ?? 0.5;
    const isPapers = name === 'threshold' && own?.classifier === 'paper' && own.threshold === undefined;
    return (
      <Slider
        label={t(`inspector.${name}`)}
        {...SHARE}
        value={value}
        text={isPapers ? t('inspector.ownThreshold') : percent(value)}
        onChange={(chosen) => tune('ur', { [name]: chosen })}
      />
    );
  };
  return (
    <>
      {slider('findingThreshold')}
      <ReviewSettings />
      <Advanced language="ur">
        <Select
          label={t('inspector.classifier')}
          value={own?.classifier ?? 'default'}
          onChange={(classifier) => tune('ur', { classifier })}
          options={(['default', 'paper'] as const).map((value) => ({
            value,
            label: t(`inspector.classifier.${value}`),
          }))}
        />
        {slider('threshold')}
        <RetrainButton />
      </Advanced>
    </>
  );
}

export function Settings({ language }: { language: Language }): ReactNode {
  return <section className="settings">{language === 'ur' ? <UrduSettings /> : <ChineseSettings />}</section>;
}
