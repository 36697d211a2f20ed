import { markSource } from '../api/mark.ts';
import type { Engine } from '../engine/node/engine.ts';
import {
  exportFile,
  inBookOrder,
  isWordOutput,
  sameKindAs,
  stemOf,
  writeText,
  type Marked,
  type SourceFile,
} from '../formats/index.ts';
import { isSetAsBook } from '../formats/write/export.ts';
import { forEachFile } from './each-file.ts';
import { readShippedFont } from '../engine/node/font-files.ts';
import { findInputs } from './inputs.ts';
import { tellFindings } from './notices.ts';
import { statedDetails } from './book-details.ts';
import { writeBook } from './book.ts';
import { checkBookOptions, type Options } from './options.ts';
import { OutputFolder } from './output-folder.ts';
import { print } from './streams.ts';

const NEEDS_FILE = 'a Word file needs --out, or standard output sent to a file.';

async function printResult(
  marked: Marked,
  file: SourceFile,
  { format = 'text' }: Options,
  isOnly: boolean,
): Promise<void> {
  if (isWordOutput(format) || format === 'html' || isSetAsBook(format, marked))
    return print((await exportFile(format, marked, file, readShippedFont)).bytes);
  const text = writeText(format, { ...marked, title: stemOf(file) });
  // A lone text is printed exactly, even without a last line end, unless a prompt would follow it.
  const needsLineEnd = (!isOnly || process.stdout.isTTY) && !/[\r\n]$/.test(text.slice(-1));
  return print(needsLineEnd ? `${text}\n` : text);
}

export async function segmentFiles(
  paths: readonly string[],
  engine: Engine,
  options: Options,
): Promise<void> {
  const { out, format, book, clean } = options;
  checkBookOptions(options);
  const printsWord = format && isWordOutput(format) && out === undefined;
  if (printsWord && process.stdout.isTTY) throw new Error(NEEDS_FILE);
  if (options.clean && format === 'docx-tracked')
    throw new Error('the edition is a new file, with no changes to track: use --format docx.');
  const { stated, files } = await statedDetails(options);
  const referenceFiles = [...(options.referenceFiles ?? []), ...files];
  if (book && clean) return writeBook(paths, engine, { ...options, referenceFiles }, stated);
  const found = findInputs(paths, out);
  const inputs = book ? inBookOrder(found, ({ relativePath }) => relativePath) : found;
  if (printsWord && inputs.length > 1) throw new Error(NEEDS_FILE);
  const folder = out === undefined ? undefined : new OutputFolder(out, [...inputs, ...referenceFiles]);
  await forEachFile(inputs, options, {
    work: async ({ source }, own) => ({ ...(await markSource(engine, source, own)), nameList: stated }),
    async finish(input, marked, { file }) {
      if (folder) {
        const { name, bytes } = await exportFile(format ?? sameKindAs(file), marked, file, readShippedFont);
        folder.write(input, name, bytes);
      } else {
        await printResult(marked, file, options, inputs.length === 1);
      }
      await tellFindings(input.label, marked, format);
    },
  });
}
