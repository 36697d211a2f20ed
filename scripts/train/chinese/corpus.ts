import { readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { readCorpusText, readJsonLines } from '../../corpus-files.ts';

/** A stretch of punctuated text, a paragraph a line. */
export interface PunctuatedDocument {
  readonly text: string;
  readonly work: string;
  readonly licence?: string;
  readonly genre?: string;
  readonly script?: string;
  /** `judou` has 。 at every break, so it says where to break but not with which mark. */
  readonly style: 'modern' | 'judou';
  /** Whether the edition marks quotations, and titles. If not, their absence is no evidence. */
  readonly quotes: boolean;
  readonly titles: boolean;
}

/** Fills in from the text whatever its file does not say. */
function describe(given: Partial<PunctuatedDocument> & { text: string }, path: string): PunctuatedDocument {
  const { text } = given;
  return {
    work: basename(path),
    style: /[，,]/.test(text) ? 'modern' : 'judou',
    quotes: /[「“]/.test(text),
    titles: text.includes('《'),
    ...given,
  };
}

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
  return lines.map((line) => describe(line, path));
}

export function paragraphsOf({ text }: PunctuatedDocument): string[] {
  return text.split(/[\r\n]+/).filter((paragraph) => /\p{Script=Han}/u.test(paragraph));
}
