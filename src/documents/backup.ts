import type { DocumentContent } from './document.ts';
import { FORMAT_VERSION, type StoredDocument } from './migrations.ts';

export const BACKUP_KIND = 'caesura-backup';

function toBase64(bytes: Uint8Array): string {
  const parts: string[] = [];
  for (let at = 0; at < bytes.length; at += 8192)
    parts.push(String.fromCharCode(...bytes.subarray(at, at + 8192)));
  return btoa(parts.join(''));
}

function toJson(stored: StoredDocument): string {
  const { file } = stored.content as Partial<DocumentContent>;
  const encoded = file?.original ? { file: { ...file, original: toBase64(file.original) } } : {};
  return JSON.stringify({ ...stored, content: { ...stored.content, ...encoded } });
}

/** A backup file: JSON, with a document to a line. It needs no library, so that the crash screen can always make one. */
export function writeBackup(documents: readonly StoredDocument[]): Blob {
  const lines = documents.map((stored, index) => `${index > 0 ? ',' : ''}\n${toJson(stored)}`);
  const head = `{"kind":"${BACKUP_KIND}","version":${FORMAT_VERSION},"documents":[`;
  return new Blob([head, ...lines, '\n]}\n'], { type: 'application/json' });
}
