import { type ReactNode, useMemo, useRef, useState } from 'react';
import { foldText } from '../../chinese/input/fold.ts';
import { changeNames, type NameChange } from '../../desk/commands/names.ts';
import { review } from '../../desk/commands/navigation.ts';
import { type Entry, listNamesAndTitles } from '../../desk/shown/name-list.ts';
import type { Span } from '../../text/span.ts';
import { focusPage } from '../session/page.ts';
import { showPanel } from '../session/panels.ts';
import { act, dispatch, useDesk } from '../session/store.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Select } from '../ui/fields.tsx';
import { notify } from '../ui/toasts.tsx';
import { useMessages } from '../ui/translate.ts';
import { useNearby } from '../ui/use-nearby.ts';
import { downloadList } from './download.ts';
import { ENTRY_KINDS, NameRow } from './name-row.tsx';
import './names.css';

const GROUP = 40;
const ROW_REM = 3;

/** Some rows, drawn only once they come near the screen. */
function Group({
  count,
  isFirst,
  children,
}: {
  count: number;
  isFirst: boolean;
  children: () => ReactNode;
}): ReactNode {
  const element = useRef<HTMLUListElement>(null);
  const isDrawn = useNearby(element) || isFirst;
  return (
    <ul ref={element} style={isDrawn ? undefined : { blockSize: `${ROW_REM * count}rem` }}>
      {isDrawn && children()}
    </ul>
  );
}

const close = (): void => showPanel(undefined);

function visit(place: Span): void {
  close();
  act(() => review(place));
  setTimeout(focusPage);
}

/** Every name and title, each of which can be corrected for the whole text. */
export default function NamesDialog(): ReactNode {
  const t = useMessages();
  const [content, blocks] = [useDesk((desk) => desk.content), useDesk((desk) => desk.blocks)];
  const entries = useMemo(() => listNamesAndTitles({ content, blocks }), [content, blocks]);
  // A name keeps its row as it is corrected, so that the list can be gone through once.
  const [ranks, setRanks] = useState(() => new Map(entries.map(({ text }, index) => [text, index])));
  const [sought, setSought] = useState('');
  const [kind, setKind] = useState<Entry['kind'] | 'all'>('all');
  const rankOf = ({ text }: Entry): number => ranks.get(text) ?? ranks.size;
  const listed = entries
    .filter(
      (entry) =>
        (kind === 'all' || entry.kind === kind) && foldText(entry.text).includes(foldText(sought.trim())),
    )
    .sort((a, b) => rankOf(a) - rankOf(b));

  function onChange(entry: Entry, change: NameChange): void {
    const transaction = changeNames(useDesk.getState(), entry.places, change);
    if (transaction.places === 0) return notify({ text: t('names.fixed', { name: entry.text }) });
    if (change.type === 'resize' && !ranks.has(change.text))
      setRanks(new Map(ranks).set(change.text, rankOf(entry)));
    dispatch(transaction);
  }

  const canUndo = useDesk(({ undoable }) => undoable.length);
  const [undoneBefore] = useState(canUndo);
  const actions = (
    <>
      <Button icon="undo" isDisabled={canUndo <= undoneBefore} onPress={() => dispatch({ travel: 'undo' })}>
        {t('shell.undo')}
      </Button>
      <Button icon="download" onPress={() => void downloadList()}>
        {t('inspector.names.download')}
      </Button>
    </>
  );
  return (
    <Dialog wide title={t('inspector.names')} onClose={close} actions={actions}>
      <p className="muted">{t(entries.length > 0 ? 'names.about' : 'inspector.names.none')}</p>
      <div className="row name-filter">
        <input
          type="text"
          aria-label={t('names.seek')}
          placeholder={t('names.seek')}
          value={sought}
          onChange={({ target }) => setSought(target.value)}
        />
        <Select<Entry['kind'] | 'all'>
          label={t('inspector.names.head.kind')}
          hideLabel
          value={kind}
          onChange={setKind}
          options={[
            { value: 'all', label: t('names.all', { count: entries.length }) },
            ...ENTRY_KINDS.map((value) => ({ value, label: t(`inspector.names.${value}`) })),
          ]}
        />
      </div>
      <div className="name-entries">
        {Array.from({ length: Math.ceil(listed.length / GROUP) }, (_, index) => {
          const own = listed.slice(GROUP * index, GROUP * (index + 1));
          return (
            <Group key={index} count={own.length} isFirst={index === 0}>
              {() =>
                own.map((entry) => (
                  <NameRow
                    key={`${entry.kind === 'title'} ${entry.text}`}
                    {...{ entry, onChange }}
                    onVisit={visit}
                  />
                ))
              }
            </Group>
          );
        })}
      </div>
    </Dialog>
  );
}
