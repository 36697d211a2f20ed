// The rows of Download that save a file for a second reader, or for its sender.
import { type ReactNode, useEffect, useState } from 'react';
import type { Reader } from '../../desk/second-reader/exchange.ts';
import { openingOf, type SavedDocument } from '../../documents/document.ts';
import { READER_FILE_EXTENSION } from '../../documents/reader-file-kind.ts';
import { juanSummaries, openBook } from '../session/books.ts';
import { documentStore } from '../session/documents.ts';
import { useDesk } from '../session/store.ts';
import { Button } from '../ui/button.tsx';
import { download } from '../ui/download.ts';
import { notify, notifyWhile } from '../ui/toasts.tsx';
import { translate, useMessages } from '../ui/translate.ts';

async function documentsOf(isBook: boolean): Promise<SavedDocument[]> {
  if (!isBook) return [documentStore.opened];
  return Promise.all((await juanSummaries()).map(({ id }) => documentStore.read(id)));
}

async function save(isBook: boolean, known?: Reader): Promise<void> {
  const book = openBook();
  const { title, content } = documentStore.opened;
  const own = title.replace(/\.\w{1,8}$/, '') || openingOf(content.source);
  const name = book ? (isBook ? book.title : `${book.title} ${own}`) : own;
  try {
    const [documents, { readerFileOf, writeReaderFile }] = await notifyWhile(
      Promise.all([documentsOf(isBook), import('../../documents/reader-file.ts')]),
      translate('files.reading', { name }),
    );
    // A juan that goes alone still needs its book's glossary and characters.
    const file = readerFileOf(documents, book, known);
    const by = file.direction === 'back' ? ` (${file.reader?.name})` : '';
    const blob = await notifyWhile(writeReaderFile(file), translate('files.reading', { name }));
    download(blob, [...name].slice(0, 40).join('') + by + READER_FILE_EXTENSION);
  } catch {
    notify({
      tone: 'error',
      text: translate('export.failed', { name, reason: translate('files.unreadable') }),
    });
  }
}

interface SendProps {
  isBook?: boolean;
  onDone: () => void;
}

function Row({
  label,
  reader,
  isBook = false,
  onDone,
}: SendProps & { label: string; reader?: Reader }): ReactNode {
  const press = (): void => {
    void save(isBook, reader);
    onDone();
  };
  return (
    <li>
      <Button variant="quiet" icon="download" onPress={press}>
        {label}
      </Button>
    </li>
  );
}

/** Only a reader's copy has it. */
export function ReturnRow(props: SendProps): ReactNode {
  const t = useMessages();
  const reader = useDesk(({ content }) => content.exchange?.copy?.reader);
  return reader && <Row {...props} label={t('reader.return', { name: reader.name })} />;
}

/** A row for a new reader, and one for each whose changes have been gone through. */
export function SendRows(props: SendProps): ReactNode {
  const t = useMessages();
  const { isBook = false } = props;
  const isCopy = useDesk(({ content }) => content.exchange?.copy !== undefined);
  const [readers, setReaders] = useState<readonly Reader[]>([]);
  useEffect(() => {
    const list = (documents: readonly SavedDocument[]): void => {
      const seen = documents.flatMap(({ content }) => content.exchange?.seen ?? []);
      setReaders([...new Map(seen.map(({ reader }) => [reader.id, reader])).values()]);
    };
    documentsOf(isBook).then(list, () => undefined);
  }, [isBook]);
  if (isCopy) return null;
  return (
    <>
      <Row {...props} label={t('reader.send')} />
      {readers.map((reader) => (
        <Row key={reader.id} {...props} reader={reader} label={t('reader.again', { name: reader.name })} />
      ))}
    </>
  );
}
