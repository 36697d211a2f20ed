import { useEffect, useState, type ReactNode } from 'react';
import { useMessages } from '../ui/translate.ts';
import { Button } from '../ui/button.tsx';
import { Select } from '../ui/fields.tsx';
import { downloadBatch, type BatchDocument } from './batch.ts';
import { type Download, EDITIONS, OTHER_DOWNLOADS } from './downloads.ts';

interface BatchDownloadProps {
  label: string;
  documents: readonly BatchDocument[];
  /** Given when only some were chosen. */
  count?: number;
  unattended?: boolean;
  areAllTei?: boolean;
}

/** Downloads several documents together. Closing the dialog around it cancels that. */
export function BatchDownload({
  label,
  documents,
  count,
  unattended,
  areAllTei,
}: BatchDownloadProps): ReactNode {
  const t = useMessages();
  const [chosen, setChosen] = useState<Download | 'same'>('same');
  const [progress, setProgress] = useState(0);
  const [running, setRunning] = useState<AbortController>();
  /** It is there once a document has needed the closer reading. */
  const [hurry, setHurry] = useState<AbortController>();
  useEffect(() => () => running?.abort(), [running]);

  async function start(): Promise<void> {
    const [controller, hurrying] = [new AbortController(), new AbortController()];
    setProgress(0);
    setRunning(controller);
    const output = chosen === 'same' ? undefined : chosen;
    await downloadBatch(documents, {
      output,
      unattended,
      signal: controller.signal,
      hurry: hurrying.signal,
      onProgress: setProgress,
      onDraft: () => setHurry(hurrying.signal.aborted ? undefined : hurrying),
    });
    setHurry(undefined);
    setRunning(undefined);
  }

  const outputs = [...OTHER_DOWNLOADS, ...EDITIONS].filter((output) => output !== 'tei' || areAllTei);
  const action = count ? t('export.downloadSome', { count }) : t('export.downloadAll');
  return (
    <div className="row batch-download">
      <Select<Download | 'same'>
        label={label}
        value={chosen}
        onChange={setChosen}
        options={(['same', ...outputs] as const).map((value) => ({ value, label: t(`export.as.${value}`) }))}
      />
      <Button icon="download" isPending={running !== undefined} onPress={() => void start()}>
        {action}
      </Button>
      {running && <progress aria-label={action} value={progress} />}
      {hurry && (
        <Button
          variant="quiet"
          onPress={() => {
            hurry.abort();
            setHurry(undefined);
          }}
        >
          {t('export.hurry')}
        </Button>
      )}
    </div>
  );
}
