// A browser tab's documents, on a database that lives in memory.
import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { vi } from 'vitest';
import type { Decision } from '../../text/decision.ts';
import { Database } from '../database.ts';
import type { DocumentContent } from '../document.ts';
import { type DocumentsState, DocumentStore } from '../documents.ts';
import { Storage } from '../storage.ts';

interface Tab extends DocumentStore {
  /** What the store has told the page. */
  readonly seen: { forks: number; content?: DocumentContent; state?: DocumentsState };
  save(patch: Partial<DocumentContent>): Promise<boolean>;
}

export function emptyBrowser(): void {
  vi.restoreAllMocks();
  vi.stubGlobal('indexedDB', new IDBFactory());
}

export async function openTab(open = (): Promise<Database> => Database.open()): Promise<Tab> {
  const seen: Tab['seen'] = { forks: 0 };
  const documentStore = new DocumentStore(new Storage(open), {
    onOpen: (content) => (seen.content = content),
    onState: (state) => (seen.state = state),
    onWrite: () => undefined,
    onDeleted: () => undefined,
    onFork: () => seen.forks++,
  });
  await documentStore.start(undefined, true);
  const save: Tab['save'] = (patch) => (documentStore.change(patch), documentStore.flush());
  return Object.assign(documentStore, { seen, save });
}

export const commas = (...offsets: number[]): Decision[] =>
  offsets.map((offset) => ({ type: 'gap', offset, mark: '，' }));

export const storedSources = async (): Promise<string[]> =>
  (await (await openTab()).everything()).map(({ content }) => (content as DocumentContent).source).sort();
