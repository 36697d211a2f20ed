import './recovery.css';
import { Component, useState, type ReactNode } from 'react';
import { useMessages } from '../ui/translate.ts';
import { downloadBackup } from '../document-list/backups.ts';
import { documentStore, rememberInTab } from '../session/documents.ts';
import { Button } from '../ui/button.tsx';
import { download } from '../ui/download.ts';

/** It reads the store alone, and so works whatever state the editor is in. */
function CrashScreen({ error }: { error: unknown }): ReactNode {
  const t = useMessages();
  const [problem, setProblem] = useState(error);

  /** If the work cannot be saved, the browser asks before it leaves. */
  async function reload(withBlankPage: boolean): Promise<void> {
    await documentStore.flush();
    // A document that crashes the page on opening must not lock the person out of the others.
    if (withBlankPage) rememberInTab('');
    location.reload();
  }

  const downloadText = (): void =>
    download(new Blob([documentStore.opened.content.source], { type: 'text/plain' }), 'caesura.txt');

  return (
    <main className="crash stack">
      <h1>{t('recovery.crashed')}</h1>
      <p role="alert">{t('recovery.crashAdvice')}</p>
      <div className="row">
        <Button variant="primary" icon="download" onPress={() => void downloadBackup().catch(setProblem)}>
          {t('recovery.exportAll')}
        </Button>
        <Button onPress={downloadText}>{t('recovery.exportText')}</Button>
        <Button onPress={() => void reload(false)}>{t('recovery.reload')}</Button>
        <Button onPress={() => void reload(true)}>{t('recovery.reloadBlank')}</Button>
      </div>
      <pre className="muted" dir="ltr">
        {String(problem)}
      </pre>
    </main>
  );
}

interface CrashState {
  readonly crash?: { readonly error: unknown };
}

export class CrashBoundary extends Component<{ children: ReactNode }, CrashState> {
  override state: CrashState = {};

  static getDerivedStateFromError(error: unknown): CrashState {
    return { crash: { error } };
  }

  override render(): ReactNode {
    return this.state.crash ? <CrashScreen error={this.state.crash.error} /> : this.props.children;
  }
}
