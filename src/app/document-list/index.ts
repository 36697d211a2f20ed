export { watchBackups } from './backup-file.ts';
export { DocumentsBar } from './documents-bar.tsx';
export { BackupReminder, StorageNotices } from './storage-notices.tsx';
