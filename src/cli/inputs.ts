import { createReadStream, fstatSync, readdirSync, statSync, type BigIntStats } from 'node:fs';
import { basename, join } from 'node:path';
import { checkSize } from '../formats/index.ts';
import { complain } from './streams.ts';

export interface Input {
  /** What messages call it. */
  readonly label: string;
  /** Where its result goes within the output folder. */
  readonly relativePath: string;
  /** The same for every path to one file, links included. */
  readonly identity: string;
  /** In bytes; 0 for a pipe. */
  readonly size: number;
  read(): Promise<Uint8Array>;
}

const identify = ({ dev, ino }: BigIntStats): string => `${dev}:${ino}`;

export function identityOf(path: string): string | undefined {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  return stats && identify(stats);
}

async function readAll(stream: AsyncIterable<Buffer>): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    checkSize((size += chunk.length));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function standardInput(): Input {
  const stats = fstatSync(0, { bigint: true });
  const read = (): Promise<Uint8Array> => readAll(process.stdin);
  return {
    label: 'standard input',
    relativePath: 'stdin.txt',
    identity: identify(stats),
    size: Number(stats.size),
    read,
  };
}

/**
 * The files that the arguments name, with those in folders and their subfolders in order of name. Within a
 * folder, hidden files, Word's lock files and the output folder are passed over.
 */
export function findInputs(
  paths: readonly string[],
  outFolder: string | undefined,
  onFault: (path: string, error: unknown) => unknown = complain,
): Input[] {
  const inputs: Input[] = [];
  const outIdentity = outFolder && identityOf(outFolder);
  /** `above` holds the folders that lead here, which a link must not enter again. */
  function visit(path: string, relativePath: string, above: readonly string[]): void {
    try {
      const stats = statSync(path, { bigint: true });
      const identity = identify(stats);
      const isNamed = above.length === 0;
      if (stats.isDirectory()) {
        if (!isNamed && (identity === outIdentity || above.includes(identity))) return;
        const names = readdirSync(path).filter((name) => !/^(?:\.|~\$)/.test(name));
        if (isNamed && names.length === 0) throw new Error('the folder holds no files.');
        for (const name of names.sort()) {
          visit(join(path, name), isNamed ? name : join(relativePath, name), [...above, identity]);
        }
      } else if (isNamed || stats.isFile()) {
        const size = Number(stats.size);
        const read = async (): Promise<Uint8Array> => {
          checkSize(size);
          return readAll(createReadStream(path));
        };
        inputs.push({ label: path, relativePath, identity, size, read });
      }
    } catch (error) {
      onFault(path, error);
    }
  }
  for (const path of paths.length > 0 ? paths : ['-']) {
    if (path === '-') inputs.push(standardInput());
    else visit(path, basename(path), []);
  }
  return inputs;
}
