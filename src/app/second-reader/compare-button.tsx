import type { ReactNode } from 'react';
import { FileTrigger } from 'react-aria-components';
import { isBlank } from '../../desk/state.ts';
import { useDesk } from '../session/store.ts';
import { Button } from '../ui/button.tsx';
import { useMessages } from '../ui/translate.ts';

/** Compares the open document with any punctuated copy of it. */
export function CompareButton({ onChosen }: { onChosen: () => void }): ReactNode {
  const t = useMessages();
  if (useDesk(isBlank)) return null;
  function choose(files: FileList | null): void {
    const file = files?.[0];
    if (!file) return;
    onChosen();
    // A script that fails to load is reported by `ConnectionNotice`.
    import('./open-copy.ts').then(({ openCopy }) => openCopy(file)).catch(() => undefined);
  }
  return (
    <FileTrigger onSelect={choose}>
      <Button icon="open">{t('reader.compare')}</Button>
    </FileTrigger>
  );
}
