import { writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { EngineError } from '../engine/error.ts';
import { hideProgress } from './progress.ts';

const SYSTEM_ERRORS: Record<string, string> = {
  ENOENT: 'there is no such file or folder.',
  EACCES: 'permission was denied.',
  EEXIST: 'a file stands where a folder is needed.',
  ENOTDIR: 'a file stands where a folder is needed.',
  EISDIR: 'it is a folder.',
  EROFS: 'the disk is read-only.',
  ENOSPC: 'the disk is full.',
  EDQUOT: 'the disk quota is used up.',
  EFBIG: 'the file is larger than the system allows.',
};

export function reasonFor(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error instanceof EngineError && error.code === 'unknown-script') {
    return `${error.message} Give --language to read it all the same.`;
  }
  return SYSTEM_ERRORS[(error as NodeJS.ErrnoException).code ?? ''] ?? error.message;
}

/** A reader such as `head` may stop listening, which is no fault. */
const isClosedPipe = (error: unknown): boolean =>
  ['EPIPE', 'ECONNRESET', 'ERR_STREAM_DESTROYED'].includes((error as NodeJS.ErrnoException).code ?? '');

// Each write hears of its own failure. With no listener, the same failure would also crash the program.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

/** Writes all of `output` or rejects. It waits for a slow reader, so that output does not pile up in memory. */
async function writeAll(
  stream: NodeJS.WriteStream & { fd: number },
  output: string | Uint8Array,
): Promise<void> {
  if (output.length === 0) return;
  if (stream.isTTY) hideProgress();
  const { fd } = stream;
  // Node's stream for a file takes a write that a full disk has cut short for a whole one.
  if (!(stream instanceof Socket)) return writeFileSync(fd, output);
  await new Promise<void>((resolve, reject) =>
    stream.write(output, (error) => (error ? reject(error) : resolve())),
  );
}

/** Writes to standard error. The work goes on even if nobody reads it. */
export async function tell(message: string): Promise<void> {
  await writeAll(process.stderr, message).catch((error: unknown) => {
    if (!isClosedPipe(error)) process.exitCode = 1;
  });
}

/** Reports a failure, and leaves a failing status for when the other inputs are done. */
export function complain(subject: string | undefined, error: unknown): Promise<void> {
  process.exitCode = 1;
  return tell(`caesura: ${subject === undefined ? '' : `${subject}: `}${reasonFor(error)}\n`);
}

/** Writes to standard output. If that fails there is nowhere for more results to go, so the program ends. */
export async function print(output: string | Uint8Array): Promise<void> {
  try {
    await writeAll(process.stdout, output);
  } catch (error) {
    hideProgress();
    if (!isClosedPipe(error)) await complain('standard output', error);
    process.exit();
  }
}
