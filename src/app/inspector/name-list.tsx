import { type ReactNode, useMemo, useState } from 'react';
import {
  type Entry,
  goToNextPlace,
  listNamesAndTitles,
  pageFinder,
  placeSelected,
} from '../../desk/shown/name-list.ts';
import { stemOf } from '../../formats/marked.ts';
import { reasonFor } from '../export/actions.ts';
import { fileFor } from '../export/file-name.ts';
import { finishedDesk, isCancellation, settledDesk, waiting } from '../export/waiting.ts';
import { useDocuments } from '../session/documents.ts';
import { useDesk } from '../session/store.ts';
import { useBlocksLater, useContentLater } from '../session/use-desk-later.ts';
import { translate, useMessages } from '../ui/translate.ts';
import { Action } from '../review/action.tsx';
import { Button } from '../ui/button.tsx';
import { download } from '../ui/download.ts';
import { notify } from '../ui/toasts.tsx';

const LISTED_AT_ONCE = 50;

async function downloadList(): Promise<void> {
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

function Row({ entry }: { entry: Entry }): ReactNode {
  const t = useMessages();
  const { text, kind, places } = entry;
  const current = useDesk((desk) => placeSelected(desk, entry) + 1);
  return (
    <Action variant="quiet" className="finding-row name-row" run={(desk) => goToNextPlace(desk, entry)}>
      <bdi lang="lzh">{kind === 'title' ? `《${text}》` : text}</bdi>
      <span className="muted">{t(`inspector.names.${kind}`)}</span>
      <span className="muted">
        {current > 0
          ? t('find.count', { current, total: places.length })
          : t('inspector.count', { count: places.length })}
      </span>
    </Action>
  );
}

function Entries(): ReactNode {
  const t = useMessages();
  const blocks = useBlocksLater();
  const content = useContentLater();
  const entries = useMemo(() => listNamesAndTitles({ content, blocks }), [content, blocks]);
  const [listed, setListed] = useState(LISTED_AT_ONCE);
  if (entries.length === 0) return <p className="muted">{t('inspector.names.none')}</p>;
  return (
    <>
      <div className="choice">
        <Button icon="download" onPress={() => void downloadList()}>
          {t('inspector.names.download')}
        </Button>
      </div>
      {entries.slice(0, listed).map((entry) => (
        <Row key={`${entry.kind === 'title'} ${entry.text}`} entry={entry} />
      ))}
      {entries.length > listed && (
        <Button variant="quiet" onPress={() => setListed(4 * listed)}>
          {t('inspector.more', { count: entries.length - listed })}
        </Button>
      )}
    </>
  );
}

/** Every name and title with its count. They are counted only while the list is open. */
export function NameList(): ReactNode {
  const t = useMessages();
  const [isOpen, setOpen] = useState(false);
  return (
    <section className="name-list">
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>{t('inspector.names')}</summary>
        {isOpen && <Entries />}
      </details>
    </section>
  );
}
