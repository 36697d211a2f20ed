import { detectFormat } from './detect.ts';
import { decode, guessEncoding } from './encodings.ts';
import { isXml, type Format, type ReadingOptions } from '../layout.ts';
import type { SourceFile } from '../marked.ts';
import { checkSize, isTooLong, Refusal } from '../refusal.ts';
import { kindOfFile } from './signatures.ts';
import { statedTitle } from './stated-title.ts';
import { checkXml, WHOLE_DOCUMENT } from '../xml/check.ts';

export interface OpenOptions {
  /** Each is guessed when left out. */
  readonly encoding?: string;
  readonly format?: Format;
  /** It will be no document, so the limit on characters does not bind it. */
  readonly isList?: boolean;
}

/** How a glossary is opened. */
export const AS_LIST: OpenOptions = { format: 'plain', isList: true };

export interface OpenedFile {
  readonly source: string;
  /** The format is decided here and kept, so that no edit changes how the rest is read. */
  readonly reading: ReadingOptions;
  readonly format: Format;
  /** A Word file has none. */
  readonly encoding?: string;
  readonly file: SourceFile;
}

/**
 * Decides a text's format, unless it is given. Refuses a text that is past a limit, is damaged XML or, when no
 * format is given, is a data file.
 */
export async function checkSource(source: string, given?: Format, name = ''): Promise<Format> {
  const format = given ?? detectFormat(source, name);
  if (given === undefined) {
    const { kindOfData } = await import('./data-files.ts');
    const kind = kindOfData(source, name, format);
    if (kind) throw new Refusal(kind);
  }
  if (isTooLong(source)) throw new Refusal('too-long');
  if (isXml(format)) checkXml(source, { fragment: !WHOLE_DOCUMENT.test(source) });
  return format;
}

async function openWord(name: string, bytes: Uint8Array): Promise<OpenedFile> {
  const [{ openPackage }, { viewOf, WORD_VIEW }] = await Promise.all([
    import('../word/package.ts'),
    import('../word/view.ts'),
  ]);
  const source = viewOf(openPackage(bytes, { isNew: true }), WORD_VIEW).text;
  await checkSource(source, 'word');
  return {
    source,
    reading: { format: 'word' },
    format: 'word',
    file: { name, original: bytes, wordView: WORD_VIEW },
  };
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
  const text = await decode(bytes, encoding);
  if (text.includes('\0')) throw new Refusal('binary');
  const byteOrderMark = text.startsWith('\uFEFF');
  const source = byteOrderMark ? text.slice(1) : text;
  const format = options.isList ? 'plain' : await checkSource(source, options.format, name);
  const title = statedTitle(source, format);
  return {
    source,
    reading: { format },
    format,
    encoding,
    file: { name, ...(title && { title }), ...(byteOrderMark && { byteOrderMark }) },
  };
}
