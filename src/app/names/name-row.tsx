import { type KeyboardEvent, type ReactNode, useMemo, useState } from 'react';
import type { NameChange } from '../../desk/commands/names.ts';
import { runsNear } from '../../desk/shown/edition.ts';
import type { Desk } from '../../desk/state.ts';
import { isIndexed } from '../../formats/edition/index/index-kinds.ts';
import { runsIn } from '../../formats/edition/runs.ts';
import { NAME_KINDS } from '../../text/mark.ts';
import { textOf } from '../../text/passage.ts';
import type { Span } from '../../text/span.ts';
import { useBook } from '../session/books.ts';
import type { Juan } from '../session/shelf.ts';
import { Button } from '../ui/button.tsx';
import { Select } from '../ui/fields.tsx';
import { useMessages } from '../ui/translate.ts';
import { type BookEntry, resizingsIn } from './entries.ts';
import { IndexFields } from './index-fields.tsx';

export const ENTRY_KINDS = [...NAME_KINDS, 'title'] as const;

const CONTEXT = { characters: 7, reach: 120 };
const MOST_PLACES = 40;

/** A place with a few of the characters on either side. */
function InContext({ desk, place }: { desk: Desk; place: Span }): ReactNode {
  const runs = runsNear(desk, place);
  const isInNote = runsIn(runs, place).at(0)?.inNote;
  const read = (from: number, to: number): string[] => [
    ...textOf(
      desk.content.source,
      runsIn(runs, { from, to }).filter(({ inNote }) => inNote === isInNote),
    ),
  ];
  return (
    <bdi lang="lzh" className="name-context">
      {read(place.from - CONTEXT.reach, place.from).slice(-CONTEXT.characters)}
      <b>{read(place.from, place.to)}</b>
      {read(place.to, place.to + CONTEXT.reach).slice(0, CONTEXT.characters)}
    </bdi>
  );
}

interface RowProps {
  entry: BookEntry;
  onChange: (entry: BookEntry, change: NameChange) => void;
  onVisit: (juan: Juan, place: Span) => void;
}

function Details({ entry, onChange, onVisit }: RowProps): ReactNode {
  const t = useMessages();
  const resizings = useMemo(() => resizingsIn(entry), [entry]);
  const places = entry.parts.flatMap(({ juan, entry: own }) => own.places.map((place) => ({ juan, place })));
  const [shown, setShown] = useState(MOST_PLACES);
  return (
    <div className="name-details">
      <div className="row" role="group" aria-label={t('names.resize')}>
        <span className="muted">{t('names.resize')}</span>
        {resizings.map((change) => (
          <Button key={`${change.start} ${change.text}`} onPress={() => onChange(entry, change)}>
            <bdi lang="lzh">{change.text}</bdi>
            {change.count < entry.count && (
              <span className="muted"> {t('inspector.count', { count: change.count })}</span>
            )}
          </Button>
        ))}
      </div>
      {isIndexed(entry.kind) && <IndexFields name={entry.text} kind={entry.kind} />}
      <div className="row" role="group" aria-label={t('names.places')}>
        {places.slice(0, shown).map(({ juan, place }) => (
          <Button key={`${juan.id} ${place.from}`} variant="quiet" onPress={() => onVisit(juan, place)}>
            <InContext desk={juan.desk} place={place} />
          </Button>
        ))}
        {entry.count > shown && (
          <Button variant="quiet" onPress={() => setShown(4 * shown)}>
            {t('inspector.more', { count: entry.count - shown })}
          </Button>
        )}
      </div>
    </div>
  );
}

/** The arrows go from name to name, and Delete takes one away. */
function onKeyDown(event: KeyboardEvent<HTMLElement>, remove: () => void): void {
  const { currentTarget: row, target, key } = event;
  if (target !== row.firstElementChild || !['ArrowDown', 'ArrowUp', 'Delete', 'Backspace'].includes(key))
    return;
  event.preventDefault();
  const rows = [
    ...(row.closest('.name-entries')?.querySelectorAll<HTMLElement>('.name-entry > :first-child') ?? []),
  ];
  const index = rows.indexOf(target as HTMLElement);
  (
    rows[index + (key === 'ArrowUp' ? -1 : 1)] ?? (key.startsWith('Arrow') ? undefined : rows[index - 1])
  )?.focus();
  if (!key.startsWith('Arrow')) remove();
}

export function NameRow(props: RowProps): ReactNode {
  const t = useMessages();
  const { entry, onChange } = props;
  const { text, kind, count, parts } = entry;
  const [isOpen, setOpen] = useState(false);
  const headword = useBook()?.aliases?.[text];
  const remove = (): void => onChange(entry, { type: 'remove' });
  return (
    <li className="name-entry" onKeyDownCapture={(event) => onKeyDown(event, remove)}>
      <Button variant="quiet" aria-expanded={isOpen} onPress={() => setOpen(!isOpen)}>
        <bdi lang="lzh">{kind === 'title' ? `《${text}》` : text}</bdi>{' '}
        <span className="muted">{t('inspector.count', { count })}</span>
        {headword && <bdi className="muted"> → {headword}</bdi>}
      </Button>
      <InContext desk={parts[0].juan.desk} place={parts[0].entry.places[0]} />
      <Select
        label={t('names.kindOf', { name: text })}
        hideLabel
        value={kind}
        onChange={(chosen) => onChange(entry, { type: 'reclassify', kind: chosen })}
        options={ENTRY_KINDS.map((value) => ({ value, label: t(`inspector.names.${value}`) }))}
      />
      <Button variant="quiet" icon="trash" iconOnly onPress={remove}>
        {t('names.remove', { name: text })}
      </Button>
      {isOpen && <Details {...props} />}
    </li>
  );
}
