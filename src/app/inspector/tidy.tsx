import { type ReactNode, useMemo } from 'react';
import { routineFixesOf } from '../../desk/commands/findings.ts';
import { COMMANDS } from '../../desk/commands/index.ts';
import { Action } from '../review/action.tsx';
import { useBlocksLater, useContentLater } from '../session/use-desk-later.ts';
import { useMessages } from '../ui/translate.ts';
import { FindingGroups } from './finding-list.tsx';

/** The fixes that take no judgement: counted and shown by kind, and made together. */
export function Tidy(): ReactNode {
  const t = useMessages();
  const blocks = useBlocksLater();
  const content = useContentLater();
  const fixes = useMemo(() => routineFixesOf({ blocks, content }), [blocks, content]);
  if (fixes.length === 0) return null;
  return (
    <section className="findings tidy">
      <header>
        <h3>{t('inspector.routine', { count: fixes.length })}</h3>
        <Action
          isDisabled={blocks.some(({ segmentation }) => !segmentation)}
          run={(desk) => COMMANDS.tidy.run(desk, '')}
        >
          {t('inspector.tidy')}
        </Action>
      </header>
      <FindingGroups findings={fixes} />
    </section>
  );
}
