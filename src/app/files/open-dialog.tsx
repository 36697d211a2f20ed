import type { ReactNode } from 'react';
import { openAsBook } from '../document-list/gather.ts';
import { BatchDownload } from '../export/batch-download.tsx';
import { attempt } from '../session/attempt.ts';
import { useMessages } from '../ui/translate.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { ChoiceRow } from './choice-row.tsx';
import { closeDialog, contentOf, openAsDocuments } from './choices.ts';
import { useChoices } from './store.ts';

export default function OpenDialog(): ReactNode {
  const t = useMessages();
  const choices = useChoices();
  const files = choices.flatMap(({ opened }) => opened ?? []);
  const open = (): void => {
    closeDialog();
    openAsDocuments(files);
  };
  const folder = choices.at(0)?.file.webkitRelativePath.split('/').at(-2);
  const mayBeBook = files.length > 1 && choices.some(({ preview }) => preview?.language === 'lzh');
  const isBook = mayBeBook && folder !== undefined;
  const openBook = (): void => {
    closeDialog();
    const all = files.map((opened) => ({ opened, content: contentOf(opened) }));
    void attempt(() => openAsBook(all, folder));
  };
  return (
    <Dialog
      wide
      title={t('files.title', { count: choices.length })}
      onClose={closeDialog}
      actions={
        <>
          {files.length > 1 && (
            <BatchDownload
              label={t('files.batch')}
              unattended
              areAllTei={files.every(({ format }) => format === 'tei')}
              documents={files.map((opened) => ({
                name: opened.file.name,
                read: async () => contentOf(opened),
              }))}
            />
          )}
          {mayBeBook && (
            <Button icon="book" variant={isBook ? 'primary' : 'plain'} autoFocus={isBook} onPress={openBook}>
              {t('book.open')}
            </Button>
          )}
          <Button
            variant={isBook ? 'plain' : 'primary'}
            autoFocus={!isBook}
            isDisabled={files.length === 0}
            onPress={open}
          >
            {t('files.confirm', { count: files.length })}
          </Button>
        </>
      }
    >
      {choices.map((choice, index) => (
        <ChoiceRow key={index} choice={choice} />
      ))}
    </Dialog>
  );
}
