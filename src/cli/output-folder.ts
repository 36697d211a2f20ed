import {
  accessSync,
  chmodSync,
  constants,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { randomUUID } from 'node:crypto';
import { dirname, join } from 'node:path';
import { identityOf, type Input } from './inputs.ts';
import { reasonFor } from './streams.ts';

/**
 * However the write ends, `path` holds its old bytes or the new, whole.
 * The write-file-atomic package would not do: it takes a write that a full disk has cut short for a whole one.
 */
function replaceFile(path: string, bytes: Uint8Array): void {
  const old = statSync(path, { throwIfNoEntry: false });
  // A pipe or a device is written to, not replaced.
  if (old && !old.isFile()) return writeFileSync(path, bytes);
  if (old) accessSync(path, constants.W_OK);
  const target = old ? realpathSync(path) : path;
  // Hidden, so that one left by a killed run is never taken for a result or an input.
  const temporary = join(dirname(target), `.caesura-${randomUUID()}`);
  try {
    writeFileSync(temporary, bytes, { flag: 'wx', mode: old?.mode, flush: old !== undefined });
    if (old) chmodSync(temporary, old.mode);
    renameSync(temporary, target);
  } finally {
    rmSync(temporary, { force: true });
  }
}

/** Writes results into a folder, but never over an input or over another result of this run. */
export class OutputFolder {
  private readonly taken: Map<string | undefined, string>;

  constructor(
    private readonly folder: string,
    inputs: readonly Input[],
  ) {
    this.taken = new Map(inputs.map(({ identity }) => [identity, 'an input']));
  }

  write(input: Pick<Input, 'label' | 'relativePath'>, name: string, bytes: Uint8Array): void {
    const path = join(this.folder, dirname(input.relativePath), name);
    const holder = this.taken.get(identityOf(path));
    if (holder)
      throw new Error(`its result would overwrite ${path}, which is ${holder}. Choose another --out folder.`);
    try {
      mkdirSync(dirname(path), { recursive: true });
      replaceFile(path, bytes);
    } catch (cause) {
      throw new Error(`its result could not be written to ${path}: ${reasonFor(cause)}`, { cause });
    }
    this.taken.set(identityOf(path), `the result for ${input.label}`);
  }
}
