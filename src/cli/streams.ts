import { once } from 'node:events';
import { EngineError } from '../engine/node/engine.ts';

/** Waits for a slow reader, so that output does not pile up in memory. */
export async function print(output: string | Uint8Array): Promise<void> {
  if (!process.stdout.write(output)) await once(process.stdout, 'drain');
}

const SYSTEM_ERRORS: Record<string, string> = {
  ENOENT: 'there is no such file or folder.',
  EACCES: 'permission was denied.',
};

export function reasonFor(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error instanceof EngineError && error.code === 'unknown-script') {
    return `${error.message} Give --language to read it all the same.`;
  }
  return SYSTEM_ERRORS[(error as NodeJS.ErrnoException).code ?? ''] ?? error.message;
}

/** Reports a failure, and leaves a failing status for when the other inputs are done. */
export function complain(subject: string, error: unknown): void {
  process.stderr.write(`caesura: ${subject}: ${reasonFor(error)}\n`);
  process.exitCode = 1;
}
