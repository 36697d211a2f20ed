import { create } from 'zustand';
import { type DocumentContent, openingOf } from '../../documents/document.ts';
import { DocumentStore, type DocumentsListener, type DocumentsState } from '../../documents/documents.ts';
import type { Model } from '../../network/manifest.ts';
import type { ModelOverrides } from '../../engine/hosting/models.ts';
import type { Language } from '../../text/language.ts';
import { overrideModelFiles, useEngineStatus } from './engine.ts';
import { isNoteKey, leaveNotes, takeUpNotes, withdrawNotes } from './rescue-notes.ts';
import { readPreference, storage, writePreference } from './storage.ts';

interface DocumentsView extends DocumentsState {
  /** This tab's edits were saved as a copy, and the person has not yet closed the notice. */
  readonly forked: boolean;
  /** The document that was open here until another tab deleted it. */
  readonly deletedElsewhere?: { readonly id: string; readonly name: string };
  /** Goes up whenever this tab or another has written something. */
  readonly writes: number;
  /** The document that this tab last saved, which a new tab opens. */
  readonly lastSaved?: string;
}

export const useDocuments = create<DocumentsView>(() => ({
  id: '',
  title: '',
  status: 'blank',
  forked: false,
  writes: 0,
}));

/** Each tab remembers its own document across a reload. */
const TAB_KEY = 'caesura-document';
const LAST_OPENED = 'last-opened';
const MODEL_FILES = 'model-files';

/** Storage that does not answer must not keep the editor from showing. */
const START_LIMIT_MS = 3000;

const otherTabs = new BroadcastChannel('caesura-library');
const ignore = (): undefined => undefined;
let showContent: DocumentsListener['onOpen'] = ignore;

export function rememberInTab(id: string): void {
  try {
    sessionStorage.setItem(TAB_KEY, id);
  } catch {
    // A reload then opens the document that any tab opened last.
  }
}

function rememberedInTab(): string | undefined {
  try {
    return sessionStorage.getItem(TAB_KEY) ?? undefined;
  } catch {
    return undefined;
  }
}

function onState(state: DocumentsState): void {
  const before = useDocuments.getState();
  if (Object.entries(state).some(([name, value]) => before[name as keyof DocumentsState] !== value)) {
    useDocuments.setState(state);
  }
  if (state.status === 'saved') withdrawNotes();
  if (state.status === 'failed') return;
  if (state.id !== before.id || before.status === 'failed') rememberInTab(state.id);
  if (state.status !== 'saved' || state.id === before.lastSaved) return;
  useDocuments.setState({ lastSaved: state.id });
  writePreference(LAST_OPENED, state.id).catch(ignore);
}

const countWrite = (): void => useDocuments.setState(({ writes }) => ({ writes: writes + 1 }));

function onWrite(): void {
  // Without this the browser may clear the documents when the disk runs low.
  if (!useDocuments.getState().lastSaved) navigator.storage?.persist?.().catch(ignore);
  countWrite();
  otherTabs.postMessage(null);
}

export const documentStore = new DocumentStore(storage, {
  onOpen(content, cause, id) {
    showContent(content, cause, id);
    if (cause === 'opened') useDocuments.setState({ forked: false, deletedElsewhere: undefined });
  },
  onState,
  onWrite,
  onDeleted: ({ id, title, content }) =>
    useDocuments.setState({ deletedElsewhere: { id, name: title || openingOf(content.source) } }),
  onFork: () => useDocuments.setState({ forked: true }),
});

/** The page may be gone before a write ends. Tells whether its work is safe even so. */
function secure(): boolean {
  const isNoted = leaveNotes(documentStore.unwritten);
  void documentStore.flush();
  return isNoted;
}

async function catchUp(): Promise<void> {
  countWrite();
  if (document.hidden) return;
  await takeUpNotes().catch(ignore);
  await documentStore.refresh().catch(ignore);
}

function listen(): void {
  otherTabs.addEventListener('message', () => void catchUp());
  addEventListener('storage', ({ key, newValue }) => void (newValue && isNoteKey(key) && catchUp()));
  document.addEventListener('visibilitychange', () => void (document.hidden ? secure() : catchUp()));
  addEventListener('pagehide', secure);
  addEventListener('beforeunload', (event) => {
    const isFailing = useDocuments.getState().status === 'failed' && documentStore.unwritten.length > 0;
    if (!secure() || isFailing) event.preventDefault();
  });
}

async function reopen(needed: Promise<void>): Promise<void> {
  const own = rememberedInTab();
  const [last, overrides] = await Promise.all([
    readPreference<string>(LAST_OPENED),
    readPreference<ModelOverrides>(MODEL_FILES),
    takeUpNotes().catch(ignore),
    needed,
  ]);
  if (overrides) overrideModelFiles(overrides);
  await documentStore.start(own ?? last, own === undefined);
}

/** Reopens the last document, once what is `needed` has been read. `onOpen` is called for it, and whenever another takes its place. */
export async function startDocuments(
  needed: Promise<void>,
  onOpen: DocumentsListener['onOpen'],
): Promise<void> {
  showContent = onOpen;
  listen();
  await Promise.race([reopen(needed), new Promise((resolve) => setTimeout(resolve, START_LIMIT_MS))]);
}

export const openNewDocument = (content: Partial<DocumentContent>, title?: string): void =>
  documentStore.create(content, title);

/** Uses these files in place of a model's own, now and after a restart. It rejects if they could not be stored. */
export function keepModelFiles(language: Language, files: Model['files'] | undefined): Promise<void> {
  const overrides = { ...useEngineStatus.getState().overrides, [language]: files };
  overrideModelFiles(overrides);
  return writePreference(MODEL_FILES, overrides);
}

export const useKeptModelFiles = (language: Language): Model['files'] | undefined =>
  useEngineStatus(({ overrides }) => overrides[language]);
