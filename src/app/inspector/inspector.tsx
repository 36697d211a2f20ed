import './inspector.css';
import { type ComponentType, type ReactNode, Suspense } from 'react';
import { isCollating, languageOf } from '../../desk/state.ts';
import type { Language } from '../../text/language.ts';
import { NotesSection } from '../notes/notes-section.tsx';
import { useDesk } from '../session/store.ts';
import { lazyPart } from '../ui/lazy.ts';
import { useMessages } from '../ui/translate.ts';
import { CharacterTags, NeighbourTags } from './beliefs.tsx';
import { FindingList } from './finding-list.tsx';
import { ChineseGap, UrduGap } from './gap-cards.tsx';
import { useInspected, useInspecting } from './inspection.ts';
import { OwnMarks } from './own-marks.tsx';
import { Queue } from './queue.tsx';
import { Readings } from './readings.tsx';
import { ChineseSettings, UrduSettings } from './settings.tsx';
import { TargetCard } from './target-card.tsx';
import { Tidy } from './tidy.tsx';

// Whatever follows the cursor is a component of its own, so that a key does not draw the whole inspector again.
function Inspecting(): ReactNode {
  useInspecting();
  return null;
}

function ChineseBeliefs(): ReactNode {
  const inspected = useInspected('lzh');
  if (!inspected) return null;
  return (
    <>
      <Readings {...inspected} />
      <CharacterTags inspection={inspected.inspection} source={inspected.content.source} />
    </>
  );
}

function UrduBeliefs(): ReactNode {
  const inspected = useInspected('ur');
  return inspected && <NeighbourTags inspection={inspected.inspection} source={inspected.content.source} />;
}

const Collating = lazyPart(() => import('../collation/collating.tsx'));

function ChineseSections(): ReactNode {
  return (
    <>
      <OwnMarks />
      <Suspense>{useDesk(isCollating) && <Collating />}</Suspense>
      <TargetCard Gap={ChineseGap} />
      <NotesSection />
      <ChineseBeliefs />
      <FindingList />
      <ChineseSettings />
    </>
  );
}

function UrduSections(): ReactNode {
  const reviewing = useDesk((desk) => desk.reviewing);
  // Tidying is the first thing to do, but in review the card must stay under the hand.
  const leading = [<Tidy key="tidy" />, <TargetCard key="card" Gap={UrduGap} />];
  return (
    <>
      {reviewing ? leading.toReversed() : leading}
      <NotesSection />
      <UrduBeliefs />
      <FindingList />
      <UrduSettings />
    </>
  );
}

const SECTIONS: Record<Language, ComponentType> = { lzh: ChineseSections, ur: UrduSections };

/** All that is said about the text, beside it. */
export default function Inspector(): ReactNode {
  const t = useMessages();
  const language = useDesk(languageOf);
  if (!language) return null;
  const Sections = SECTIONS[language];
  return (
    <>
      <h2 className="visually-hidden">{t('inspector.title')}</h2>
      <Inspecting />
      <Queue />
      <Sections />
    </>
  );
}
