import type { ReactNode } from 'react';
import { countDoubts } from '../../desk/doubts.ts';
import { useDesk } from '../session/store.ts';
import { useMessages } from '../ui/translate.ts';
import { useDoubtRule } from '../review/use-rule.ts';
import { CommandButton } from '../review/action.tsx';

/** How many doubts remain, and the way to them. */
export function Queue(): ReactNode {
  const t = useMessages();
  const rule = useDoubtRule();
  const count = useDesk((desk) => countDoubts(desk.blocks, rule));
  const isKnown = useDesk(({ blocks }) => blocks.length > 0 && blocks.every((block) => block.segmentation));
  const reviewing = useDesk((desk) => desk.reviewing);
  return (
    <section className="queue">
      <p className="queue-count" data-doubts={count}>
        {count > 0 ? t('inspector.remaining', { count }) : isKnown && t('inspector.noneRemaining')}
      </p>
      <CommandButton command="previous" icon="up" iconOnly isDisabled={count === 0}>
        {t('inspector.previous')}
      </CommandButton>
      <CommandButton
        command="next"
        variant={reviewing ? 'plain' : 'primary'}
        {...(reviewing && { shortcut: t('inspector.space') })}
        isDisabled={count === 0}
        aria-label={t('inspector.next')}
      >
        {t('inspector.nextShort')}
      </CommandButton>
    </section>
  );
}
