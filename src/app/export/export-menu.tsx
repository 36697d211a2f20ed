import './export.css';
import { type ReactNode } from 'react';
import { showsEdition } from '../../desk/state.ts';
import { useDesk } from '../session/store.ts';
import { useMessages } from '../ui/translate.ts';
import { Button } from '../ui/button.tsx';
import { lazyPart } from '../ui/lazy.ts';
import { PopoverButton } from '../ui/popover.tsx';
import { copyDocument } from './actions.ts';

const ExportPanel = lazyPart(() => import('./export-panel.tsx'));

export function ExportMenu(): ReactNode {
  const t = useMessages();
  const isEmpty = useDesk(({ status }) => status === 'empty');
  return (
    <>
      <Button
        variant="quiet"
        icon="copy"
        iconOnly="on-phone"
        isDisabled={isEmpty}
        onPress={() => void copyDocument(showsEdition(useDesk.getState().view) ? 'edition-text' : 'text')}
      >
        {t('export.copy')}
      </Button>
      <PopoverButton label={t('export.download')} icon="download" iconOnly="on-phone" isDisabled={isEmpty}>
        {(close) => <ExportPanel onDone={close} />}
      </PopoverButton>
    </>
  );
}
