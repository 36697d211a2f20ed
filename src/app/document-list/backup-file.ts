// A backup in a file of the person's choosing, kept current. Only Chromium can do this, and TypeScript lacks its types.
import { create } from 'zustand';
import { glossaryOf } from '../references/glossary.ts';
import { useBooks } from '../session/books.ts';
import { usePreferences } from '../session/preferences.ts';
import { useEngineStatus } from '../session/engine.ts';
import { useDesk } from '../session/store.ts';
import { assessSafety, backUp, backupName, currentPreferences, currentStamps } from './backups.ts';
import { readPreference, storage, writePreference } from '../session/storage.ts';
import { useDocuments } from '../session/documents.ts';

interface Handle extends FileSystemFileHandle {
  queryPermission(access: typeof WRITING): Promise<PermissionState>;
  requestPermission(access: typeof WRITING): Promise<PermissionState>;
}

declare const showSaveFilePicker: ((options: object) => Promise<Handle>) | undefined;

const WRITING = { mode: 'readwrite' } as const;
const HANDLE = 'backup-file';
const SHORTEST_PAUSE_MS = 1500;
const LONGEST_PAUSE_MS = 60_000;
/** A large backup is written less often, so that it takes no more than a small share of the page's time. */
const PAUSE_PER_WORK = 10;

export interface BackupFile {
  readonly handle?: Handle;
  /** A browser asks anew for leave to write on each visit, unless told not to. Until then the file is `paused`. */
  readonly state?: 'current' | 'paused' | 'failed';
}

export const useBackupFile = create<BackupFile>(() => ({}));

export const canKeepBackupFile = typeof showSaveFilePicker === 'function';

/** What this tab last wrote, so that a move of the caret does not write it all again. */
let written: string | undefined;

async function write(handle: Handle): Promise<BackupFile['state']> {
  if ((await handle.queryPermission(WRITING)) !== 'granted') return 'paused';
  const { modelRevision } = useEngineStatus.getState();
  const contents = JSON.stringify([await currentStamps(), currentPreferences(), modelRevision]);
  if (contents === written) return 'current';
  await backUp(async (file) => {
    // Storage that has failed or been cleared meanwhile gave only some documents, which must not replace them all.
    if (!(await readPreference(HANDLE))) throw new Error('Storage was lost.');
    // The browser writes beside the file and swaps the two at the end, so the file is always whole.
    await file.stream().pipeTo(await handle.createWritable());
  });
  written = contents;
  return 'current';
}

async function bringUpToDate(): Promise<void> {
  const handle = storage.ready ? await readPreference<Handle>(HANDLE) : undefined;
  const state =
    handle && (await navigator.locks.request(HANDLE, () => write(handle)).catch(() => 'failed' as const));
  useBackupFile.setState({ handle, state });
  await assessSafety();
}

async function keepIn(handle: Handle | undefined): Promise<void> {
  await writePreference(HANDLE, handle);
  written = undefined;
  await bringUpToDate();
}

export async function chooseBackupFile(): Promise<void> {
  const types = [{ accept: { 'application/json': ['.json'] } }];
  // It rejects when the person cancels.
  const handle = await showSaveFilePicker?.({ suggestedName: backupName(), types }).catch(() => undefined);
  if (handle) await keepIn(handle);
}

export const stopBackupFile = (): Promise<void> => keepIn(undefined);

export async function resumeBackupFile(): Promise<void> {
  await useBackupFile.getState().handle?.requestPermission(WRITING);
  await bringUpToDate();
}

/** Keeps the file, and what is known of the documents' safety, up to date from now on. */
export function watchBackups(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let pause = SHORTEST_PAUSE_MS;
  async function run(): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    const start = performance.now();
    await bringUpToDate();
    const earned = PAUSE_PER_WORK * (performance.now() - start);
    pause = Math.min(Math.max(SHORTEST_PAUSE_MS, earned), LONGEST_PAUSE_MS);
  }
  const soon = (): void => void (timer ??= setTimeout(() => void run(), pause));
  useDocuments.subscribe(({ writes }, before) => writes !== before.writes && soon());
  useEngineStatus.subscribe(({ modelRevision }, before) => modelRevision !== before.modelRevision && soon());
  usePreferences.subscribe(soon);
  useBooks.subscribe(soon);
  useDesk.subscribe((now, before) => glossaryOf(now) !== glossaryOf(before) && soon());
  document.addEventListener('visibilitychange', () => void (document.hidden && timer && run()));
  soon();
}
