import type { ReactNode } from 'react';
import { BatchDownload } from '../export/batch-download.tsx';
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
          <Button variant="primary" autoFocus isDisabled={files.length === 0} onPress={open}>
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
