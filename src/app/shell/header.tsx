import type { ReactNode } from 'react';
import { ExportMenu } from '../export/index.ts';
import { OpenButton } from '../files/index.ts';
import { useMessages } from '../ui/translate.ts';
import { DocumentsBar } from '../document-list/index.ts';
import { Button } from '../ui/button.tsx';
import { showPanel } from '../session/panels.ts';

export function Header(): ReactNode {
  const t = useMessages();
  return (
    <header className="header">
      <h1 className="hidden-on-phone" lang="en" dir="ltr">
        Caesura
      </h1>
      <DocumentsBar />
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
