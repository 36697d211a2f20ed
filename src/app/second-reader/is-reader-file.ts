import { READER_FILE_EXTENSION, READER_FILE_KIND } from '../../documents/reader-file-kind.ts';

/** By its name or, since a mail program may change that, by how it starts. */
export async function isReaderFile(file: File): Promise<boolean> {
  if (file.name.toLowerCase().endsWith(READER_FILE_EXTENSION)) return true;
  const start = await file
    .slice(0, 80)
    .text()
    .catch(() => '');
  return new RegExp(`^\\s*\\{\\s*"kind":\\s*"${READER_FILE_KIND}"`).test(start);
}
