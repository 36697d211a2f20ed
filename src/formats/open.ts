import { decode, guessEncoding } from './encodings.ts';
import type { Format, ReadingOptions } from './layout.ts';
import type { SourceFile } from './marked.ts';
import { detectFormat } from './read.ts';
import { checkSize, isTooLong, Refusal } from './refusal.ts';
import { kindOfFile } from './signatures.ts';

export interface OpenOptions {
  /** Each is guessed when left out. */
  readonly encoding?: string;
  readonly format?: Format;
}

export interface OpenedFile {
  readonly source: string;
  /** What must be remembered to read the source again: its format, if the text alone would suggest another. */
  readonly reading: ReadingOptions;
  readonly format: Format;
  /** A Word file has none. */
  readonly encoding?: string;
  readonly file: SourceFile;
}

/** Refuses a text that is past a limit, or is damaged XML. */
export async function checkSource(source: string, format: Format = detectFormat(source)): Promise<void> {
  if (isTooLong(source)) throw new Refusal('too-long');
  if (format !== 'tei') return;
  const { checkXml } = await import('./xml/check.ts');
  checkXml(source, { fragment: !/^\s*<(?:\?xml|!DOCTYPE|(?:\w+:)?TEI)/.test(source) });
}

async function openWord(name: string, bytes: Uint8Array): Promise<OpenedFile> {
  const [{ openPackage }, { viewOf }] = await Promise.all([
    import('./word/package.ts'),
    import('./word/view.ts'),
  ]);
  const source = viewOf(openPackage(bytes)).text;
  await checkSource(source, 'word');
  return { source, reading: { format: 'word' }, format: 'word', file: { name, original: bytes } };
}

/** Turns a file's bytes into a source, or throws a `Refusal`. The parsers are loaded only when they are needed. */
export async function openFile(
  name: string,
  bytes: Uint8Array,
  options: OpenOptions = {},
): Promise<OpenedFile> {
  checkSize(bytes.length);
  const kind = kindOfFile(name, bytes);
  if (kind === 'zip') return openWord(name, bytes);
  if (kind) throw new Refusal(kind);

  const encoding = options.encoding ?? (await guessEncoding(bytes));
  const text = decode(bytes, encoding);
  if (text.includes('\0')) throw new Refusal('binary');
  const byteOrderMark = text.startsWith('\uFEFF');
  const source = byteOrderMark ? text.slice(1) : text;
  const format = options.format ?? detectFormat(source);
  await checkSource(source, format);
  return {
    source,
    reading: options.format ? { format } : {},
    format,
    encoding,
    file: byteOrderMark ? { name, byteOrderMark } : { name },
  };
}
