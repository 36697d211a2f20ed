// The edition of the open book, as a file or on paper.
import { isBlank } from '../../desk/state.ts';
import type { Book } from '../../documents/book.ts';
import type { Analysis } from '../../engine/analysis.ts';
import type { Remote } from '../../engine/hosting/connection.ts';
import type { EditionFormat, Typesetting } from '../../formats/edition/typesetting.ts';
import { inFileWorker } from '../file-worker/index.ts';
import { type MarkedBlocks, markedBlocksOf, sendAhead } from '../file-worker/marked-blocks.ts';
import type { FileService, SentJuan } from '../file-worker/serve-files.ts';
import { openBook } from '../session/books.ts';
import { documentStore } from '../session/documents.ts';
import { caching } from '../session/juan.ts';
import { usePreferences } from '../session/preferences.ts';
import { shelf } from '../session/store.ts';
import { download } from '../ui/download.ts';
import { notify } from '../ui/toasts.tsx';
import { translate } from '../ui/translate.ts';
import { reasonFor } from './actions.ts';
import { printEdition } from './print.ts';
import {
  analyseToEnd,
  finishedDesk,
  isCancellation,
  reportWait,
  settledDesk,
  type Wait,
  waiting,
} from './waiting.ts';

/** Every juan with all its marks, under its name. Those that have never been opened are marked now. */
async function markedJuan(book: Book, wait: Wait): Promise<[MarkedBlocks, string][]> {
  const [signal, hurry] = [wait.cancel.signal, wait.hurry.signal];
  let reached = { done: 0, total: 1 };
  const report = (share: number): void => reportWait(wait, (reached.done + share) / reached.total);
  const onProgress = (done: number, total: number): void => {
    reached = { done, total };
    report(0);
  };
  const onUpdate = ({ progress }: Analysis): void => report(progress);
  const mark = caching((job, previous) => analyseToEnd(job, { previous, signal, onUpdate }, hurry));
  const all: [MarkedBlocks, string][] = [];
  for await (const { id, title, desk } of shelf.browse({ mark, signal, onProgress })) {
    // Outside the book, its juan would be read without its glossary and its characters.
    if (openBook()?.id !== book.id) throw new BookClosed();
    if (isBlank(desk)) continue;
    const own = id === documentStore.opened.id ? await finishedDesk(await settledDesk(wait), wait) : desk;
    if (own.analysis) all.push([markedBlocksOf(own.content, own.analysis, own), title]);
  }
  return all;
}

class BookClosed extends Error {}

async function withBook(
  finish: (book: Book, send: (files: Remote<FileService>) => Promise<SentJuan[]>) => Promise<void>,
): Promise<void> {
  const book = openBook();
  if (!book) return;
  try {
    await waiting(async (wait) => {
      const juan = await markedJuan(book, wait);
      await finish(openBook() ?? book, async (files) => {
        const sent: SentJuan[] = [];
        for (const [marked, name] of juan) sent.push({ ...(await sendAhead(files, marked)), name });
        return sent;
      });
    });
  } catch (error) {
    if (isCancellation(error)) return;
    const reason = error instanceof BookClosed ? translate('book.closed') : reasonFor(error);
    notify({ text: translate('export.failed', { name: book.title, reason }), tone: 'error' });
  }
}

const chosen = (): Partial<Typesetting> => usePreferences.getState().typesetting;

export const downloadBook = (format: EditionFormat): Promise<void> =>
  withBook(async (book, send) => {
    const { name, type, bytes } = await inFileWorker(async (files) =>
      files.writeBook(format, book, await send(files), chosen()),
    );
    download(new Blob([bytes], { type }), name);
  });

export const printBook = (): Promise<void> =>
  withBook(async (book, send) =>
    printEdition(await inFileWorker(async (files) => files.setBook(book, await send(files), chosen()))),
  );
