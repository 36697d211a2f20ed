import type { SavedDocument } from './document.ts';
import { StorageError } from './error.ts';

/** A document as some release wrote it, in the browser's storage or in a backup. */
export interface StoredDocument extends Omit<SavedDocument, 'content'> {
  readonly version: number;
  readonly content: object;
}

export type Migration = (content: object) => object;

/**
 * The first entry turns version 1's content into version 2's, and so on. To change the stored format, append
 * one and add a fixture of the new version. Never edit an entry or a fixture that has been released.
 */
const MIGRATIONS: readonly Migration[] = [
  // Version 2 only adds to version 1. Its number keeps an earlier release from dropping what it does not know.
  (content) => content,
];

export const FORMAT_VERSION = MIGRATIONS.length + 1;

export const toStored = (saved: SavedDocument): StoredDocument => ({ version: FORMAT_VERSION, ...saved });

/** Brings a document up to date. One from a newer release is refused. */
export function migrate(stored: StoredDocument, migrations = MIGRATIONS): SavedDocument {
  const { version, id, title, modified } = stored;
  if (version > migrations.length + 1) throw new StorageError('newer');
  const content = migrations.slice(version - 1).reduce((older, step) => step(older), stored.content);
  return { id, title, modified, content } as SavedDocument;
}
