import './inspector.css';
import type { ReactNode } from 'react';
import { languageOf, useDesk } from '../desk/store.ts';
import { useMessages } from '../i18n/messages.ts';
import { CharacterTags, NeighbourTags } from './beliefs.tsx';
import { FindingList } from './finding-list.tsx';
import { useInspection } from './inspection.ts';
import english from './messages/en.ts';
import { Queue } from './queue.tsx';
import { Readings } from './readings.tsx';
import { Settings } from './settings.tsx';
import { TargetCard } from './target-card.tsx';

function AtCursor(): ReactNode {
  const { inspection, content } = useInspection();
  const chinese = inspection?.language === 'lzh' ? inspection : undefined;
  return (
    <>
      <TargetCard markProbabilities={chinese?.markProbabilities} />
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
      <AtCursor />
      <FindingList language={language} />
      <Settings language={language} />
    </>
  );
}
