import { FORMAT_VERSION, MIGRATIONS } from '../migrations/documents.ts';
import type { SavedDocument } from './document.ts';
import { StorageError } from './error.ts';

/** A document as some release wrote it, in the browser's storage or in a backup. */
export interface StoredDocument extends Omit<SavedDocument, 'content'> {
  readonly version: number;
  readonly content: object;
}

export { FORMAT_VERSION };

export const toStored = (saved: SavedDocument): StoredDocument => ({ version: FORMAT_VERSION, ...saved });

/** Brings a document up to date. One from a newer release is refused. */
export function migrate(stored: StoredDocument, migrations = MIGRATIONS): SavedDocument {
  const { version, id, title, modified } = stored;
  if (version > migrations.length + 1) throw new StorageError('newer');
  const content = migrations.slice(version - 1).reduce((older, step) => step(older), stored.content);
  return { id, title, modified, content } as SavedDocument;
}
