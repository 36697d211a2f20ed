import './references.css';
import type { ReactNode } from 'react';
import { endOf, FEWEST_CHARACTERS } from '../../chinese/learning/limits.ts';
import { configure, useDesk } from '../session/store.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { useMessages } from '../ui/translate.ts';
import { WitnessSection } from './witness-section.tsx';
import { GlossarySection } from './glossary-section.tsx';
import { useLearningNews } from './references-button.tsx';
import { Supplied, TextPicker } from './text-picker.tsx';

function LearningSection(): ReactNode {
  const t = useMessages();
  const lesson = useDesk(({ content }) => content.lesson);
  const isOff = useDesk(({ content }) => content.withoutLearning);
  const isFitted = useDesk(({ shared }) => shared.learnt?.fitted !== undefined);
  const news = useLearningNews();
  return (
    <section className="stack" aria-label={t('learning.title')}>
      <h3>{t('learning.title')}</h3>
      {!isFitted && !isOff && <p className="muted">{t('learning.about', { fewest: FEWEST_CHARACTERS })}</p>}
      {(news || isOff) && (
        <div className="field">
          <p>{isOff ? t('learning.off') : news}</p>
          <Button onPress={() => configure({ withoutLearning: !isOff || undefined, lesson: undefined })}>
            {t(isOff ? 'learning.resume' : 'learning.forget')}
          </Button>
        </div>
      )}
      {lesson ? (
        <Supplied text={lesson} onRemove={() => configure({ lesson: undefined })} />
      ) : (
        <TextPicker
          onPick={({ name, text }) =>
            configure({ lesson: { name, text: endOf(text) }, withoutLearning: undefined })
          }
        />
      )}
    </section>
  );
}

export default function ReferencesDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useMessages();
  return (
    <Dialog title={t('references.title')} onClose={onClose}>
      <div className="references">
        <WitnessSection onLeave={onClose} />
        <GlossarySection />
        <LearningSection />
      </div>
    </Dialog>
  );
}
