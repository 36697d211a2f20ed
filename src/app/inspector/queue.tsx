import type { ReactNode } from 'react';
import { useDesk } from '../desk/store.ts';
import { useMessages } from '../i18n/messages.ts';
import { countDoubts } from '../review/doubts.ts';
import { goToDoubt } from '../review/navigate.ts';
import { useDoubtRule } from '../review/use-rule.ts';
import { Action } from '../review/action.tsx';
import english from './messages/en.ts';

/** How many doubts remain, and the way to them. */
export function Queue(): ReactNode {
  const t = useMessages(english);
  const rule = useDoubtRule();
  const count = useDesk((desk) => countDoubts(desk.blocks, rule));
  const isKnown = useDesk(({ blocks }) => blocks.length > 0 && blocks.every((block) => block.segmentation));
  const reviewing = useDesk((desk) => desk.reviewing);
  return (
    <section className="queue">
      <p className="queue-count" data-doubts={count}>
        {count > 0 ? t('inspector.remaining', { count }) : isKnown && t('inspector.noneRemaining')}
      </p>
      <Action icon="up" iconOnly shortcut="Shift+F8" isDisabled={count === 0} run={() => goToDoubt(-1)}>
        {t('inspector.previous')}
      </Action>
      <Action
        variant={reviewing ? 'plain' : 'primary'}
        shortcut={reviewing ? t('inspector.space') : 'F8'}
        isDisabled={count === 0}
        aria-label={t('inspector.next')}
        run={() => goToDoubt(1)}
      >
        {t('inspector.nextShort')}
      </Action>
    </section>
  );
}
