import type { ReactNode } from 'react';
import { lazyPart } from '../ui/lazy.ts';
import { PopoverButton } from '../ui/popover.tsx';
import { useMessages } from '../ui/translate.ts';

const DisplaySettings = lazyPart(() => import('./display-settings.tsx'));

/** It is in the toolbar, or in the footer where the toolbar has no room for it. */
export function DisplayButton(): ReactNode {
  const t = useMessages();
  return (
    <PopoverButton label={t('shell.display')} icon="settings" iconOnly="on-phone">
      {(close) => <DisplaySettings close={close} />}
    </PopoverButton>
  );
}
