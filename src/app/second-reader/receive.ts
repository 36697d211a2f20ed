// Opening a file that has come from a sender, or back from a reader.
import type { Content } from '../../desk/content/content.ts';
import type { Reader } from '../../desk/second-reader/exchange.ts';
import { bookOf, withBook } from '../../documents/book.ts';
import { newId, openingOf, type SavedDocument } from '../../documents/document.ts';
import { StorageError } from '../../documents/error.ts';
import {
  copyFor,
  incomingDetails,
  incomingOf,
  knownFrom,
  type ReaderFile,
  readReaderFile,
  type SentJuan,
} from '../../documents/reader-file.ts';
import { changeBooks } from '../session/books.ts';
import { documentStore } from '../session/documents.ts';
import { notify, notifyWhile } from '../ui/toasts.tsx';
import { translate } from '../ui/translate.ts';
import { useSecondReader } from './store.ts';

type Homes = Map<SentJuan, SavedDocument>;

const readAll = async (ids: readonly string[]): Promise<SavedDocument[]> =>
  (await Promise.all(ids.map((id) => documentStore.read(id).catch(() => [])))).flat();

/** A restored backup gives documents new ids, so the text that was sent must show which is which. */
function isSentAs({ title, content }: SavedDocument, juan: SentJuan): boolean {
  const sent = [juan.base ?? juan.content, juan.content].map(({ source }) => source);
  const opening = openingOf(content.source);
  return (
    sent.includes(content.source) ||
    (title === juan.title && sent.some((source) => openingOf(source) === opening))
  );
}

/** The document here that each juan of a file belongs to. */
async function homesOf({ direction, juan, reader }: ReaderFile): Promise<Homes | 'own'> {
  const summaries = await documentStore.list();
  const homes: Homes = new Map();
  const sent = new Map(juan.map((each) => [each.id, each]));
  const named = direction === 'back' ? summaries.filter(({ id }) => sent.has(id)) : [];
  const read = new Map(
    (await Promise.all(named.map(({ id }) => documentStore.read(id)))).map((saved) => [saved.id, saved]),
  );
  const kept = summaries.filter(({ deleted }) => !deleted).map(({ id }) => id);
  const all = named.filter(({ deleted }) => !deleted).length === juan.length ? [] : await readAll(kept);
  const taken = new Set(read.keys());
  for (const each of juan) {
    const isHome = (saved: SavedDocument): boolean => {
      const { copy } = saved.content.exchange ?? {};
      return (
        !taken.has(saved.id) && (direction === 'out' ? copy?.of === each.id : !copy && isSentAs(saved, each))
      );
    };
    const home = read.get(each.id) ?? all.find(isHome);
    if (!home) continue;
    homes.set(each, home);
    taken.add(home.id);
  }
  for (const { id, deleted } of named) if (deleted) await documentStore.undelete(id);
  const isOwn =
    direction === 'back' && all.some(({ content }) => content.exchange?.copy?.reader.id === reader?.id);
  return homes.size === 0 && isOwn ? 'own' : homes;
}

/** Adds the juan that have no document here, each after the one that it follows in the file. Gives every juan's id here. */
function addMissing(file: ReaderFile, homes: Homes, contentOf: (juan: SentJuan) => Content): string[] {
  const missing = file.juan.filter((each) => !homes.has(each));
  const added = documentStore.add(missing.map((each) => ({ title: each.title, content: contentOf(each) })));
  const ids = file.juan.map((each) => homes.get(each)?.id ?? added[missing.indexOf(each)]);
  const { book } = file;
  const bookId = newId();
  if (book && added.length > 0)
    void changeBooks((books) => {
      const own = ids.flatMap((id) => bookOf(books, id) ?? []).at(0);
      if (!own)
        return withBook(books, {
          ...book,
          id: bookId,
          juan: ids,
          exchange: file.direction === 'out' ? knownFrom(file) : undefined,
        });
      const order = [...own.juan];
      for (const id of added) order.splice(order.indexOf(ids[ids.indexOf(id) - 1]) + 1, 0, id);
      return withBook(books, { ...own, juan: order });
    });
  return ids;
}

async function told(name: string, work: Promise<void>): Promise<void> {
  try {
    await notifyWhile(work, translate('files.reading', { name }));
  } catch (error) {
    const fault = error instanceof StorageError ? error.fault : undefined;
    const reason = translate(
      fault === 'newer' || fault === 'damaged' ? `reader.${fault}` : 'files.unreadable',
    );
    notify({ tone: 'error', text: translate('files.cannotOpen', { name, reason }) });
  }
}

/** Keeps a file that is new here as a reader's own copy. */
export function keepCopy(file: ReaderFile, name: string): Promise<void> {
  const reader: Reader = { id: newId(), name };
  const [first] = addMissing(file, new Map(), (juan) => copyFor(reader, file, juan));
  const opening = documentStore
    .open(first)
    .then(() => notify({ text: translate('reader.begun', { name }), lasting: true }));
  return told(file.juan[0].title, opening);
}

async function receive(file: ReaderFile): Promise<void> {
  const homes = await homesOf(file);
  if (homes === 'own') return notify({ text: translate('reader.own'), lasting: true });
  if (file.direction === 'out' && homes.size === 0) return useSecondReader.setState({ arrived: file });
  const reader = [...homes.values()].at(0)?.content.exchange?.copy?.reader;
  const ids = addMissing(file, homes, (juan) => (reader ? copyFor(reader, file, juan) : juan.content));
  if (!ids.includes(documentStore.opened.id)) await documentStore.open(ids[0]);
  const count = file.juan.length - homes.size;
  if (count > 0) notify({ text: translate('reader.added', { count }), lasting: true });
  if (homes.size === 0) return;
  const juan = new Map([...homes].map(([each, { id, content }]) => [id, incomingOf(file, each, content)]));
  const name = file.direction === 'back' ? file.reader?.name : undefined;
  const details = incomingDetails(file, reader);
  useSecondReader.setState({ visit: { opened: Date.now(), name, juan, details }, arrived: undefined });
}

export const openReaderFile = (file: File): Promise<void> =>
  told(file.name, readReaderFile(file).then(receive));
