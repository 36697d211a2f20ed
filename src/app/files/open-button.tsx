import './files.css';
import { Suspense, useLayoutEffect, useState, type ReactNode } from 'react';
import { droppedFiles, textsOfFolder } from '../file-worker/folders.ts';
import { useMessages } from '../ui/translate.ts';
import { Button } from '../ui/button.tsx';
import { lazyPart } from '../ui/lazy.ts';
import { openFiles, useChoices } from './store.ts';

const OpenDialog = lazyPart(() => import('./open-dialog.tsx'));

const INPUT_ID = 'files-to-open';

/** Shows the browser's own dialog for choosing files to open. */
export const chooseFiles = (): void => document.getElementById(INPUT_ID)?.click();

export function chooseFolder(): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', webkitdirectory: true });
  input.onchange = () => void openFiles(textsOfFolder([...(input.files ?? [])]));
  input.click();
}

/** Opens files dropped anywhere on the page. Returns whether some are being dragged over it. */
function useFileDrop(): boolean {
  const [isOver, setIsOver] = useState(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const onFiles = (type: 'dragover' | 'dragleave' | 'drop', handle: (event: DragEvent) => void): void => {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        // Otherwise the browser would leave the page to show the file.
        event.preventDefault();
        handle(event);
      };
      addEventListener(type, listener, { capture: true, signal: listening.signal });
    };
    onFiles('dragover', () => setIsOver(true));
    onFiles('dragleave', ({ relatedTarget }) => setIsOver(relatedTarget !== null));
    onFiles('drop', ({ dataTransfer }) => {
      setIsOver(false);
      if (dataTransfer) void droppedFiles(dataTransfer).then(openFiles);
    });
    return () => listening.abort();
  }, []);
  return isOver;
}

export function OpenButton(): ReactNode {
  const t = useMessages();
  const isAsking = useChoices((choices) => choices.length > 0);
  const isOver = useFileDrop();
  return (
    <>
      <Button variant="quiet" icon="open" iconOnly="on-phone" onPress={chooseFiles}>
        {t('files.open')}
      </Button>
      <input
        id={INPUT_ID}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          void openFiles([...(target.files ?? [])]);
          // So that choosing the same file again counts as a change.
          target.value = '';
        }}
      />
      {isOver && <div className="drop-hint">{t('files.drop')}</div>}
      <Suspense>{isAsking && <OpenDialog />}</Suspense>
    </>
  );
}
