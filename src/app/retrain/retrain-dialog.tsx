import './retrain.css';
import { useState, type ReactNode } from 'react';
import { FileTrigger } from 'react-aria-components';
import { create } from 'zustand';
import { tune } from '../../desk/commands/settings.ts';
import { FEWEST_MARKS } from '../../urdu/paper/training.ts';
import { act } from '../session/store.ts';
import { useMessages } from '../ui/translate.ts';
import { keepModelFiles, useKeptModelFiles } from '../session/documents.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Notice } from '../ui/notice.tsx';
import { retrain, type Outcome } from './retrain.ts';
import { Score } from './score.tsx';

/** The file being trained on, how far that is, and at last what came of it. */
interface Attempt {
  readonly name: string;
  readonly progress: number;
  readonly outcome?: Outcome;
}

/** It outlasts the dialog, so that closing that throws no training away. */
const useAttempt = create<Attempt | undefined>(() => undefined);
const setAttempt = (attempt: Attempt | undefined): void => useAttempt.setState(attempt, true);
let running: AbortController | undefined;

async function train(file: File): Promise<void> {
  const { name } = file;
  running = new AbortController();
  setAttempt({ name, progress: 0 });
  const outcome = await retrain(file, (progress) => setAttempt({ name, progress }), running.signal);
  setAttempt(outcome && { name, progress: 1, outcome });
}

export default function RetrainDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useMessages();
  const kept = useKeptModelFiles('ur')?.paper;
  const attempt = useAttempt();
  const [isUnsaved, setUnsaved] = useState(false);

  function adopt(paper: Uint8Array | undefined): void {
    setAttempt(undefined);
    setUnsaved(false);
    keepModelFiles('ur', paper && { paper }).catch(() => setUnsaved(true));
    act((desk) => tune(desk, 'ur', { classifier: paper ? 'paper' : 'default', threshold: undefined }));
  }

  const outcome = attempt?.outcome;
  const trained = outcome && 'paper' in outcome ? outcome.paper : undefined;
  const actions =
    attempt && !outcome ? (
      <Button onPress={() => running?.abort()}>{t('retrain.cancel')}</Button>
    ) : (
      <>
        {kept && <Button onPress={() => adopt(undefined)}>{t('retrain.goBack')}</Button>}
        <FileTrigger onSelect={(files) => files?.[0] && void train(files[0])}>
          <Button icon="open" variant={trained ? 'plain' : 'primary'}>
            {t('retrain.choose')}
          </Button>
        </FileTrigger>
        {trained && (
          <Button variant="primary" onPress={() => adopt(trained)}>
            {t('retrain.use')}
          </Button>
        )}
      </>
    );

  return (
    <Dialog title={t('retrain.title')} onClose={onClose} actions={actions}>
      <div className="stack retrain">
        <p>{t('retrain.about', { fewest: FEWEST_MARKS })}</p>
        {attempt && !outcome && (
          <label className="stack">
            {t('retrain.training', { name: attempt.name })}
            <progress value={attempt.progress} />
          </label>
        )}
        {attempt && outcome && 'fault' in outcome && (
          <Notice tone="error">
            {t(`retrain.fault.${outcome.fault}`, { name: attempt.name, fewest: FEWEST_MARKS })}
          </Notice>
        )}
        {attempt && trained && (
          <Score heading={t('retrain.trained', { name: attempt.name })} paper={trained} />
        )}
        {kept && <Score heading={t('retrain.inUse')} paper={kept} />}
        {isUnsaved && <Notice tone="error">{t('retrain.unsaved')}</Notice>}
      </div>
    </Dialog>
  );
}
