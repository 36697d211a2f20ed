import type { ReactNode } from 'react';
import { lemmaOf } from '../../desk/commands/notes.ts';
import { rulesOf } from '../../desk/rules/index.ts';
import type { Span } from '../../text/span.ts';
import { useDesk } from '../session/store.ts';
import { useMessages } from '../ui/translate.ts';

/** The words that a note is on. */
export function Lemma({ span }: { span: Span }): ReactNode {
  const t = useMessages();
  const { language } = useDesk(rulesOf);
  const words = useDesk((desk) => lemmaOf(desk, span));
  return (
    <bdi className="note-lemma" lang={words ? language : undefined}>
      {words || t('notes.point')}
    </bdi>
  );
}
