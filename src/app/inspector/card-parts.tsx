import type { ReactNode } from 'react';
import { commandFor, type CommandName } from '../../desk/commands/index.ts';
import { joinsParagraphs } from '../../desk/commands/paragraph.ts';
import { rulesOf } from '../../desk/rules/index.ts';
import { useDesk } from '../session/store.ts';
import { useMessages } from '../ui/translate.ts';
import { CommandButton } from '../review/action.tsx';
import { usePercent } from './meter.tsx';

export function Verdict({
  sign,
  title,
  children,
}: {
  sign: ReactNode;
  title: string;
  children?: ReactNode;
}): ReactNode {
  const reviewing = useDesk((desk) => desk.reviewing);
  const { language } = useDesk(rulesOf);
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

interface ChoiceProps {
  yes: string;
  no: string;
  /** What the second button does, if it does not remove. */
  otherwise?: { command: CommandName; keyName?: string };
}

export function Choice({ yes, no, otherwise = { command: 'remove' } }: ChoiceProps): ReactNode {
  const hasEnter = useDesk((desk) => commandFor(desk, 'Enter') === 'accept');
  return (
    <div className="choice">
      <CommandButton command="accept" variant={hasEnter ? 'primary' : 'plain'}>
        {yes}
      </CommandButton>
      <CommandButton {...otherwise}>{no}</CommandButton>
    </div>
  );
}

interface PaletteProps {
  current?: string;
  /** Each mark's chance, where the model gives one. */
  shareOf?: (mark: string) => number;
}

export function Palette({ current, shareOf }: PaletteProps): ReactNode {
  const t = useMessages();
  const percent = usePercent();
  const { language, marksByKey } = useDesk(rulesOf);
  return (
    <div className="palette" role="group" aria-label={t('inspector.marks')}>
      {Object.entries(marksByKey).map(([key, mark]) => (
        <CommandButton
          key={mark}
          command="mark"
          keyName={key}
          aria-label={t('inspector.setMark', { mark })}
          aria-current={mark === current}
        >
          <span className="palette-mark" lang={language}>
            {mark}
          </span>
          {shareOf && (
            <span className="palette-share">{shareOf(mark) >= 0.01 && percent(shareOf(mark))}</span>
          )}
        </CommandButton>
      ))}
    </div>
  );
}

const LESSER = {
  earlier: { command: 'move', keyName: '[' },
  later: { command: 'move', keyName: ']' },
  paragraph: { command: 'paragraph' },
  release: { command: 'release' },
} as const;

export function LesserActions({ names }: { names: readonly (keyof typeof LESSER)[] }): ReactNode {
  const t = useMessages();
  const joins = useDesk(joinsParagraphs);
  return (
    <div className="lesser-actions">
      {names.map((name) => (
        <CommandButton key={name} variant="quiet" {...LESSER[name]}>
          {t(`inspector.${name === 'paragraph' && joins ? 'join' : name}`)}
        </CommandButton>
      ))}
    </div>
  );
}
