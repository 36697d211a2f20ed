// `--book --clean`: many files in, and one edition out.
import { basename, resolve } from 'node:path';
import { markSource } from '../api/mark.ts';
import { typesettingFrom } from '../api/options.ts';
import type { Engine } from '../engine/node/engine.ts';
import { readShippedFont } from '../engine/node/font-files.ts';
import { EDITION_FORMATS } from '../formats/edition/typesetting.ts';
import { bookOfFiles, exportBook, partOf, sameKindAs, type JuanFile, type Part } from '../formats/index.ts';
import type { BookDetails } from '../text/book.ts';
import { forEachFile, openInput } from './each-file.ts';
import { tellFindings } from './notices.ts';
import { findInputs, type Input } from './inputs.ts';
import type { Options } from './options.ts';
import { OutputFolder } from './output-folder.ts';
import { complain, print } from './streams.ts';

/** Kanripo keeps such a file beside the juan of each book. */
export const isAboutTheBook = ({ relativePath }: Input): boolean =>
  /^(?:readme|licen[cs]e)\b/i.test(basename(relativePath));

const INCOMPLETE = 'the book was not written, since part of it could not be read.';

/** `stated` is what the options say of the book, which outranks what its files do. */
export async function writeBook(
  paths: readonly string[],
  engine: Engine,
  options: Options,
  stated: Partial<BookDetails>,
): Promise<void> {
  const { out, referenceFiles = [] } = options;
  let isWhole = true;
  const fail = (label: string, error: unknown): Promise<void> => ((isWhole = false), complain(label, error));
  const inputs = findInputs(paths, out, fail).filter(
    (input) => paths.includes(input.label) || !isAboutTheBook(input),
  );
  const files: (JuanFile & { input: Input; kind: 'docx' | 'text' })[] = [];
  for (const input of inputs) {
    try {
      // Standard input can be read only once.
      const bytes = await input.read();
      const held = { ...input, read: async (): Promise<Uint8Array> => bytes };
      const { source, format, file } = await openInput(held, options);
      files.push({ name: input.relativePath, source, format, input: held, kind: sameKindAs(file) });
    } catch (error) {
      await fail(input.label, error);
    }
  }
  if (!isWhole) throw new Error(INCOMPLETE);
  if (files.length === 0) throw new Error('the book has no files.');
  const usual = out === undefined ? 'text' : files[0].kind;
  const format = EDITION_FORMATS.find((each) => each === options.format) ?? usual;

  const folderName = paths.length === 1 && files.length > 1 ? basename(resolve(paths[0])) : '';
  const { details, juan } = bookOfFiles(files, folderName);
  const names = new Map(juan.map(({ file, name }) => [file.input, name]));
  const parts: Part[] = [];
  await forEachFile([...names.keys()], options, {
    work: ({ source }, own) => markSource(engine, source, own),
    async finish(input, marked) {
      parts.push(partOf(marked, names.get(input) ?? ''));
      await tellFindings(input.label, marked, format);
    },
  });
  if (parts.length < juan.length) throw new Error(INCOMPLETE);
  const { name, bytes } = await exportBook(
    format,
    { ...details, ...stated },
    parts,
    typesettingFrom(options),
    readShippedFont,
  );
  if (out === undefined) return print(bytes);
  new OutputFolder(out, [...inputs, ...referenceFiles]).write(
    { label: 'the book', relativePath: name },
    name,
    bytes,
  );
}
