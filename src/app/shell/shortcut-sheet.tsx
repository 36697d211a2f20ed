import type { ReactNode } from 'react';
import { witnessesOf } from '../../desk/collation/places.ts';
import { COMMAND_NAMES, COMMANDS } from '../../desk/commands/index.ts';
import { useMessages } from '../ui/translate.ts';
import { keyLabel } from '../review/key-label.ts';
import { Dialog } from '../ui/dialog.tsx';
import { showPanel } from '../session/panels.ts';
import { useDesk } from '../session/store.ts';

/** Each sign of `marks.css`, on a scrap of text. */
const LEGEND = {
  sure: <span className="mark">，</span>,
  doubtful: <span className="mark doubtful">，</span>,
  confirmed: <span className="mark confirmed">，</span>,
  borrowed: <span className="mark borrowed">，</span>,
  variant: <span className="variant">字</span>,
  noted: <span className="noted">字</span>,
  maybe: <span className="mark no-break doubtful" />,
  joined: <span className="mark no-break confirmed" />,
  name: <span className="name">海</span>,
  unsureName: <span className="name unsure">海</span>,
  paragraph: <span className="mark paragraph-end" />,
  finding: <span className="finding">。</span>,
};

const VARIANT_KEYS = { adoptAny: 'A', keep: 'K', ignore: 'I', form: 'F', reopen: '0' };

export default function ShortcutSheet(): ReactNode {
  const t = useMessages();
  const hasWitnesses = useDesk(({ content }) => witnessesOf(content).length > 0);
  const group = (name: 'anywhere' | 'reviewing' | 'readingThrough'): ReactNode => (
    <section>
      <h3>{t(`shell.keys.${name}`)}</h3>
      <dl>
        {COMMAND_NAMES.map(
          (command) =>
            command !== 'toggle' &&
            COMMANDS[command][name] && (
              <div key={command}>
                <dt>{t(`shell.key.${command}`)}</dt>
                <dd>
                  {COMMANDS[command][name].map((key) => (
                    <kbd key={key}>{keyLabel(key)}</kbd>
                  ))}
                </dd>
              </div>
            ),
        )}
      </dl>
    </section>
  );
  return (
    <Dialog wide title={t('shell.shortcuts')} onClose={() => showPanel(undefined)}>
      <p className="muted">{t('shell.keys.explained')}</p>
      <div className="shortcuts" tabIndex={0} role="group" aria-label={t('shell.shortcuts')}>
        {group('reviewing')}
        <div className="stack">
          {hasWitnesses && (
            <section>
              <h3>{t('variants.title')}</h3>
              <dl>
                {Object.entries(VARIANT_KEYS).map(([name, key]) => (
                  <div key={name}>
                    <dt>{t(`variants.${name as keyof typeof VARIANT_KEYS}`)}</dt>
                    <dd>
                      <kbd>{key}</kbd>
                    </dd>
                  </div>
                ))}
              </dl>
            </section>
          )}
          {group('readingThrough')}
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
