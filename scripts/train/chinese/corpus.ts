import { readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import {
  describeDocument,
  paragraphsOf,
  type PunctuatedDocument,
} from '../../../src/evaluation/chinese/document.ts';
import { readCorpusText, readJsonLines } from '../../corpus-files.ts';

export { paragraphsOf, type PunctuatedDocument };

/** Reads a `.txt` or `.jsonl` file, either perhaps with `.br` after it, or all those under a folder. */
export function readDocuments(path: string): PunctuatedDocument[] {
  if (statSync(path).isDirectory()) {
    const names = readdirSync(path, { recursive: true, encoding: 'utf8' });
    const readable = names.filter((name) => /\.(txt|jsonl)(\.br)?$/.test(name)).sort();
    if (readable.length === 0) throw new Error(`${path} holds no .txt or .jsonl file.`);
    return readable.flatMap((name) => readDocuments(join(path, name)));
  }
  const lines = /\.jsonl(\.br)?$/.test(path)
    ? readJsonLines<{ text: string }>(path)
    : [{ text: readCorpusText(path) }];
  return lines.map((line) => describeDocument(line, basename(path)));
}

/** Held-out text, parted into what scores the marks and what scores the names. */
export function byPurpose(
  documents: readonly PunctuatedDocument[],
): Record<'punctuated' | 'named', PunctuatedDocument[]> {
  return {
    punctuated: documents.filter(({ style }) => style !== 'unchecked'),
    named: documents.filter(({ style }) => style === 'unchecked'),
  };
}
