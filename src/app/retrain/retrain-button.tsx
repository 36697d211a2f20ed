import { Suspense, useState, type ReactNode } from 'react';
import { useMessages } from '../ui/translate.ts';
import { Button } from '../ui/button.tsx';
import { lazyPart } from '../ui/lazy.ts';

const RetrainDialog = lazyPart(() => import('./retrain-dialog.tsx'));

/** Opens the dialog in which the paper's Urdu network is trained on a person's own corpus. */
export function RetrainButton(): ReactNode {
  const t = useMessages();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onPress={() => setOpen(true)}>{t('retrain.open')}</Button>
      <Suspense>{isOpen && <RetrainDialog onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
