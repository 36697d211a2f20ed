import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { RULES } from '../../desk/rules/index.ts';
import { prefer, usePreferences } from '../session/preferences.ts';
import { configure, languageOf, useDesk } from '../session/store.ts';
import { LOCALE_NAMES, LOCALES } from '../ui/locale.ts';
import { useMessages } from '../ui/translate.ts';
import { Button } from '../ui/button.tsx';
import { Checkbox, Segmented, Select, Slider } from '../ui/fields.tsx';
import { printWhenFinished } from '../export/print.ts';
import { showPanel } from '../session/panels.ts';

function MarkStyle(): ReactNode {
  const t = useMessages();
  const style = useDesk((desk) => desk.content.style);
  const disabled = style.marks === 'judou';
  return (
    <>
      <Segmented
        label={t('shell.marks')}
        value={style.marks}
        onChange={(marks) => configure({ style: { ...style, marks } })}
        options={(['modern', 'judou'] as const).map((value) => ({ value, label: t(`shell.marks.${value}`) }))}
      />
      <Segmented
        label={t('shell.quotes')}
        value={style.quotes}
        onChange={(quotes) => configure({ style: { ...style, quotes } })}
        options={[
          { value: 'corner', label: '「 」', disabled },
          { value: 'curly', label: '“ ”', disabled },
        ]}
      />
    </>
  );
}

export default function DisplaySettings({ close }: { close: () => void }): ReactNode {
  const t = useMessages();
  const intl = useIntl();
  const { heatMap, textScale, theme, locale } = usePreferences();
  const language = useDesk(languageOf);
  const printText = (): void => {
    close();
    setTimeout(() => void printWhenFinished());
  };
  return (
    <>
      {language && RULES[language].addsMarks && <MarkStyle />}
      <Checkbox label={t('shell.heatMap')} value={heatMap} onChange={(value) => prefer({ heatMap: value })} />
      <Slider
        label={t('shell.textSize')}
        min={0.7}
        max={1.8}
        step={0.1}
        value={textScale}
        text={intl.formatNumber(textScale, { style: 'percent' })}
        onChange={(value) => prefer({ textScale: value })}
      />
      <Segmented
        label={t('shell.theme')}
        value={theme}
        onChange={(value) => prefer({ theme: value })}
        options={(['system', 'light', 'dark'] as const).map((value) => ({
          value,
          label: t(`shell.theme.${value}`),
        }))}
      />
      <Select
        label={t('shell.locale')}
        value={locale ?? 'browser'}
        onChange={(value) => prefer({ locale: value === 'browser' ? undefined : value })}
        options={[
          { value: 'browser' as const, label: t('shell.locale.browser') },
          ...LOCALES.map((value) => ({ value, label: LOCALE_NAMES[value] })),
        ]}
      />
      <Button icon="print" isDisabled={!language} onPress={printText}>
        {t('shell.print')}
      </Button>
      <Button
        icon="keyboard"
        onPress={() => {
          close();
          showPanel('shortcuts');
        }}
      >
        {t('shell.keysAndSigns')}
      </Button>
    </>
  );
}
