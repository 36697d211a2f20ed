import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';

/** The folder that holds `lzh/` and `ur/`, with the training, dev and test text. */
export const CORPUS_FOLDER = process.env.CAESURA_DATA ?? '../shared/data';

/** A UTF-8 file's text, unpacked first if its name ends in `.br`. */
export function readCorpusText(path: string): string {
  const bytes = readFileSync(path);
  return new TextDecoder().decode(path.endsWith('.br') ? brotliDecompressSync(bytes) : bytes);
}

export function readJsonLines<Line>(path: string): Line[] {
  return readCorpusText(path)
    .split('\n')
    .filter((line) => line.trim() !== '')
    .map((line) => JSON.parse(line) as Line);
}
