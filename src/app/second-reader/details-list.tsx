// The other side's changes to the table of characters and a book's details, which come before those of the text.
import { type ReactNode, useMemo } from 'react';
import {
  acceptingDetail,
  type DetailChange,
  detailChanges,
  type Details,
  type Field,
  type IncomingDetails,
  withJudged,
} from '../../desk/second-reader/details.ts';
import { hunksBetween } from '../../desk/second-reader/hunks.ts';
import { sideOf } from '../../desk/second-reader/preview.ts';
import { rulesOf } from '../../desk/rules/index.ts';
import { bookOf } from '../../documents/book.ts';
import { detailsOf, knownOf } from '../../documents/reader-file.ts';
import { bookWith, changeBook, useBooks } from '../session/books.ts';
import { useDocuments } from '../session/documents.ts';
import { dispatch, session, useDesk } from '../session/store.ts';
import { Button } from '../ui/button.tsx';
import { useMessages } from '../ui/translate.ts';
import { SideRow } from './sides.tsx';
import { closeVisit } from './close.ts';
import type { Visit } from './store.ts';

const LABELS = {
  title: 'book.title',
  author: 'book.author',
  editor: 'book.editor',
  front: 'book.part.details',
  aliases: 'names.aliases',
  readings: 'names.readings',
  glossary: 'glossary.title',
  characters: 'characters.title',
  normalise: 'characters.normalise',
  forms: 'variants.forms',
} as const satisfies Record<Field, string>;
/** The fields whose values do not say which entry they are. */
const NAMED: readonly Field[] = ['characters', 'aliases', 'readings'];
const MOST_SHOWN = 50;

function judge(home: string, incoming: IncomingDetails, change: DetailChange, isAccepted: boolean): void {
  const taken = (ours: Details): Details =>
    isAccepted ? acceptingDetail(ours, incoming.theirs, change) : {};
  const book = bookWith(home);
  if (book)
    return void changeBook(book.id, (own) => ({
      ...taken(own),
      exchange: withJudged(own.exchange, incoming, change),
    }));
  const { content } = session.state;
  const { forms = content.forms, ...reading } = taken(detailsOf(content));
  const exchange = { ...content.exchange, details: withJudged(knownOf(content), incoming, change) };
  dispatch({ options: { reading: { ...content.reading, ...reading }, forms, exchange } });
}

/** Shows its children once there is none left. */
export function DetailsList({ visit, children }: { visit: Visit; children: ReactNode }): ReactNode {
  const t = useMessages();
  const [home] = visit.juan.keys();
  const book = useBooks((books) => bookOf(books, home));
  const isOpen = useDocuments((state) => state.id === home);
  const content = useDesk((desk) => (book || !isOpen ? undefined : desk.content));
  const { language } = useDesk(rulesOf);
  const { details } = visit;
  const changes = useMemo(() => {
    if (!details) return [];
    if (book) return detailChanges(book, book.exchange, details);
    if (!content) return [];
    const fields: readonly Field[] = ['characters', 'normalise', 'forms'];
    return detailChanges(detailsOf(content), knownOf(content), details).filter(({ field }) =>
      fields.includes(field),
    );
  }, [book, content, details]);
  if (!details || changes.length === 0) return children;

  const name = visit.name ?? t('reader.sender');
  return (
    <div
      className="changes-bar"
      role="dialog"
      aria-label={t('reader.changes', { name })}
      onKeyDown={({ key }) => key === 'Escape' && closeVisit()}
    >
      <div className="row changes-head">
        <strong>{t('reader.changes', { name })}</strong>
        <span role="status">{t('reader.details', { count: changes.length })}</span>
        <Button variant="quiet" icon="close" iconOnly onPress={closeVisit}>
          {t('ui.close')}
        </Button>
      </div>
      <ul className="changes-place changed-details">
        {changes.slice(0, MOST_SHOWN).map((change) => {
          const [ours, theirs] = [change.ours || '–', change.theirs || '–'];
          const hunks = hunksBetween(ours, theirs);
          return (
            <li key={`${change.field} ${change.name}`}>
              <strong>
                {t(LABELS[change.field])}{' '}
                {NAMED.includes(change.field) && <bdi lang={language}>{change.name}</bdi>}
              </strong>
              {change.isContested && <p className="changes-contested">{t('reader.contested')}</p>}
              <dl>
                <SideRow
                  who={t('reader.yours')}
                  side={sideOf(
                    ours,
                    hunks.map(({ was }) => was),
                    '',
                    [],
                  )}
                  language={language}
                  as="del"
                />
                <SideRow
                  who={name}
                  side={sideOf(
                    theirs,
                    hunks.map(({ now }) => now),
                    '',
                    [],
                  )}
                  language={language}
                  as="ins"
                />
              </dl>
              <div className="row">
                <Button onPress={() => judge(home, details, change, true)}>{t('reader.accept')}</Button>
                <Button onPress={() => judge(home, details, change, false)}>{t('reader.refuse')}</Button>
              </div>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
