// The glossary that serves every document and every tab, and that of the open book.
import { create } from 'zustand';
import { MOST_ENTRIES, parseGlossary, writeGlossary, type Glossary } from '../../text/glossary.ts';
import { changeBook, openBook } from '../session/books.ts';
import type { SessionState } from '../session/state.ts';
import { readPreference, storage } from '../session/storage.ts';
import { session } from '../session/store.ts';
import { notify } from '../ui/toasts.tsx';
import { translate } from '../ui/translate.ts';

const STORED_AS = 'glossary';

const otherTabs = new BroadcastChannel('caesura-glossary');

export const glossaryOf = ({ shared }: SessionState): string => shared.glossary ?? '';

const show = (glossary: string): void => session.share({ glossary });

const load = async (): Promise<void> =>
  show((await readPreference<string>(STORED_AS)) ?? glossaryOf(session.state));

export function startGlossary(): void {
  session.waitFor(load());
  otherTabs.addEventListener('message', () => void load());
}

/** What `writeGlossary` wrote, which is read many times faster than a person's list. */
export function entriesOf(stored: string): Glossary {
  const glossary: Glossary = new Map();
  for (const line of stored.split('\n')) {
    const [entry, kind] = line.split('\t');
    if (entry) glossary.set(entry, kind as ReturnType<Glossary['get']>);
  }
  return glossary;
}

/** A stored glossary's lines for these entries, and its other lines. It builds no map of those, which may be many. */
function split(stored: string, entries: Glossary): { held: Glossary; others: string[] } {
  const [held, others]: string[][] = [[], []];
  for (const line of stored.split('\n')) {
    const end = line.indexOf('\t');
    if (line) (entries.has(end < 0 ? line : line.slice(0, end)) ? held : others).push(line);
  }
  return { held: entriesOf(held.join('\n')), others };
}

/** In a book, whether entries are for that book alone. */
export const useIsForBook = create<boolean>(() => true);

export const glossaryBook = (): string | undefined => (useIsForBook.getState() ? openBook()?.id : undefined);

let isUnsaved = false;

/** Takes `entries` out, and puts last what `replace` gives, which is told those that were there and how many others. */
async function change(
  entries: Glossary,
  replace: (held: Glossary, others: number) => Glossary,
  bookId?: string,
): Promise<void> {
  const edited = (before = ''): string => {
    const { held, others } = split(isUnsaved && !bookId ? glossaryOf(session.state) : before, entries);
    return [...others, writeGlossary(replace(held, others.length))].join('\n');
  };
  if (bookId) return changeBook(bookId, ({ glossary }) => ({ glossary: edited(glossary) }));
  try {
    show(await storage.use((database) => database.changePreference(STORED_AS, edited)));
    isUnsaved = false;
    otherTabs.postMessage(null);
  } catch {
    show(edited(glossaryOf(session.state)));
    isUnsaved = true;
    notify({ tone: 'error', text: translate('glossary.unsaved') });
  }
}

/** `entries`, with the kinds that `others` has for any that have none. */
function withKinds(entries: Glossary, others: Glossary): Glossary {
  const merged = new Map(entries);
  for (const [entry, kind] of others) merged.set(entry, merged.get(entry) ?? kind);
  return merged;
}

export const putEntries = (entries: Glossary, bookId?: string): Promise<void> =>
  change(entries, () => entries, bookId);

export const removeEntries = (entries: Glossary, bookId?: string): Promise<void> =>
  change(entries, () => new Map(), bookId);

/** Adds a person's list, says what came of it, and offers to undo that. */
export async function addList(entries: Glossary): Promise<void> {
  if (entries.size === 0) return notify({ tone: 'error', text: translate('glossary.noEntries') });
  const bookId = glossaryBook();
  let before: Glossary = new Map();
  let fits = true;
  await change(
    entries,
    (held, others) => {
      [before, fits] = [held, others + entries.size <= MOST_ENTRIES];
      return fits ? (held.size > 0 ? withKinds(entries, held) : entries) : held;
    },
    bookId,
  );
  if (!fits) return notify({ tone: 'error', text: translate('glossary.tooMany', { most: MOST_ENTRIES }) });
  const count = entries.size - before.size;
  const action = { label: translate('shell.undo'), run: () => void change(entries, () => before, bookId) };
  notify({ text: translate('glossary.added', { count }), action: count > 0 ? action : undefined });
}

/** Adds a backup's entries, and changes none that is here. */
export async function restoreGlossary(text: string): Promise<void> {
  const entries = parseGlossary(text);
  if (entries.size > 0) await change(entries, (held) => withKinds(held, entries));
}
