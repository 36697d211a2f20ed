export { watchBackups } from './backup-file.ts';
export { LibraryBar } from './library-bar.tsx';
export { BackupReminder, StorageNotices } from './storage-notices.tsx';
