import { type ComponentType, type ReactNode, useEffect, useRef } from 'react';
import { takeOffer } from '../../desk/commands/decide.ts';
import { COMMANDS } from '../../desk/commands/index.ts';
import { rulesOf } from '../../desk/rules/index.ts';
import type { Desk, Selection } from '../../desk/state.ts';
import { targetOf } from '../../desk/places/target.ts';
import type { Finding } from '../../text/finding.ts';
import { type MarkedSpan, SPAN_KINDS, SPANS } from '../../text/mark.ts';
import { AddToGlossary } from '../references/at-cursor.tsx';
import { useDesk } from '../session/store.ts';
import { useDeskLater } from '../session/use-desk-later.ts';
import { useMessages } from '../ui/translate.ts';
import { Action, CommandButton } from '../review/action.tsx';
import { shortKeyLabel } from '../review/key-label.ts';
import { Choice, LesserActions, Palette, Verdict } from './card-parts.tsx';
import { NameHere, NameKindChoice, StructureChoice } from './edition-controls.tsx';
import { Fix, useReason } from './finding-list.tsx';
import type { GapProps } from './gap-cards.tsx';
import { Meter } from './meter.tsx';
import { SpellingCard } from './spelling-card.tsx';

function FindingCard({ finding }: { finding: Finding }): ReactNode {
  const t = useMessages();
  const reason = useReason()(finding);
  if (finding.spellings) return <SpellingCard spellings={finding.spellings} reason={reason} />;
  return (
    <>
      <Verdict sign={finding.replacement.trim().slice(0, 2)} title={reason}>
        <Meter label={t('inspector.confidence')} value={finding.confidence} />
      </Verdict>
      <Fix finding={finding} />
      <Choice yes={t('inspector.fix')} no={t('inspector.dismiss')} />
      <Palette />
    </>
  );
}

function PairButtons(): ReactNode {
  const t = useMessages();
  return (
    <div className="choice span-kinds">
      {SPAN_KINDS.map((kind) => (
        <CommandButton key={kind} command="pair" keyName={SPANS[kind].key}>
          {t(`inspector.span.${kind}`)}
        </CommandButton>
      ))}
    </div>
  );
}

function PairCard({ pair, isOffered }: { pair: MarkedSpan; isOffered: boolean }): ReactNode {
  const t = useMessages();
  return (
    <>
      <Verdict sign={SPANS[pair.kind].sign} title={t(`inspector.span.${pair.kind}`)}>
        {pair.origin !== 'model' ? (
          <p className="muted">
            {t(pair.origin === 'person' ? 'inspector.origin.person' : 'inspector.givenName')}
          </p>
        ) : (
          <Meter label={t('inspector.confidence')} value={pair.confidence} />
        )}
      </Verdict>
      <Choice yes={t('inspector.accept')} no={t(isOffered ? 'inspector.dismiss' : 'inspector.remove')} />
      <PairButtons />
      {pair.nameKind && <NameKindChoice kind={pair.nameKind} />}
      <LesserActions names={['earlier', 'later', 'release']} />
    </>
  );
}

function Offer(): ReactNode {
  const t = useMessages();
  const offer = useDesk((desk) => desk.offer);
  const { language } = useDesk(rulesOf);
  // On a finding the same key accepts all of its kind.
  const key = useDesk((desk) =>
    desk.reviewing && targetOf(desk)?.type !== 'finding' ? COMMANDS.all.reviewing?.[0] : undefined,
  );
  return (
    <div className="offer" role="status">
      {offer && (
        <>
          <bdi lang={language}>{offer.phrase}</bdi>
          <Action shortcut={key && shortKeyLabel(key)} run={takeOffer}>
            {t('inspector.applyElsewhere', { count: offer.places })}
          </Action>
        </>
      )}
    </div>
  );
}

const reviewedPlace = ({ reviewing, selection }: Desk): Selection | undefined =>
  reviewing ? selection : undefined;

/** The place under the cursor, and all that can be done to it. */
export function TargetCard({ Gap }: { Gap: ComponentType<GapProps> }): ReactNode {
  const t = useMessages();
  const target = useDeskLater(targetOf);
  const reviewed = useDeskLater(reviewedPlace);
  const { addsMarks } = useDesk(rulesOf);
  const view = useDesk((desk) => desk.view);
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!reviewed || document.activeElement?.matches('.note-field')) return;
    // The panel may be scrolled to the list of findings, or be as short as it is on a phone.
    for (const part of ['.verdict', '.choice'])
      card.current?.querySelector(part)?.scrollIntoView({ block: 'nearest' });
  }, [reviewed]);
  const isMarkable = target?.type === 'span' && addsMarks;
  return (
    <section className="target" ref={card}>
      {target?.type === 'gap' && <Gap target={target} />}
      {target?.type === 'finding' && <FindingCard finding={target.finding} />}
      {target?.type === 'pair' && <PairCard pair={target.pair} isOffered={target.isOffered} />}
      {isMarkable && <h3>{t('inspector.markSelection')}</h3>}
      {isMarkable && <PairButtons />}
      {(!target || (target.type === 'span' && !isMarkable)) && <p className="muted">{t('inspector.hint')}</p>}
      {target && addsMarks && <AddToGlossary target={target} />}
      <Offer />
      {target && view !== 'text' && (
        <div className="lesser-actions">
          <CommandButton command="correct" variant="quiet" icon="edit">
            {t('correct.open')}
          </CommandButton>
        </div>
      )}
      {addsMarks && <NameHere />}
      {addsMarks && target && target.type !== 'finding' && <StructureChoice />}
    </section>
  );
}
