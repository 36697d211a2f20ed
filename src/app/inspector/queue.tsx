import type { ReactNode } from 'react';
import { countDoubts } from '../../desk/shown/doubts.ts';
import { rulesOf } from '../../desk/rules/index.ts';
import { isReadingThrough, shareRead } from '../../desk/state.ts';
import { showPanel } from '../session/panels.ts';
import { useDesk } from '../session/store.ts';
import { Button } from '../ui/button.tsx';
import { useMessages } from '../ui/translate.ts';
import { useDoubtRule } from '../review/use-rule.ts';
import { CommandButton } from '../review/action.tsx';

/** How many doubts remain, and the way to them. */
function Doubts(): ReactNode {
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

function Sentences(): ReactNode {
  const t = useMessages();
  const isRead = useDesk((desk) => shareRead(desk) === 1);
  return (
    <section className="queue">
      <p className="queue-count" role="status">
        {t(isRead ? 'inspector.allRead' : 'inspector.readingThrough')}
      </p>
      <CommandButton command="previousSentence" icon="up" iconOnly>
        {t('shell.key.previousSentence')}
      </CommandButton>
      <CommandButton command="nextSentence" icon="down" iconOnly>
        {t('shell.key.nextSentence')}
      </CommandButton>
      <CommandButton command="confirm" variant="primary">
        {t('inspector.confirm')}
      </CommandButton>
    </section>
  );
}

/** The way through the text: from doubt to doubt, or a sentence at a time. */
export function Queue(): ReactNode {
  const t = useMessages();
  const bySentence = useDesk(isReadingThrough);
  const { addsMarks } = useDesk(rulesOf);
  if (!addsMarks) return <Doubts />;
  return (
    <>
      {bySentence ? <Sentences /> : <Doubts />}
      <section className="other-ways">
        <CommandButton command={bySentence ? 'next' : 'readThrough'} variant="quiet">
          {t(bySentence ? 'inspector.byDoubts' : 'inspector.readThrough')}
        </CommandButton>
        {!bySentence && (
          <Button variant="quiet" onPress={() => showPanel('names')}>
            {t('inspector.names')}
          </Button>
        )}
        {bySentence && (
          <CommandButton command="confirmParagraph" variant="quiet">
            {t('inspector.confirmParagraph')}
          </CommandButton>
        )}
      </section>
    </>
  );
}
