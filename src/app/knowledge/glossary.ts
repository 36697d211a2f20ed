// The one glossary, which serves every document and every tab.
import { parseGlossary, writeGlossary, type Glossary } from '../../text/glossary.ts';
import { awaitKnowledge, useKnowledge } from '../session/knowledge.ts';
import { readPreference, storage } from '../session/storage.ts';
import { notify } from '../ui/toasts.tsx';
import { translate } from '../ui/translate.ts';

const STORED_AS = 'glossary';
export const MOST_ENTRIES = 500_000;

const otherTabs = new BroadcastChannel('caesura-glossary');

function show(glossary: string): void {
  if (glossary !== useKnowledge.getState().glossary) useKnowledge.setState({ glossary });
}

const load = async (): Promise<void> =>
  show((await readPreference<string>(STORED_AS)) ?? useKnowledge.getState().glossary);

export function startGlossary(): void {
  awaitKnowledge(load());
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

let isUnsaved = false;

async function change(edit: (glossary: Glossary) => void): Promise<void> {
  const edited = (before = ''): string => {
    const glossary = entriesOf(isUnsaved ? useKnowledge.getState().glossary : before);
    edit(glossary);
    return writeGlossary(glossary);
  };
  try {
    show(await storage.use((database) => database.changePreference(STORED_AS, edited)));
    isUnsaved = false;
    otherTabs.postMessage(null);
  } catch {
    isUnsaved = true;
    show(edited());
    notify({ tone: 'error', text: translate('glossary.unsaved') });
  }
}

/** An entry keeps its kind unless it is given another. */
export const addEntries = (entries: Glossary): Promise<void> =>
  change((glossary) => entries.forEach((kind, entry) => glossary.set(entry, kind ?? glossary.get(entry))));

export const removeEntries = (entries: Glossary): Promise<void> =>
  change((glossary) => entries.forEach((_, entry) => glossary.delete(entry)));

/** Adds a person's list, says what came of it, and offers to take the new entries out again. */
export async function addList(entries: Glossary): Promise<void> {
  const held = entriesOf(useKnowledge.getState().glossary);
  const fresh: Glossary = new Map([...entries].filter(([entry]) => !held.has(entry)));
  if (entries.size === 0) return notify({ tone: 'error', text: translate('glossary.noEntries') });
  if (held.size + fresh.size > MOST_ENTRIES)
    return notify({ tone: 'error', text: translate('glossary.tooMany', { most: MOST_ENTRIES }) });
  await addEntries(entries);
  const action =
    fresh.size > 0 ? { label: translate('shell.undo'), run: () => void removeEntries(fresh) } : undefined;
  notify({ text: translate('glossary.added', { count: fresh.size }), action });
}

/** Adds a backup's entries, and changes none that is here. */
export async function restoreGlossary(text: string): Promise<void> {
  const entries = parseGlossary(text);
  if (entries.size > 0)
    await change((glossary) =>
      entries.forEach((kind, entry) => glossary.set(entry, glossary.get(entry) ?? kind)),
    );
}
