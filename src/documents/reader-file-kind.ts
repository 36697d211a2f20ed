// Apart from the format, so that opening any other file does not load that.
export const READER_FILE_KIND = 'caesura-second-reader';
export const READER_FILE_EXTENSION = '.caesura';

/** A file's bytes, out of their gzip unless something on the way has taken them out already. */
export async function unpacked(file: Blob): Promise<ReadableStream<Uint8Array>> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  return first === 0x1f && second === 0x8b
    ? file.stream().pipeThrough(new DecompressionStream('gzip'))
    : file.stream();
}

/** By its name or, since a mail program may change that, by how it starts. */
export async function isReaderFile(file: File): Promise<boolean> {
  if (file.name.toLowerCase().endsWith(READER_FILE_EXTENSION)) return true;
  try {
    const reader = (await unpacked(file)).getReader();
    const start = new TextDecoder().decode((await reader.read()).value?.subarray(0, 80));
    reader.cancel().catch(() => undefined);
    return start.startsWith(`{"kind":"${READER_FILE_KIND}"`);
  } catch {
    return false;
  }
}
