import type { ReactNode } from 'react';
import { useMessages } from '../i18n/messages.ts';
import { MODIFIER } from '../review/key-map.ts';
import { Dialog } from '../ui/dialog.tsx';
import english from './messages/en.ts';
import { showPanel } from './panels.ts';

const SHORTCUTS = {
  anywhere: {
    next: ['F8', 'Alt+↓'],
    previous: ['Shift+F8', 'Alt+↑'],
    mode: ['Esc'],
    undo: [`${MODIFIER}Z`, `${MODIFIER}Shift+Z`],
    find: [`${MODIFIER}F`],
    goTo: [`${MODIFIER}G`],
    sheet: ['F1'],
  },
  reviewing: {
    accept: ['Enter'],
    remove: ['Delete', 'Backspace'],
    skip: ['Space', '↓', '↑'],
    mark: [',', '.', '\\', ';', ':', '?', '!'],
    move: ['[', ']'],
    step: ['←', '→'],
    select: ['Shift+←', 'Shift+→'],
    pair: ["'", '<'],
    reading: ['1', '2', '3', '4'],
    release: ['0'],
    all: [`${MODIFIER}Enter`],
    dismissAll: [`${MODIFIER}Delete`],
    paragraph: ['Shift+Enter'],
    rate: ['-', '='],
  },
} as const;

type Shortcut = keyof typeof SHORTCUTS.anywhere | keyof typeof SHORTCUTS.reviewing;

/** Each sign of `marks.css`, on a scrap of text. */
const LEGEND = {
  sure: <span className="mark">，</span>,
  doubtful: <span className="mark doubtful">，</span>,
  confirmed: <span className="mark confirmed">，</span>,
  maybe: <span className="mark no-break doubtful" />,
  joined: <span className="mark no-break confirmed" />,
  finding: <span className="finding">。</span>,
};

export default function ShortcutSheet(): ReactNode {
  const t = useMessages(english);
  const group = (name: keyof typeof SHORTCUTS): ReactNode => (
    <section>
      <h3>{t(`shell.keys.${name}`)}</h3>
      <dl>
        {Object.entries<readonly string[]>(SHORTCUTS[name]).map(([action, keys]) => (
          <div key={action}>
            <dt>{t(`shell.key.${action as Shortcut}`)}</dt>
            <dd>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
  return (
    <Dialog wide title={t('shell.shortcuts')} onClose={() => showPanel(undefined)}>
      <p className="muted">{t('shell.keys.explained')}</p>
      <div className="shortcuts" tabIndex={0} role="group" aria-label={t('shell.shortcuts')}>
        {group('reviewing')}
        <div className="stack">
          {group('anywhere')}
          <section>
            <h3>{t('shell.legend')}</h3>
            <dl>
              {Object.entries(LEGEND).map(([name, sign]) => (
                <div key={name}>
                  <dt>{t(`shell.legend.${name as keyof typeof LEGEND}`)}</dt>
                  <dd>
                    <span className="reading" lang="lzh" dir="ltr">
                      山{sign}水
                    </span>
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        </div>
      </div>
    </Dialog>
  );
}
