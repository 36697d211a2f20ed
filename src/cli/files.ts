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
  type Output,
  type SourceFile,
} from '../formats/index.ts';
import { isSetAsBook } from '../formats/write/export.ts';
import { forEachFile } from './each-file.ts';
import { readShippedFont } from '../engine/node/font-files.ts';
import { findInputs, type Input } from './inputs.ts';
import { tellFindings } from './notices.ts';
import { statedDetails } from './book-details.ts';
import { isAboutTheBook, writeBook } from './book.ts';
import { checkBookOptions, type Options } from './options.ts';
import { OutputFolder } from './output-folder.ts';
import { print } from './streams.ts';
import { collateInputs, writeApparatus } from './witnesses.ts';

const NEEDS_FILE = 'a Word file needs --out, or standard output sent to a file.';

async function printResult(marked: Marked, file: SourceFile, format: Output, isOnly: boolean): Promise<void> {
  if (isWordOutput(format) || format === 'html' || isSetAsBook(format, marked))
    return print((await exportFile(format, marked, file, readShippedFont)).bytes);
  const text = writeText(format, { ...marked, title: stemOf(file) });
  // A lone text is printed exactly, even without a last line end, unless a prompt would follow it.
  const needsLineEnd = (!isOnly || process.stdout.isTTY) && !/[\r\n]$/.test(text.slice(-1));
  return print(needsLineEnd ? `${text}\n` : text);
}

function inputsOf(paths: readonly string[], { out, book }: Options): Input[] {
  const found = findInputs(paths, out);
  if (!book) return found;
  const juan = found.filter((input) => paths.includes(input.label) || !isAboutTheBook(input));
  return inBookOrder(juan, ({ relativePath }) => relativePath);
}

export async function segmentFiles(
  paths: readonly string[],
  engine: Engine,
  options: Options,
): Promise<void> {
  const { out, format, book, clean } = options;
  checkBookOptions(options);
  if (format === 'apparatus') return writeApparatus(inputsOf(paths, options), options);
  const printsWord = format && isWordOutput(format) && out === undefined;
  if (printsWord && process.stdout.isTTY) throw new Error(NEEDS_FILE);
  if (options.clean && format === 'docx-tracked')
    throw new Error('the edition is a new file, with no changes to track: use --format docx.');
  const { stated, files } = await statedDetails(options);
  const referenceFiles = [...(options.referenceFiles ?? []), ...files];
  if (book && clean) return writeBook(paths, engine, { ...options, referenceFiles }, stated);
  const inputs = inputsOf(paths, options);
  if (printsWord && inputs.length > 1) throw new Error(NEEDS_FILE);
  const folder = out === undefined ? undefined : new OutputFolder(out, [...inputs, ...referenceFiles]);
  const collated = options.collateWith && (await collateInputs(inputs, options));
  const witnessesOf = new Map(collated?.map(({ input, witnesses }) => [input, witnesses]));
  await forEachFile(collated ? [...witnessesOf.keys()] : inputs, options, {
    work: async ({ source }, own) => ({ ...(await markSource(engine, source, own)), nameList: stated }),
    async finish(input, result, { file }) {
      const marked = { ...result, variantsByWitness: witnessesOf.get(input) };
      if (folder) {
        const { name, bytes } = await exportFile(format ?? sameKindAs(file), marked, file, readShippedFont);
        folder.write(input, name, bytes);
      } else {
        await printResult(marked, file, format ?? 'text', inputs.length === 1);
      }
      await tellFindings(input.label, marked, format);
    },
  });
}
