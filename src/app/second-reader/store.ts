import { create } from 'zustand';
import type { Copy } from '../../desk/second-reader/copy.ts';
import type { IncomingDetails } from '../../desk/second-reader/details.ts';
import type { Incoming } from '../../desk/second-reader/review.ts';
import type { ReaderFile } from '../../documents/reader-file.ts';

/** The changes of one file, which are being gone through. */
export interface Visit {
  /** When the file was opened. */
  readonly opened: number;
  /** Whose they are: a reader's name or a file's. Left out, they are the sender's. */
  readonly name?: string;
  /** By the id of the document here, in the book's order. A copy is laid afresh beside what is shown. */
  readonly juan: ReadonlyMap<string, Incoming | (Copy & Pick<Incoming, 'stamp'>)>;
  readonly details?: IncomingDetails;
}

/** `arrived` waits for its reader to give their name. */
export const useSecondReader = create<{ readonly visit?: Visit; readonly arrived?: ReaderFile }>(() => ({}));
