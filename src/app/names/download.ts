import { pageFinder } from '../../desk/shown/name-list.ts';
import { stemOf } from '../../formats/marked.ts';
import { reasonFor } from '../export/actions.ts';
import { fileFor } from '../export/file-name.ts';
import { finishedDesk, isCancellation, settledDesk, waiting } from '../export/waiting.ts';
import { openBook } from '../session/books.ts';
import { useDocuments } from '../session/documents.ts';
import type { Juan } from '../session/shelf.ts';
import { download } from '../ui/download.ts';
import { notify } from '../ui/toasts.tsx';
import { translate } from '../ui/translate.ts';
import { entriesIn } from './entries.ts';

export async function downloadList(scope: readonly Juan[]): Promise<void> {
  const { id, title } = useDocuments.getState();
  const book = scope.length > 1 ? openBook() : undefined;
  const finished = waiting(async (wait) => finishedDesk(await settledDesk(wait), wait)).catch(
    (error: unknown) => {
      if (!isCancellation(error)) notify({ text: reasonFor(error), tone: 'error' });
    },
  );
  const [{ spreadsheetOf }, desk] = await Promise.all([import('../../formats/write/csv.ts'), finished]);
  if (!desk) return;
  const all = scope.map((juan) => (juan.id === id ? { ...juan, desk } : juan));
  const finders = new Map(all.map((juan) => [juan, pageFinder(juan.desk)]));
  const heads = (['text', 'kind', 'count', 'pages'] as const).map((head) =>
    translate(`inspector.names.head.${head}`),
  );
  const rows = entriesIn(all).map((entry) => [
    entry.text,
    translate(`inspector.names.${entry.kind}`),
    entry.count,
    entry.parts
      .map(({ juan, entry: own }) =>
        [book ? juan.title : '', finders.get(juan)?.(own).join('; ')].join(' ').trim(),
      )
      .join('; '),
  ]);
  const name = `${stemOf(book ? fileFor(book.title, undefined) : fileFor(title, desk.content.file))}.names.csv`;
  download(new Blob([spreadsheetOf([heads, ...rows])], { type: 'text/csv;charset=utf-8' }), name);
}
