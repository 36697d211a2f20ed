import { memo, type ReactNode } from 'react';
import type { Finding } from '../../text/finding.ts';
import type { Language } from '../../text/language.ts';
import { PAUSE_MARKS, type Pair } from '../../text/mark.ts';
import { languageOf, useDesk } from '../desk/store.ts';
import { useMessages } from '../i18n/messages.ts';
import {
  accept,
  hasParagraphs,
  moveBreak,
  release,
  remove,
  setMark,
  setPair,
  startParagraph,
  toggleBreak,
} from '../review/decide.ts';
import { MARKS_BY_KEY, MODIFIER } from '../review/key-map.ts';
import { takeOffer, useOffer } from '../review/offer.ts';
import type { GapTarget, Target } from '../review/target.ts';
import { Action } from '../review/action.tsx';
import { Fix, useReason } from './finding-list.tsx';
import english from './messages/en.ts';
import { Meter, usePercent } from './meter.tsx';

/** A key is shown only while pressing it would do what the button does. */
function useKey(): (key: string) => string | undefined {
  const reviewing = useDesk((desk) => desk.reviewing);
  return (key) => (reviewing ? key : undefined);
}

function Verdict({
  sign,
  language,
  title,
  children,
}: {
  sign: ReactNode;
  language: Language;
  title: string;
  children?: ReactNode;
}): ReactNode {
  const reviewing = useDesk((desk) => desk.reviewing);
  return (
    <div className="verdict" aria-live={reviewing ? 'polite' : 'off'} aria-atomic>
      <span className="verdict-sign" lang={language}>
        {sign}
      </span>
      <div>
        <h3>{title}</h3>
        {children}
      </div>
    </div>
  );
}

function Choice({
  yes,
  no,
  onNo = remove,
  noKey = 'Del',
}: {
  yes: string;
  no: string;
  onNo?: () => void;
  noKey?: string;
}): ReactNode {
  const key = useKey();
  return (
    <div className="choice">
      <Action variant={key('Enter') ? 'primary' : 'plain'} shortcut={key('Enter')} run={accept}>
        {yes}
      </Action>
      <Action shortcut={key(noKey)} run={onNo}>
        {no}
      </Action>
    </div>
  );
}

const keyOfMark = (language: Language, mark: string): string | undefined =>
  Object.entries(MARKS_BY_KEY[language]).find(([, each]) => each === mark)?.[0];

function Palette({
  language,
  current,
  probabilities,
}: {
  language: Language;
  current?: string;
  probabilities?: readonly number[];
}): ReactNode {
  const t = useMessages(english);
  const [key, percent] = [useKey(), usePercent()];
  return (
    <div className="palette" role="group" aria-label={t('inspector.marks')}>
      {Object.entries(MARKS_BY_KEY[language]).map(([shortcut, mark]) => {
        const probability = probabilities?.[PAUSE_MARKS.findIndex((each) => each === mark)] ?? 0;
        return (
          <Action
            key={mark}
            aria-label={t('inspector.setMark', { mark })}
            aria-current={mark === current}
            shortcut={key(shortcut)}
            run={() => setMark(mark)}
          >
            <span className="palette-mark" lang={language}>
              {mark}
            </span>
            {language === 'lzh' && (
              <span className="palette-share">{probability >= 0.01 && percent(probability)}</span>
            )}
          </Action>
        );
      })}
    </div>
  );
}

interface GapProps {
  target: GapTarget;
  markProbabilities?: readonly number[];
}

function ChineseGap({ target: { gap, isBreak }, markProbabilities }: GapProps): ReactNode {
  const t = useMessages(english);
  const key = useKey();
  const canSplit = useDesk(hasParagraphs);
  const origin = gap?.origin ?? 'model';
  const movable = isBreak && origin !== 'source';
  return (
    <>
      <Verdict
        language="lzh"
        sign={isBreak ? gap?.mark : undefined}
        title={t(isBreak ? 'inspector.break' : 'inspector.noBreak')}
      >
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
      <div className="lesser-actions">
        <Action variant="quiet" shortcut={key('[')} isDisabled={!movable} run={() => moveBreak(-1)}>
          {t('inspector.earlier')}
        </Action>
        <Action variant="quiet" shortcut={key(']')} isDisabled={!movable} run={() => moveBreak(1)}>
          {t('inspector.later')}
        </Action>
        <Action variant="quiet" shortcut={key('⇧↵')} isDisabled={!canSplit} run={startParagraph}>
          {t('inspector.paragraph')}
        </Action>
        <Action variant="quiet" shortcut={key('0')} isDisabled={origin !== 'person'} run={release}>
          {t('inspector.release')}
        </Action>
      </div>
    </>
  );
}

function UrduGap({ target: { gap, isBreak, offset } }: GapProps): ReactNode {
  const t = useMessages(english);
  const key = useKey();
  const isDecided = useDesk(({ content }) =>
    content.decisions.some((each) => each.type === 'gap' && each.offset === offset),
  );
  const canSplit = useDesk(hasParagraphs);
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
      <div className="lesser-actions">
        <Action variant="quiet" shortcut={key('⇧↵')} isDisabled={!canSplit || !isBreak} run={startParagraph}>
          {t('inspector.paragraph')}
        </Action>
        <Action variant="quiet" shortcut={key('0')} isDisabled={!isDecided} run={release}>
          {t('inspector.release')}
        </Action>
      </div>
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
