import type { ReactNode } from 'react';
import { I18nProvider } from 'react-aria-components';
import { RawIntlProvider } from 'react-intl';
import { useCurrentIntl } from '../ui/translate.ts';
import { CrashBoundary } from '../recovery/index.ts';
import { App } from './app.tsx';

export function Root(): ReactNode {
  const intl = useCurrentIntl();
  return (
    <RawIntlProvider value={intl}>
      <I18nProvider locale={intl.locale}>
        <CrashBoundary>
          <App />
        </CrashBoundary>
      </I18nProvider>
    </RawIntlProvider>
  );
}
