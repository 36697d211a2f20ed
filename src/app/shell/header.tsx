import type { ReactNode } from 'react';
import { ExportMenu } from '../export/index.ts';
import { OpenButton } from '../files/index.ts';
import { useMessages } from '../i18n/messages.ts';
import { LibraryBar } from '../library/index.ts';
import { Button } from '../ui/button.tsx';
import english from './messages/en.ts';
import { showPanel } from '../desk/panels.ts';

export function Header(): ReactNode {
  const t = useMessages(english);
  return (
    <header className="header">
      <h1 className="hidden-on-phone" lang="en" dir="ltr">
        Caesura
      </h1>
      <LibraryBar />
      <OpenButton />
      <ExportMenu />
      <Button
        variant="quiet"
        icon="keyboard"
        iconOnly
        shortcut="F1"
        className="wide-only"
        onPress={() => showPanel('shortcuts')}
      >
        {t('shell.shortcuts')}
      </Button>
    </header>
  );
}
