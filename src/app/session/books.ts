// The books, which every tab shares. Only their order of juan and their details are here: a juan is a document.
import pLimit from 'p-limit';
import { create } from 'zustand';
import type { Shared } from '../../desk/content/content.ts';
import { type Book, bookOf, withBook } from '../../documents/book.ts';
import { isSame, newId, type Summary } from '../../documents/document.ts';
import { notify } from '../ui/toasts.tsx';
import { translate } from '../ui/translate.ts';
import { documentStore, useDocuments } from './documents.ts';
import { storage } from './storage.ts';

export const useBooks = create<readonly Book[]>(() => []);

type Change = (books: readonly Book[]) => readonly Book[];

const otherTabs = new BroadcastChannel('caesura-books');
/** What is shown already and has yet to be stored. */
const unwritten: Change[] = [];
const inTurn = pLimit(1);

function show(stored: readonly Book[]): void {
  const books = unwritten.reduce((all, change) => change(all), stored);
  const shown = useBooks.getState();
  // What is drawn or worked out from a book stays for as long as the book does.
  useBooks.setState(
    books.map((book) => shown.find((other) => isSame(other, book)) ?? book),
    true,
  );
}

async function write(): Promise<void> {
  const changes = [...unwritten];
  if (changes.length === 0) return;
  try {
    const stored = await storage.use((database) =>
      database.changeBooks((books) => changes.reduce((all, change) => change(all), books)),
    );
    unwritten.splice(0, changes.length);
    show(stored);
    otherTabs.postMessage(null);
  } catch {
    notify({ tone: 'error', text: translate('book.unsaved') });
  }
}

/** It is shown at once. If it cannot be stored, it is tried again with the next change. */
export function changeBooks(change: Change): Promise<void> {
  unwritten.push(change);
  useBooks.setState(change(useBooks.getState()), true);
  return inTurn(write);
}

export function changeBook(
  id: string,
  change: Partial<Book> | ((book: Book) => Partial<Book>),
): Promise<void> {
  return changeBooks((books) => {
    const book = books.find((each) => each.id === id);
    return book
      ? withBook(books, { ...book, ...(typeof change === 'function' ? change(book) : change) })
      : books;
  });
}

export function createBook(details: Omit<Book, 'id'>): Promise<void> {
  const book = { ...details, id: newId() };
  return changeBooks((books) => withBook(books, book));
}

const load = (): Promise<void> =>
  inTurn(() => storage.use((database) => database.listBooks()).then(show, () => undefined));

export function startBooks(): Promise<void> {
  otherTabs.addEventListener('message', () => void load());
  return load();
}

export const bookWith = (documentId: string): Book | undefined => bookOf(useBooks.getState(), documentId);

/** The book of which the open document is a juan. */
export const openBook = (): Book | undefined => bookWith(documentStore.opened.id);

export function useBook(): Book | undefined {
  const id = useDocuments((state) => state.id);
  return useBooks((books) => bookOf(books, id));
}

/** What a book gives the engine for each of its juan. */
export const sharedBy = (book?: Book): Shared['book'] =>
  book && {
    id: book.id,
    glossary: book.glossary,
    reading: { characters: book.characters, normalise: book.normalise },
  };

/** The open book's juan that have not been deleted, in order; or else the open document alone. */
export async function juanSummaries(): Promise<Summary[]> {
  const all = new Map((await documentStore.list()).map((summary) => [summary.id, summary]));
  return (openBook()?.juan ?? [documentStore.opened.id])
    .flatMap((id) => all.get(id) ?? [])
    .filter(({ deleted }) => !deleted);
}

/** Goes up when juan that are not on the desk have been changed. */
export const useShelfChanges = create<number>(() => 0);
export const countShelfChange = (): void => useShelfChanges.setState((count) => count + 1, true);
