import { create } from 'zustand';
import { writeBackup, type Backup } from '../../documents/backup.ts';
import { withRestored } from '../../documents/book.ts';
import type { SavedDocument } from '../../documents/document.ts';
import { StorageError } from '../../documents/error.ts';
import { fingerprintOf } from '../../engine/hash.ts';
import { LANGUAGES } from '../../text/language.ts';
import { glossaryOf } from '../references/glossary.ts';
import { restoreGlossary } from '../references/index.ts';
import { changeBooks, useBooks } from '../session/books.ts';
import { usePreferences } from '../session/preferences.ts';
import { session } from '../session/store.ts';
import { translate } from '../ui/translate.ts';
import { useBackendChoice, useEngineStatus } from '../session/engine.ts';
import { download } from '../ui/download.ts';
import { notify, notifyWhile } from '../ui/toasts.tsx';
import { readPreference, writePreference } from '../session/storage.ts';
import { keepModelFiles, documentStore } from '../session/documents.ts';

/** How safe the documents are from the browser's clearing them. */
export const useSafety = create<{ persisted: boolean; allBackedUp: boolean }>(() => ({
  persisted: true,
  allBackedUp: true,
}));

const BACKED_UP = 'backed-up';

type Version = Omit<SavedDocument, 'content'>;

const stampOf = ({ id, modified, title }: Version): string => `${id} ${modified} ${title}`;

/** An entry is added at the end or taken out, so the length and the end tell one version from the next. */
const glossaryStamps = (glossary: string): string[] =>
  glossary ? [`${glossary.length} ${glossary.slice(-40)}`] : [];

const bookStamps = (): string[] =>
  useBooks.getState().map((book) => fingerprintOf(JSON.stringify(book)).join());

/** Names the present version of each document and book, and of the glossary. */
export const currentStamps = async (): Promise<string[]> => [
  ...(await documentStore.list()).filter(({ deleted }) => !deleted).map(stampOf),
  ...glossaryStamps(glossaryOf(session.state)),
  ...bookStamps(),
];

const heldStamps = async (): Promise<string[]> => (await readPreference<string[]>(BACKED_UP)) ?? [];

export async function assessSafety(): Promise<void> {
  const [stamps, held] = [await currentStamps(), new Set(await heldStamps())];
  const persisted = (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
  useSafety.setState({ persisted, allBackedUp: stamps.every((stamp) => held.has(stamp)) });
}

async function recordAsHeld(stamps: readonly string[]): Promise<void> {
  await writePreference(BACKED_UP, stamps).catch(() => undefined);
  await assessSafety();
}

export const backupName = (): string => `caesura-backup-${new Date().toLocaleDateString('sv')}.json`;

export const currentPreferences = (): object => ({
  ...usePreferences.getState(),
  backend: useBackendChoice.getState().preference,
});

/** Hands `save` one file of everything: each document, saved or not, the preferences, the glossary and any retrained network. */
export async function backUp(save: (file: Blob) => Promise<void> | void): Promise<void> {
  const documents = await documentStore.everything();
  const models = useEngineStatus.getState().overrides;
  const glossary = glossaryOf(session.state);
  await save(
    writeBackup({
      preferences: currentPreferences(),
      glossary,
      models,
      books: useBooks.getState(),
      documents,
    }),
  );
  await recordAsHeld([...documents.map(stampOf), ...glossaryStamps(glossary), ...bookStamps()]);
}

export const downloadBackup = (): Promise<void> => backUp((file) => download(file, backupName()));

async function restore({
  documents,
  books = [],
  preferences = {},
  glossary = '',
  models,
}: Backup<SavedDocument>): Promise<void> {
  (await import('./restore-preferences.ts')).restorePreferences(preferences);
  await restoreGlossary(glossary);
  const { added, ids } = await documentStore.restore(documents);
  if (books.length > 0) await changeBooks((own) => withRestored(own, books, ids));
  await recordAsHeld([
    ...(await heldStamps()),
    ...added.map(stampOf),
    ...glossaryStamps(glossary),
    ...bookStamps(),
  ]);
  notify({
    text: translate('documents.restored', { added: added.length, present: documents.length - added.length }),
  });
  for (const language of LANGUAGES) {
    const files = models?.[language];
    if (files && !useEngineStatus.getState().overrides[language]) await keepModelFiles(language, files);
  }
}

async function restoreFile(file: File): Promise<void> {
  const { readBackup } = await import('../../documents/read-backup.ts');
  let backup: Backup<SavedDocument>;
  try {
    backup = readBackup(await file.text());
  } catch (error) {
    const id =
      StorageError.from(error).fault === 'newer' ? 'documents.backupNewer' : 'documents.backupDamaged';
    return notify({ tone: 'error', text: translate(id, { name: file.name }) });
  }
  await restore(backup);
}

/** Adds what a backup has and this browser lacks. It says so at once, since reading a large one holds up the page. */
export const restoreBackup = (file: File): Promise<void> =>
  notifyWhile(restoreFile(file), translate('documents.restoring', { name: file.name }), 0);
