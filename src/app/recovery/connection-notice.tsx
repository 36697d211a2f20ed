import type { ReactNode } from 'react';
import { create } from 'zustand';
import { useMessages } from '../ui/translate.ts';
import { documentStore } from '../session/documents.ts';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { notify } from '../ui/toasts.tsx';

/** Whether one of the app's own scripts has failed to arrive. */
export const useScriptLost = create<boolean>(() => false);

export function watchScripts(): void {
  addEventListener('vite:preloadError', () => useScriptLost.setState(true, true));
}

export function ConnectionNotice(): ReactNode {
  const t = useMessages();
  if (!useScriptLost()) return null;

  /** A page remembers a script that failed, so it must reload: but not onto the browser's error page. */
  async function retry(): Promise<void> {
    const answer = await fetch(document.baseURI, { method: 'HEAD', cache: 'no-store' }).catch(
      () => undefined,
    );
    if (!answer?.ok) return notify({ text: t('recovery.stillLost') });
    await documentStore.flush();
    location.reload();
  }

  return (
    <Notice tone="error" actions={<Button onPress={() => void retry()}>{t('recovery.retry')}</Button>}>
      {t('recovery.scriptLost')}
    </Notice>
  );
}
