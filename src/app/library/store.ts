import { create } from 'zustand';
import type { DocumentContent } from '../../documents/document.ts';
import { Library, type LibraryListener, type LibraryState } from '../../documents/library.ts';
import type { Model } from '../../network/manifest.ts';
import type { ModelOverrides } from '../../engine/hosting/models.ts';
import type { Language } from '../../text/language.ts';
import { useDesk } from '../desk/store.ts';
import { overrideModelFiles, useEngineStatus } from '../recovery/engine.ts';
import { cachePredictions, storage } from './storage.ts';

interface LibraryView extends LibraryState {
  /** This tab's edits were saved as a copy, and the person has not yet closed the notice. */
  readonly forked: boolean;
}

export const useLibrary = create<LibraryView>(() => ({ id: '', title: '', status: 'blank', forked: false }));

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

let lastOpened: string | undefined;

function onState(state: LibraryState): void {
  const before = useLibrary.getState();
  if (Object.entries(state).some(([name, value]) => before[name as keyof LibraryState] !== value)) {
    useLibrary.setState(state);
  }
  if (state.status === 'failed' || state.id === lastOpened) return;
  rememberInTab(state.id);
  if (state.status !== 'saved') return;
  lastOpened = state.id;
  storage.use((database) => database.writePreference(LAST_OPENED, state.id)).catch(ignore);
}

function onWrite(): void {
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

function listen(): void {
  const catchUp = (): void => void (document.hidden ? library.flush() : library.refresh().catch(ignore));
  otherTabs.addEventListener('message', catchUp);
  document.addEventListener('visibilitychange', catchUp);
  addEventListener('beforeunload', (event) => {
    void library.flush();
    if (useLibrary.getState().status === 'failed' && library.holdsUnsaved) event.preventDefault();
  });
  useDesk.subscribe(({ analysis }, before) => {
    if (analysis && analysis !== before.analysis) cachePredictions(library.opened, analysis);
  });
}

async function reopen(): Promise<void> {
  const inTab = rememberedInTab();
  const read = <Value>(name: string): Promise<Value | undefined> =>
    storage.use((database) => database.readPreference<Value>(name)).catch(() => undefined);
  const [last, overrides] = await Promise.all([read<string>(LAST_OPENED), read<ModelOverrides>(MODEL_FILES)]);
  if (overrides) overrideModelFiles(overrides);
  await library.start(inTab ?? last, inTab === undefined);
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
  return storage.use((database) => database.writePreference(MODEL_FILES, overrides));
}

export const useKeptModelFiles = (language: Language): Model['files'] | undefined =>
  useEngineStatus(({ overrides }) => overrides[language]);
