import { memo, type ReactNode } from 'react';
import type { Finding } from '../../text/finding.ts';
import type { Language } from '../../text/language.ts';
import type { Pair } from '../../text/mark.ts';
import { languageOf, useDesk } from '../desk/store.ts';
import { useMessages } from '../i18n/messages.ts';
import { setPair, toggleBreak } from '../review/decide.ts';
import { isDoubtful } from '../review/doubts.ts';
import { MODIFIER } from '../review/key-map.ts';
import { takeOffer, useOffer } from '../review/offer.ts';
import type { GapTarget, Target } from '../review/target.ts';
import { Action } from '../review/action.tsx';
import { useDoubtRule } from '../review/use-rule.ts';
import { Choice, GapButtons, keyOfMark, MoveButtons, Palette, useKey, Verdict } from './card-parts.tsx';
import { Fix, useReason } from './finding-list.tsx';
import english from './messages/en.ts';
import { Meter } from './meter.tsx';

interface GapProps {
  target: GapTarget;
  markProbabilities?: readonly number[];
}

function ChineseGap({ target: { gap, isBreak }, markProbabilities }: GapProps): ReactNode {
  const t = useMessages(english);
  const rule = useDoubtRule();
  const origin = gap?.origin ?? 'model';
  // Of a doubtful break, it says whether the break or the choice of mark is the less sure.
  const doubted =
    gap && rule.matter === 'marks' && gap.markConfidence < gap.confidence ? 'doubtfulMark' : 'doubtfulBreak';
  const [sure, unsure] = isBreak ? (['break', doubted] as const) : (['noBreak', 'possibleBreak'] as const);
  const title = t(`inspector.${gap && isDoubtful(gap, isBreak, rule) ? unsure : sure}`);
  return (
    <>
      <Verdict language="lzh" sign={isBreak ? gap?.mark : undefined} title={title}>
        {origin === 'model' && gap ? (
          <Meter label={t('inspector.breakHere')} value={gap.confidence} />
        ) : (
          <p className="muted">{t(`inspector.origin.${origin}`)}</p>
        )}
      </Verdict>
      {isBreak ? (
        <Choice yes={t('inspector.accept')} no={t('inspector.remove')} />
      ) : (
        <Choice
          yes={t('inspector.leave')}
          no={t('inspector.add')}
          onNo={toggleBreak}
          noKey={keyOfMark('lzh', gap?.mark ?? '，')}
        />
      )}
      <Palette language="lzh" current={isBreak ? gap?.mark : undefined} probabilities={markProbabilities} />
      <MoveButtons isDisabled={!isBreak || origin === 'source'} />
      <GapButtons isDecided={origin === 'person'} />
    </>
  );
}

function UrduGap({ target: { gap, isBreak, offset } }: GapProps): ReactNode {
  const t = useMessages(english);
  const isDecided = useDesk(({ content }) =>
    content.decisions.some((each) => each.type === 'gap' && each.offset === offset),
  );
  const candidate = gap?.origin === 'source' ? gap : undefined;
  return (
    <>
      <Verdict
        language="ur"
        sign={candidate?.mark.slice(0, 3)}
        title={t(candidate ? (isBreak ? 'inspector.SM' : 'inspector.PM') : 'inspector.noMark')}
      >
        {isDecided ? (
          <p className="muted">{t('inspector.origin.person')}</p>
        ) : (
          gap && <Meter label={t('inspector.endsHere')} value={gap.confidence} />
        )}
      </Verdict>
      {candidate && (
        <Choice yes={t('inspector.accept')} no={t(isBreak ? 'inspector.notAnEnd' : 'inspector.isAnEnd')} />
      )}
      <Palette language="ur" current={candidate?.mark} />
      <GapButtons isDecided={isDecided} />
    </>
  );
}

function FindingCard({ finding, language }: { finding: Finding; language: Language }): ReactNode {
  const t = useMessages(english);
  return (
    <>
      <Verdict language={language} sign={finding.replacement.trim().slice(0, 2)} title={useReason()(finding)}>
        <Meter label={t('inspector.confidence')} value={finding.confidence} />
      </Verdict>
      <Fix finding={finding} language={language} />
      <Choice yes={t('inspector.fix')} no={t('inspector.dismiss')} />
      <Palette language={language} />
    </>
  );
}

function PairButtons(): ReactNode {
  const t = useMessages(english);
  const key = useKey();
  return (
    <div className="choice">
      <Action shortcut={key("'")} run={() => setPair('quote')}>
        {t('inspector.quote')}
      </Action>
      <Action shortcut={key('<')} run={() => setPair('title')}>
        {t('inspector.bookTitle')}
      </Action>
    </div>
  );
}

function PairCard({ pair }: { pair: Pair }): ReactNode {
  const t = useMessages(english);
  const isTitle = pair.kind === 'title';
  return (
    <>
      <Verdict
        language="lzh"
        sign={isTitle ? '《》' : '「」'}
        title={t(isTitle ? 'inspector.bookTitle' : 'inspector.quote')}
      >
        {pair.origin === 'person' ? (
          <p className="muted">{t('inspector.origin.person')}</p>
        ) : (
          <Meter label={t('inspector.confidence')} value={pair.confidence} />
        )}
      </Verdict>
      <Choice yes={t('inspector.accept')} no={t('inspector.remove')} />
      <PairButtons />
      <MoveButtons />
    </>
  );
}

function Offer({ language }: { language: Language }): ReactNode {
  const t = useMessages(english);
  const key = useKey();
  const offer = useOffer((state) => state.offer);
  return (
    <div className="offer" role="status">
      {offer && (
        <>
          <bdi lang={language}>{offer.phrase}</bdi>
          <Action shortcut={key(`${MODIFIER}↵`)} run={takeOffer}>
            {t('inspector.applyElsewhere', { count: offer.places })}
          </Action>
        </>
      )}
    </div>
  );
}

/** The place under the cursor, and all that can be done to it. */
export const TargetCard = memo(function TargetCard({
  target,
  markProbabilities,
}: {
  target?: Target;
  markProbabilities?: readonly number[];
}): ReactNode {
  const t = useMessages(english);
  const language = useDesk(languageOf) ?? 'lzh';
  const Gap = language === 'ur' ? UrduGap : ChineseGap;
  return (
    <section className="target">
      {target?.type === 'gap' && <Gap target={target} markProbabilities={markProbabilities} />}
      {target?.type === 'finding' && <FindingCard finding={target.finding} language={language} />}
      {target?.type === 'pair' && <PairCard pair={target.pair} />}
      {target?.type === 'span' && language === 'lzh' && (
        <>
          <h3>{t('inspector.markSelection')}</h3>
          <PairButtons />
        </>
      )}
      {(!target || (target.type === 'span' && language === 'ur')) && (
        <p className="muted">{t('inspector.hint')}</p>
      )}
      <Offer language={language} />
    </section>
  );
});
