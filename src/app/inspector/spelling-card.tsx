import type { ReactNode } from 'react';
import { fixFinding } from '../../desk/commands/findings.ts';
import { targetOf } from '../../desk/places/target.ts';
import type { Desk } from '../../desk/state.ts';
import type { Transaction } from '../../desk/transaction.ts';
import type { SpellingPair } from '../../text/spelling.ts';
import { Action, CommandButton } from '../review/action.tsx';
import { useMessages } from '../ui/translate.ts';
import { Verdict } from './card-parts.tsx';

/** Nastaliq hardly shows a space, which may be all that tells two spellings apart. */
const visible = (spelling: string): string => spelling.replaceAll(' ', '␣');

/** A word's two spellings, the commoner first, with how often the document has each. */
export function Spellings({ spellings }: { spellings: SpellingPair }): ReactNode {
  const t = useMessages();
  return (
    <span className="spellings">
      {spellings.toReversed().map(({ spelling, count }) => (
        <span key={spelling}>
          <bdi lang="ur">{visible(spelling)}</bdi>{' '}
          <span className="muted">{t('inspector.count', { count })}</span>
        </span>
      ))}
    </span>
  );
}

function keepRarer(desk: Desk): Transaction | undefined {
  const target = targetOf(desk);
  if (target?.type !== 'finding' || !target.finding.spellings) return undefined;
  return { ...fixFinding(desk, target.finding, 0), goesOn: true };
}

export function SpellingCard({ spellings, reason }: { spellings: SpellingPair; reason: string }): ReactNode {
  const t = useMessages();
  const [rarer, commoner] = spellings.map(({ spelling }) =>
    t('inspector.spelling.use', { spelling: `\u2068${visible(spelling)}\u2069` }),
  );
  return (
    <>
      <Verdict sign="≠" title={reason}>
        <Spellings spellings={spellings} />
      </Verdict>
      <div className="choice spelling-choice">
        <CommandButton command="accept" variant="primary">
          {commoner}
        </CommandButton>
        <Action run={keepRarer}>{rarer}</Action>
        <CommandButton command="remove">{t('inspector.spelling.both')}</CommandButton>
      </div>
    </>
  );
}
