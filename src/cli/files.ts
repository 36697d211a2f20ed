import { mkdir, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { Engine } from '../engine/node/engine.ts';
import {
  exportFile,
  isWordOutput,
  openFile,
  sameKindAs,
  writeText,
  type Marked,
  type SourceFile,
} from '../formats/index.ts';
import { listFindings } from './findings.ts';
import { findInputs, identityOf, type Input } from './inputs.ts';
import { jobFor, markedFor, type Options } from './options.ts';
import { complain, print } from './streams.ts';

/** Writes results into a folder, but never over an input or over another result of this run. */
class OutputFolder {
  private readonly taken: Map<string | undefined, string>;

  constructor(
    private readonly folder: string,
    inputs: readonly Input[],
  ) {
    this.taken = new Map(inputs.map(({ identity }) => [identity, 'an input']));
  }

  async write(input: Input, name: string, bytes: Uint8Array): Promise<void> {
    const path = join(this.folder, dirname(input.relativePath), name);
    const holder = this.taken.get(identityOf(path));
    if (holder)
      throw new Error(`its result would overwrite ${path}, which is ${holder}. Choose another --out folder.`);
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, bytes);
    this.taken.set(identityOf(path), `the result for ${input.label}`);
  }
}

async function printResult(
  marked: Marked,
  file: SourceFile,
  { format = 'text' }: Options,
  isOnly: boolean,
): Promise<void> {
  if (isWordOutput(format)) return print((await exportFile(format, marked, file)).bytes);
  const text = writeText(format, marked);
  // A lone text is printed exactly, even without a last line end, unless a prompt would follow it.
  const needsLineEnd = (!isOnly || process.stdout.isTTY) && !/[\r\n]$/.test(text.slice(-1));
  return print(needsLineEnd ? `${text}\n` : text);
}

/** One input's failure is reported, and the others go on. */
export async function segmentFiles(
  paths: readonly string[],
  engine: Engine,
  options: Options,
): Promise<void> {
  const { out, format, encoding, from, fix } = options;
  const inputs = findInputs(paths, out);
  if (format && isWordOutput(format) && out === undefined && (inputs.length > 1 || process.stdout.isTTY)) {
    throw new Error('a Word file needs --out, or standard output sent to a file.');
  }
  const folder = out === undefined ? undefined : new OutputFolder(out, inputs);
  for (const input of inputs) {
    try {
      const opened = await openFile(basename(input.relativePath), await input.read(), {
        encoding,
        format: from,
      });
      const marked = markedFor(
        await engine.segmentOne(jobFor(opened.source, opened.format, options)),
        options,
      );
      if (folder) {
        const { name, bytes } = await exportFile(format ?? sameKindAs(opened.file), marked, opened.file);
        await folder.write(input, name, bytes);
      } else {
        await printResult(marked, opened.file, options, inputs.length === 1);
      }
      if (marked.language === 'ur' && !fix && format !== 'json')
        process.stderr.write(listFindings(input.label, marked));
    } catch (error) {
      complain(input.label, error);
    }
  }
}
