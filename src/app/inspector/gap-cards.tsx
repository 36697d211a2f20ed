import type { ReactNode } from 'react';
import { decisionsAt } from '../../desk/commands/decide.ts';
import { isDoubtful } from '../../desk/shown/doubts.ts';
import { CHINESE } from '../../desk/rules/chinese.ts';
import type { GapTarget } from '../../desk/places/target.ts';
import type { Decision } from '../../text/decision.ts';
import { isDisputed } from '../../text/references.ts';
import { PAUSE_MARKS, type Sway } from '../../text/mark.ts';
import { useDesk } from '../session/store.ts';
import { useMessages } from '../ui/translate.ts';
import { useDoubtRule } from '../review/use-rule.ts';
import { Choice, LesserActions, Palette, Verdict } from './card-parts.tsx';
import { useInspected } from './inspection.ts';
import { Meter } from './meter.tsx';

export interface GapProps {
  target: GapTarget;
}

const useIsDecided = (target: GapTarget, type: Decision['type']): boolean =>
  useDesk((desk) => decisionsAt(desk, target).some((decision) => decision.type === type));

function Dismissed({ target }: GapProps): ReactNode {
  const t = useMessages();
  return useIsDecided(target, 'dismissal') && <p className="muted">{t('inspector.dismissedHere')}</p>;
}

/** Why a gap is not simply as the model would have it, and what the model thinks by itself. */
function Swayed({ sway: { by, ownMark, ownChance }, isBreak }: { sway: Sway; isBreak: boolean }): ReactNode {
  const t = useMessages();
  const ofGlossary = isBreak ? 'glossary.parted' : 'glossary.keptWhole';
  return (
    <>
      <p>{t(by === 'learning' ? 'learning.changed' : ofGlossary)}</p>
      <Meter
        label={ownMark ? t('sway.ownMark', { mark: ownMark }) : t('sway.ownNoBreak')}
        value={ownChance}
      />
    </>
  );
}

export function ChineseGap({ target }: GapProps): ReactNode {
  const t = useMessages();
  const rule = useDoubtRule();
  const shares = useInspected('lzh')?.inspection.markProbabilities;
  const { gap, isBreak } = target;
  const origin = useIsDecided(target, 'gap') ? 'person' : (gap?.origin ?? 'model');
  // Of a doubtful break, it says whether the break or the choice of mark is the less sure.
  const doubted =
    gap && rule.matter === 'marks' && rule.counts.includes('marks') && gap.markConfidence < gap.confidence
      ? 'doubtfulMark'
      : 'doubtfulBreak';
  const [sure, unsure] = isBreak ? (['break', doubted] as const) : (['noBreak', 'possibleBreak'] as const);
  const title = t(`inspector.${gap && isDoubtful(gap, isBreak, rule) ? unsure : sure}`);
  const likeliest = Object.entries(CHINESE.marksByKey).find(([, mark]) => mark === gap?.mark)?.[0];
  return (
    <>
      <Verdict sign={isBreak ? gap?.mark : undefined} title={title}>
        {gap?.sway && origin !== 'person' ? (
          <Swayed sway={gap.sway} isBreak={isBreak} />
        ) : origin === 'model' && gap ? (
          <Meter label={t('inspector.breakHere')} value={gap.confidence} />
        ) : (
          <p className="muted">{t(`inspector.origin.${origin}`)}</p>
        )}
        {origin === 'edition' && gap && isDisputed(gap) && (
          <Meter
            label={t('like.modelsChance')}
            value={isBreak ? gap.confidence * gap.markConfidence : 1 - gap.confidence}
          />
        )}
        <Dismissed target={target} />
      </Verdict>
      <Choice
        yes={t(isBreak ? 'inspector.accept' : 'inspector.leave')}
        no={t(isBreak ? 'inspector.remove' : 'inspector.add')}
        otherwise={isBreak ? undefined : { command: 'mark', keyName: likeliest }}
      />
      <Palette
        current={isBreak ? gap?.mark : undefined}
        shareOf={(mark) => shares?.[PAUSE_MARKS.findIndex((each) => each === mark)] ?? 0}
      />
      <LesserActions names={['earlier', 'later', 'paragraph', 'release']} />
    </>
  );
}

export function UrduGap({ target }: GapProps): ReactNode {
  const t = useMessages();
  const isDecided = useIsDecided(target, 'gap');
  const { gap, isBreak } = target;
  const candidate = gap?.origin === 'source' ? gap : undefined;
  return (
    <>
      <Verdict
        sign={candidate?.mark.slice(0, 3)}
        title={t(candidate ? (isBreak ? 'inspector.SM' : 'inspector.PM') : 'inspector.noMark')}
      >
        {isDecided ? (
          <p className="muted">{t('inspector.origin.person')}</p>
        ) : (
          gap && <Meter label={t('inspector.endsHere')} value={gap.confidence} />
        )}
        <Dismissed target={target} />
      </Verdict>
      {candidate && (
        <Choice yes={t('inspector.accept')} no={t(isBreak ? 'inspector.notAnEnd' : 'inspector.isAnEnd')} />
      )}
      <Palette current={candidate?.mark} />
      <LesserActions names={['paragraph', 'release']} />
    </>
  );
}
