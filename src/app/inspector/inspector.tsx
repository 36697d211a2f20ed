import './inspector.css';
import { type ReactNode, useDeferredValue } from 'react';
import { languageOf, useDesk } from '../desk/store.ts';
import { useMessages } from '../i18n/messages.ts';
import { targetOf } from '../review/target.ts';
import { CharacterTags, NeighbourTags } from './beliefs.tsx';
import { FindingList } from './finding-list.tsx';
import { useInspection } from './inspection.ts';
import english from './messages/en.ts';
import { OwnMarks } from './own-marks.tsx';
import { Queue } from './queue.tsx';
import { Readings } from './readings.tsx';
import { Settings } from './settings.tsx';
import { TargetCard } from './target-card.tsx';

function AtCursor(): ReactNode {
  const { inspection, content } = useInspection();
  // The card follows a beat behind, so that drawing it never delays a key.
  const target = useDeferredValue(useDesk(targetOf));
  const chinese = inspection?.language === 'lzh' ? inspection : undefined;
  return (
    <>
      <TargetCard target={target} markProbabilities={chinese?.markProbabilities} />
      {chinese && content && <Readings inspection={chinese} content={content} />}
      {chinese && content && <CharacterTags inspection={chinese} source={content.source} />}
      {inspection?.language === 'ur' && content && (
        <NeighbourTags inspection={inspection} source={content.source} />
      )}
    </>
  );
}

/** All that is said about the text, beside it. */
export default function Inspector(): ReactNode {
  const t = useMessages(english);
  const language = useDesk(languageOf);
  if (!language) return null;
  return (
    <>
      <h2 className="visually-hidden">{t('inspector.title')}</h2>
      <Queue />
      {language === 'lzh' && <OwnMarks />}
      <AtCursor />
      <FindingList language={language} />
      <Settings language={language} />
    </>
  );
}
