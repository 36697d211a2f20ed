import { writeBackup } from '../../documents/backup.ts';
import { StorageError } from '../../documents/error.ts';
import { translator } from '../i18n/messages.ts';
import { download } from '../ui/download.ts';
import { notify } from '../ui/toasts.tsx';
import english from './messages/en.ts';
import { library } from './store.ts';

const t = translator(english);

/** Tells the person why `action` failed, if it does. */
export async function attempt(action: () => Promise<unknown>): Promise<void> {
  try {
    await action();
  } catch (error) {
    notify({ tone: 'error', text: t(`library.failed.${StorageError.from(error).fault}`) });
  }
}

/** Every document, saved or not, as one file. */
export async function downloadBackup(): Promise<void> {
  const day = new Date().toLocaleDateString('sv');
  download(writeBackup(await library.everything()), `caesura-backup-${day}.json`);
}

export async function restoreBackup(file: File): Promise<void> {
  try {
    const { readBackup } = await import('../../documents/read-backup.ts');
    const documents = readBackup(await file.text());
    const added = await library.restore(documents);
    notify({ text: t('library.restored', { added, present: documents.length - added }) });
  } catch (error) {
    const id = StorageError.from(error).fault === 'newer' ? 'library.backupNewer' : 'library.backupDamaged';
    notify({ tone: 'error', text: t(id, { name: file.name }) });
  }
}
