import type { ModelOverrides } from '../engine/hosting/models.ts';
import type { Book } from './book.ts';
import { FORMAT_VERSION, type StoredDocument } from './migrations.ts';

export const BACKUP_KIND = 'caesura-backup';

function toBase64(bytes: Uint8Array): string {
  const parts: string[] = [];
  for (let at = 0; at < bytes.length; at += 8192)
    parts.push(String.fromCharCode(...bytes.subarray(at, at + 8192)));
  return btoa(parts.join(''));
}

/** A backup's documents, and all else that a person has set or made. */
export interface Backup<Document> {
  readonly documents: readonly Document[];
  readonly books?: readonly Book[];
  /** The app's own, which it checks as it restores them. */
  readonly preferences?: object;
  /** An entry a line. */
  readonly glossary?: string;
  /** Retrained networks. */
  readonly models?: ModelOverrides;
}

export const toJson = (value: unknown): string =>
  JSON.stringify(value, (_, part: unknown) => (part instanceof Uint8Array ? toBase64(part) : part));

/** A backup file: JSON, with a document to a line. It needs no schema, so that the crash screen can always make one. */
export function writeBackup({ documents, ...rest }: Backup<StoredDocument>): Blob {
  const lines = documents.map((stored, index) => `${index > 0 ? ',' : ''}\n${toJson(stored)}`);
  const head = toJson({ kind: BACKUP_KIND, version: FORMAT_VERSION, ...rest }).slice(0, -1);
  return new Blob([head, ',"documents":[', ...lines, '\n]}\n'], { type: 'application/json' });
}
