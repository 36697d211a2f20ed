import './export.css';
import { type ReactNode } from 'react';
import { useDesk } from '../desk/store.ts';
import { useMessages } from '../i18n/messages.ts';
import { Button } from '../ui/button.tsx';
import { lazyPart } from '../ui/lazy.ts';
import { PopoverButton } from '../ui/popover.tsx';
import { copyDocument } from './actions.ts';
import english from './messages/en.ts';

const ExportPanel = lazyPart(() => import('./export-panel.tsx'));

export function ExportMenu(): ReactNode {
  const t = useMessages(english);
  const isEmpty = useDesk(({ status }) => status === 'empty');
  return (
    <>
      <Button
        variant="quiet"
        icon="copy"
        iconOnly="on-phone"
        isDisabled={isEmpty}
        onPress={() => void copyDocument('text')}
      >
        {t('export.copy')}
      </Button>
      <PopoverButton label={t('export.download')} icon="download" iconOnly="on-phone" isDisabled={isEmpty}>
        {(close) => <ExportPanel onDone={close} />}
      </PopoverButton>
    </>
  );
}
