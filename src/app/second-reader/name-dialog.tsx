import { type FormEvent, type ReactNode, useId, useState } from 'react';
import type { ReaderFile } from '../../documents/reader-file.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { useMessages } from '../ui/translate.ts';
import { keepCopy } from './receive.ts';
import { useSecondReader } from './store.ts';

const close = (): void => useSecondReader.setState({ arrived: undefined });

/** Asks a second reader for the name under which their changes will go back. */
export function NameDialog({ file }: { file: ReaderFile }): ReactNode {
  const t = useMessages();
  const id = useId();
  const [name, setName] = useState(file.reader?.name ?? '');
  function submit(event: FormEvent): void {
    event.preventDefault();
    if (!name.trim() || !useSecondReader.getState().arrived) return;
    close();
    void keepCopy(file, name.trim());
  }
  const start = (
    <Button type="submit" form={id} variant="primary" isDisabled={!name.trim()}>
      {t('reader.start')}
    </Button>
  );
  return (
    <Dialog title={file.book?.title || file.juan[0].title} onClose={close} actions={start}>
      <form id={id} className="stack" onSubmit={submit}>
        <p>{t('reader.asked')}</p>
        <label className="field">
          {t('reader.name')}
          <input
            type="text"
            dir="auto"
            autoFocus
            maxLength={60}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
        </label>
      </form>
    </Dialog>
  );
}
