import { type ReactNode, useMemo, useRef, useState } from 'react';
import { foldText } from '../../chinese/input/fold.ts';
import { changeNames, type NameChange } from '../../desk/commands/names.ts';
import { review } from '../../desk/commands/navigation.ts';
import type { Entry } from '../../desk/shown/name-list.ts';
import type { Span } from '../../text/span.ts';
import { ScopeProgress, WholeBookChoice } from '../review/scope-controls.tsx';
import { useBook } from '../session/books.ts';
import { changeJuan, openJuan, useScope } from '../session/juan.ts';
import { focusPage } from '../session/page.ts';
import { showPanel } from '../session/panels.ts';
import type { Juan } from '../session/shelf.ts';
import { dispatch, useDesk } from '../session/store.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Select } from '../ui/fields.tsx';
import { notify } from '../ui/toasts.tsx';
import { useMessages } from '../ui/translate.ts';
import { useNearby } from '../ui/use-nearby.ts';
import { downloadList } from './download.ts';
import { type BookEntry, entriesIn, keyOfEntry } from './entries.ts';
import { HEADWORDS } from './index-fields.tsx';
import { ENTRY_KINDS, NameRow } from './name-row.tsx';
import './names.css';

const GROUP = 40;
const MOST_HEADWORDS = 1000;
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

function visit({ id }: Juan, place: Span): void {
  close();
  void openJuan(id, () => review(place)).then(() => setTimeout(focusPage));
}

/** Every name and title, each of which can be corrected for the whole text. */
export default function NamesDialog(): ReactNode {
  const t = useMessages();
  const book = useBook();
  const [isWholeBook, setWholeBook] = useState(true);
  const scope = useScope(isWholeBook, true);
  const entries = useMemo(() => entriesIn(scope.juan), [scope.juan]);
  // A name keeps its row as it is corrected, so that the list can be gone through once.
  const [ranks, setRanks] = useState(new Map<string, number>());
  const [isChanging, setChanging] = useState(false);
  const [sought, setSought] = useState('');
  const [kind, setKind] = useState<Entry['kind'] | 'all'>('all');
  const rankOf = ({ text }: BookEntry): number => ranks.get(text) ?? ranks.size;
  const listed = entries
    .filter(
      (entry) =>
        (kind === 'all' || entry.kind === kind) && foldText(entry.text).includes(foldText(sought.trim())),
    )
    .sort((a, b) => rankOf(a) - rankOf(b));

  async function onChange({ text, parts }: BookEntry, change: NameChange): Promise<void> {
    if (isChanging) return;
    const changes = parts
      .map(({ juan, entry }) => [juan, changeNames(juan.desk, entry.places, change)] as const)
      .filter(([, { places }]) => places > 0);
    if (changes.length === 0) return notify({ text: t('names.fixed', { name: text }) });
    const fixed = new Map(ranks.size > 0 ? ranks : entries.map((entry, index) => [entry.text, index]));
    if (change.type === 'resize' && !fixed.has(change.text))
      fixed.set(change.text, fixed.get(text) ?? fixed.size);
    setRanks(fixed);
    setChanging(true);
    await changeJuan(changes).finally(() => setChanging(false));
  }

  const canUndo = useDesk(({ undoable }) => undoable.length);
  const [undoneBefore] = useState(canUndo);
  const actions = (
    <>
      <Button icon="undo" isDisabled={canUndo <= undoneBefore} onPress={() => dispatch({ travel: 'undo' })}>
        {t('shell.undo')}
      </Button>
      <Button
        icon="download"
        isDisabled={scope.juan.length === 0}
        onPress={() => void downloadList(scope.juan)}
      >
        {t('inspector.names.download')}
      </Button>
    </>
  );
  return (
    <Dialog wide title={t('inspector.names')} onClose={close} actions={actions}>
      <p className="muted">
        {t(entries.length > 0 || scope.progress ? 'names.about' : 'inspector.names.none')}
      </p>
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
        <WholeBookChoice value={isWholeBook} onChange={setWholeBook} />
      </div>
      <ScopeProgress scope={scope} />
      {book && (
        <datalist id={HEADWORDS}>
          {entries.slice(0, MOST_HEADWORDS).map((entry) => (
            <option key={keyOfEntry(entry)} value={entry.text} />
          ))}
        </datalist>
      )}
      <div className="name-entries">
        {Array.from({ length: Math.ceil(listed.length / GROUP) }, (_, index) => {
          const own = listed.slice(GROUP * index, GROUP * (index + 1));
          return (
            <Group key={index} count={own.length} isFirst={index === 0}>
              {() =>
                own.map((entry) => (
                  <NameRow
                    key={keyOfEntry(entry)}
                    entry={entry}
                    onChange={(...values) => void onChange(...values)}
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
