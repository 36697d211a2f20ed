import { Suspense, type ReactNode } from 'react';
import { create } from 'zustand';
import { languageOf, useDesk } from '../session/store.ts';
import { Button } from '../ui/button.tsx';
import { lazyPart } from '../ui/lazy.ts';
import { useMessages } from '../ui/translate.ts';

const ReferencesDialog = lazyPart(() => import('./references-dialog.tsx'));

const useIsOpen = create<boolean>(() => false);
const setOpen = (isOpen: boolean): void => useIsOpen.setState(isOpen, true);

/** The one control for another edition, the glossary and learning. */
export function ReferencesButton(): ReactNode {
  const t = useMessages();
  const isOpen = useIsOpen();
  if (useDesk(languageOf) !== 'lzh') return null;
  return (
    <>
      <Button variant="quiet" icon="book" iconOnly="on-phone" onPress={() => setOpen(true)}>
        {t('references.title')}
      </Button>
      <Suspense>{isOpen && <ReferencesDialog onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}

/** A few words on what the model has learnt, or nothing if it has learnt nothing. */
export function useLearningNews(): string | undefined {
  const t = useMessages();
  const { progress, hasFailed } = useDesk((desk) => desk.learning);
  const learnt = useDesk(({ shared }) => shared.learnt);
  if (progress !== undefined) return t('learning.working', { share: progress });
  if (hasFailed) return t('learning.failed');
  if (learnt?.fitted) return t('learning.fitted', { count: learnt.fitted.characters });
  return learnt?.phrases.length || learnt?.terms ? t('learning.habits') : undefined;
}

export function LearningStatus(): ReactNode {
  const news = useLearningNews();
  const language = useDesk(languageOf);
  if (!news || language !== 'lzh') return null;
  return (
    <Button variant="quiet" onPress={() => setOpen(true)}>
      {news}
    </Button>
  );
}
