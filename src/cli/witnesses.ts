// `--witness` and `--format apparatus`.
import { existsSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { jobFor } from '../api/mark.ts';
import { collateAll, hasChinese } from '../api/witnesses.ts';
import type { CollatedJuan, Copy } from '../chinese/collation/variants/index.ts';
import { inBookOrder, openFile, stemOf } from '../formats/index.ts';
import type { ResultWitness } from '../formats/write/json.ts';
import { isAboutTheBook } from './book.ts';
import { openInput } from './each-file.ts';
import { findInputs, type Input } from './inputs.ts';
import type { Options } from './options.ts';
import { OutputFolder } from './output-folder.ts';
import { complain, print, reasonFor, tell } from './streams.ts';

/** A path may have an equals sign of its own. With no siglum it is known by its name, or in full if that is taken. */
function siglumAndPath(argument: string, taken: ReadonlyMap<string, unknown>): [string, string] {
  const at = existsSync(argument) ? -1 : argument.indexOf('=');
  const path = argument.slice(at + 1);
  const name = stemOf({ name: basename(resolve(path)) });
  return [argument.slice(0, Math.max(0, at)).trim() || (taken.has(name) ? path : name), path];
}

/** The options, with the witnesses read. Any fault ends the run, since a missing file would pass for agreement. */
export async function withWitnesses(options: Options): Promise<Options> {
  if (!options.witness) {
    if (options.format === 'apparatus') throw new Error('--format apparatus lists variants: add --witness.');
    return options;
  }
  const fail = (path: string, error: unknown): never => {
    throw new Error(`--witness ${path}: ${reasonFor(error)}`);
  };
  const referenceFiles = [...(options.referenceFiles ?? [])];
  const bySiglum = new Map<string, Copy[]>();
  for (const argument of options.witness) {
    const [siglum, path] = siglumAndPath(argument, bySiglum);
    if (path === '-' || path === '') fail(argument, 'name a file or a folder.');
    const inputs = findInputs([path], undefined, fail);
    referenceFiles.push(...inputs);
    const copies: Copy[] = [];
    for (const input of inBookOrder(inputs, ({ relativePath }) => relativePath)) {
      if (input.label !== path && isAboutTheBook(input)) continue;
      try {
        const { source, format } = await openFile(basename(input.label), await input.read());
        copies.push({ source, format });
      } catch (error) {
        fail(input.label, error);
      }
    }
    if (!copies.some(hasChinese)) fail(path, 'it has no Chinese.');
    bySiglum.set(siglum, [...(bySiglum.get(siglum) ?? []), ...copies]);
  }
  if (!options.jsonl && options.format !== 'json' && options.format !== 'apparatus') {
    await tell('caesura: --witness: variants are written only by --format json and --format apparatus.\n');
    return { ...options, referenceFiles };
  }
  const collateWith = Array.from(bySiglum, ([siglum, copies]) => ({ siglum, copies }));
  return { ...options, referenceFiles, collateWith };
}

export interface CollatedInput extends CollatedJuan {
  /** It can be read again, even if it is standard input. */
  readonly input: Input;
  readonly witnesses: readonly ResultWitness[];
}

/** Collates the inputs that can be read: a book's together, and others each alone. */
export async function collateInputs(inputs: readonly Input[], options: Options): Promise<CollatedInput[]> {
  const { book, collateWith = [] } = options;
  const read: Omit<CollatedInput, 'witnesses'>[] = [];
  for (const each of inputs) {
    try {
      const bytes = await each.read();
      const input = { ...each, read: async (): Promise<Uint8Array> => bytes };
      const { source, format } = await openInput(input, options);
      read.push({
        input,
        name: input.relativePath,
        base: { source, format, reading: jobFor(source, options).reading },
      });
    } catch (error) {
      await complain(each.label, error);
    }
  }
  const collated: CollatedInput[] = [];
  for (const group of book ? [read] : read.map((each) => [each])) {
    const found = await collateAll(
      group.map(({ base }) => base),
      collateWith,
    );
    collated.push(...group.map((each, index) => ({ ...each, witnesses: found[index] })));
  }
  return collated;
}

/** One table in all, unless separate documents are written to a folder. No model is needed. */
export async function writeApparatus(inputs: readonly Input[], options: Options): Promise<void> {
  const { out, book, referenceFiles = [] } = options;
  const { apparatusCsv, coverage } = await import('../chinese/collation/variants/index.ts');
  const juan = await collateInputs(inputs, options);
  if (juan.length === 0) return;
  // An empty list must not pass for agreement.
  for (const [index, { siglum, copies }] of (options.collateWith ?? []).entries())
    for (const { input, base, witnesses } of juan)
      if (witnesses[index].variants.length === 0 && coverage([base], copies) === 0)
        await tell(`caesura: ${input.label}: ${siglum} has none of this text.\n`);
  if (out === undefined) return print(apparatusCsv(juan));
  const folder = new OutputFolder(out, [...inputs, ...referenceFiles]);
  const write = (input: Pick<Input, 'label' | 'relativePath'>, part: readonly CollatedJuan[]): void =>
    folder.write(
      input,
      `${stemOf({ name: basename(input.relativePath) })}.csv`,
      new TextEncoder().encode(apparatusCsv(part)),
    );
  if (book) return write({ label: 'the book', relativePath: 'apparatus' }, juan);
  for (const each of juan) {
    try {
      write(each.input, [each]);
    } catch (error) {
      await complain(each.input.label, error);
    }
  }
}
