import { connect, type Connection, type Remote } from '../../engine/hosting/connection.ts';
import { Refusal } from '../../formats/refusal.ts';
import type { FileService, Outcome } from './serve-files.ts';

/** The worker outlasts a call by this much, so that a batch starts only one, and then gives its memory back. */
const IDLE_MS = 2000;

let connection: Connection<FileService> | undefined;
let calls = 0;
let closing: ReturnType<typeof setTimeout> | undefined;

/** Reads or writes a file in a worker, since a book takes seconds as a Word file and would freeze the page. */
export async function inFileWorker<Value>(
  call: (service: Remote<FileService>) => Promise<Outcome<Value>>,
): Promise<Value> {
  clearTimeout(closing);
  if (!connection || connection.closed)
    connection = connect(
      new Worker(new URL('./file-worker.ts', import.meta.url), { type: 'module', name: 'files' }),
      {},
    );
  calls++;
  try {
    const outcome = await call(connection.api);
    if ('refusal' in outcome) throw new Refusal(outcome.refusal.code, outcome.refusal.detail);
    return outcome.value;
  } finally {
    if (--calls === 0) closing = setTimeout(() => connection?.close(), IDLE_MS);
  }
}
