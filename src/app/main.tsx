import './styles/theme.css';
import './styles/controls.css';
import { createRoot } from 'react-dom/client';
import { RawIntlProvider } from 'react-intl';
import { useCurrentIntl } from './i18n/messages.ts';
import { Toasts } from './ui/toasts.tsx';

createRoot(document.getElementById('root') as HTMLElement).render(
  <RawIntlProvider value={useCurrentIntl.getState()}>
    <Toasts />
  </RawIntlProvider>,
);
