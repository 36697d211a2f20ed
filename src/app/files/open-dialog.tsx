import { useEffect, useState, type ReactNode } from 'react';
import { OUTPUTS, type OpenedFile, type Output } from '../../formats/index.ts';
import { downloadBatch } from '../export/batch.ts';
import exportMessages from '../export/messages/en.ts';
import { useMessages } from '../i18n/messages.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Select } from '../ui/fields.tsx';
import { ChoiceRow } from './choice-row.tsx';
import { closeDialog, openAsDocuments } from './choices.ts';
import english from './messages/en.ts';
import { useChoices } from './store.ts';

/** Marks several files and downloads them together, unreviewed. Closing the dialog cancels it. */
function BatchDownload({ files }: { files: readonly OpenedFile[] }): ReactNode {
  const t = useMessages({ ...english, ...exportMessages });
  const [output, setOutput] = useState<Output | 'same'>('same');
  const [progress, setProgress] = useState(0);
  const [running, setRunning] = useState<AbortController>();
  useEffect(() => () => running?.abort(), [running]);

  async function start(): Promise<void> {
    const controller = new AbortController();
    setProgress(0);
    setRunning(controller);
    await downloadBatch(files, output === 'same' ? undefined : output, controller.signal, setProgress);
    setRunning(undefined);
  }

  const outputs = OUTPUTS.filter((each) => each !== 'tei' || files.every(({ format }) => format === 'tei'));
  return (
    <div className="file-choice-options">
      <Select<Output | 'same'>
        label={t('files.batch')}
        value={output}
        onChange={setOutput}
        options={(['same', ...outputs] as const).map((value) => ({ value, label: t(`export.as.${value}`) }))}
      />
      <Button icon="download" isDisabled={running !== undefined} onPress={() => void start()}>
        {t('files.downloadAll')}
      </Button>
      {running && <progress aria-label={t('files.downloadAll')} value={progress} />}
    </div>
  );
}

export default function OpenDialog(): ReactNode {
  const t = useMessages(english);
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
          {files.length > 1 && <BatchDownload files={files} />}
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
