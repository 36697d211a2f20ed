import { create } from 'zustand';
import type { DocumentContent } from '../../documents/document.ts';
import { Library, type LibraryListener, type LibraryState } from '../../documents/library.ts';
import type { Model } from '../../network/manifest.ts';
import type { ModelOverrides } from '../../engine/hosting/models.ts';
import type { Language } from '../../text/language.ts';
import { useDesk } from './store.ts';
import { overrideModelFiles, useEngineStatus } from './engine.ts';
import { isNoteKey, leaveNotes, takeUpNotes, withdrawNotes } from './rescue-notes.ts';
import { cachePredictions, readPreference, storage, writePreference } from './storage.ts';

interface LibraryView extends LibraryState {
  /** This tab's edits were saved as a copy, and the person has not yet closed the notice. */
  readonly forked: boolean;
  /** Goes up whenever this tab or another has written something. */
  readonly writes: number;
}

export const useLibrary = create<LibraryView>(() => ({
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
const ignore = (): void => undefined;
let showContent: LibraryListener['onOpen'] = ignore;
let askedToPersist = false;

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

let inTab: string | undefined;
let lastOpened: string | undefined;

function onState(state: LibraryState): void {
  const before = useLibrary.getState();
  if (Object.entries(state).some(([name, value]) => before[name as keyof LibraryState] !== value)) {
    useLibrary.setState(state);
  }
  if (state.status === 'saved') withdrawNotes();
  if (state.status === 'failed') return;
  if (state.id !== inTab) rememberInTab((inTab = state.id));
  if (state.status !== 'saved' || state.id === lastOpened) return;
  lastOpened = state.id;
  writePreference(LAST_OPENED, state.id).catch(ignore);
}

const countWrite = (): void => useLibrary.setState(({ writes }) => ({ writes: writes + 1 }));

function onWrite(): void {
  countWrite();
  otherTabs.postMessage(null);
  // Without this the browser may clear the library when the disk runs low.
  if (!askedToPersist) navigator.storage?.persist?.().catch(ignore);
  askedToPersist = true;
}

export const library = new Library(storage, {
  onOpen: (content, cause) => showContent(content, cause),
  onState,
  onWrite,
  onFork: () => useLibrary.setState({ forked: true }),
});

/** The page may be gone before a write ends. Tells whether its work is safe even so. */
function secure(): boolean {
  const isNoted = leaveNotes(library.unwritten);
  void library.flush();
  return isNoted;
}

async function catchUp(): Promise<void> {
  countWrite();
  if (document.hidden) return;
  await takeUpNotes().catch(ignore);
  await library.refresh().catch(ignore);
}

function listen(): void {
  otherTabs.addEventListener('message', () => void catchUp());
  addEventListener('storage', ({ key, newValue }) => void (newValue && isNoteKey(key) && catchUp()));
  document.addEventListener('visibilitychange', () => void (document.hidden ? secure() : catchUp()));
  addEventListener('pagehide', secure);
  addEventListener('beforeunload', (event) => {
    const isFailing = useLibrary.getState().status === 'failed' && library.unwritten.length > 0;
    if (!secure() || isFailing) event.preventDefault();
  });
  useDesk.subscribe(({ analysis }, before) => {
    if (analysis && analysis !== before.analysis) cachePredictions(library.opened, analysis);
  });
}

async function reopen(): Promise<void> {
  const own = rememberedInTab();
  const [last, overrides] = await Promise.all([
    readPreference<string>(LAST_OPENED),
    readPreference<ModelOverrides>(MODEL_FILES),
    takeUpNotes().catch(ignore),
  ]);
  if (overrides) overrideModelFiles(overrides);
  await library.start(own ?? last, own === undefined);
}

/** Reopens the last document. `onOpen` is called for it, and whenever another takes its place. */
export async function startLibrary(onOpen: LibraryListener['onOpen']): Promise<void> {
  showContent = onOpen;
  listen();
  await Promise.race([reopen(), new Promise((resolve) => setTimeout(resolve, START_LIMIT_MS))]);
}

export const contentChanged = (patch: Partial<DocumentContent>): void => library.change(patch);

export const openNewDocument = (content: Partial<DocumentContent>, title?: string): void =>
  library.create(content, title);

/** Uses these files in place of a model's own, now and after a restart. It rejects if they could not be stored. */
export function keepModelFiles(language: Language, files: Model['files'] | undefined): Promise<void> {
  const overrides = { ...useEngineStatus.getState().overrides, [language]: files };
  overrideModelFiles(overrides);
  return writePreference(MODEL_FILES, overrides);
}

export const useKeptModelFiles = (language: Language): Model['files'] | undefined =>
  useEngineStatus(({ overrides }) => overrides[language]);
