import { listNamesAndTitles, pageFinder } from '../../desk/shown/name-list.ts';
import { stemOf } from '../../formats/marked.ts';
import { reasonFor } from '../export/actions.ts';
import { fileFor } from '../export/file-name.ts';
import { finishedDesk, isCancellation, settledDesk, waiting } from '../export/waiting.ts';
import { useDocuments } from '../session/documents.ts';
import { download } from '../ui/download.ts';
import { notify } from '../ui/toasts.tsx';
import { translate } from '../ui/translate.ts';

export async function downloadList(): Promise<void> {
  const { title } = useDocuments.getState();
  const finished = waiting(async (wait) => finishedDesk(await settledDesk(wait), wait)).catch(
    (error: unknown) => {
      if (!isCancellation(error)) notify({ text: reasonFor(error), tone: 'error' });
    },
  );
  const [{ spreadsheetOf }, desk] = await Promise.all([import('../../formats/write/csv.ts'), finished]);
  if (!desk) return;
  const pagesOf = pageFinder(desk);
  const heads = (['text', 'kind', 'count', 'pages'] as const).map((head) =>
    translate(`inspector.names.head.${head}`),
  );
  const rows = listNamesAndTitles(desk).map((entry) => [
    entry.text,
    translate(`inspector.names.${entry.kind}`),
    entry.places.length,
    pagesOf(entry).join('; '),
  ]);
  const name = `${stemOf(fileFor(title, desk.content.file))}.names.csv`;
  download(new Blob([spreadsheetOf([heads, ...rows])], { type: 'text/csv;charset=utf-8' }), name);
}
