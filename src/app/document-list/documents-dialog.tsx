import { useEffect, useState, type ReactNode } from 'react';
import { bookOf } from '../../documents/book.ts';
import { DAYS_KEPT, type Summary } from '../../documents/document.ts';
import { BatchDownload } from '../export/batch-download.tsx';
import { CompareButton } from '../second-reader/compare-button.tsx';
import { attempt } from '../session/attempt.ts';
import { bookWith, sharedBy, useBooks } from '../session/books.ts';
import { readLearning } from '../session/session-store.ts';
import { useMessages } from '../ui/translate.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { BackupControls } from './backup-controls.tsx';
import { BookRow } from './book-row.tsx';
import { DeletedRow, DocumentRow, type Act } from './document-row.tsx';
import { documentStore, useDocuments } from '../session/documents.ts';
import { gatherAsBook } from './gather.ts';

export default function DocumentsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useMessages();
  const openId = useDocuments(({ id }) => id);
  const [summaries, setSummaries] = useState<Summary[]>();
  const [ticks, setTicks] = useState<Record<string, boolean>>({});
  const writes = useDocuments((state) => state.writes);

  useEffect(() => void documentStore.list().then(setSummaries), [writes]);

  const act: Act = (action) =>
    void attempt(action).then(async () => setSummaries(await documentStore.list()));
  const kept = summaries?.filter(({ deleted }) => !deleted);
  const deleted = summaries?.filter(({ deleted }) => deleted) ?? [];
  const hasSeveral = kept !== undefined && kept.length > 1;
  const ticked = kept?.filter(({ id }) => ticks[id]) ?? [];

  const books = useBooks();
  const byId = new Map(kept?.map((summary) => [summary.id, summary]));
  const row = (summary: Summary): ReactNode => (
    <DocumentRow
      key={summary.id}
      summary={summary}
      isOpen={summary.id === openId}
      act={act}
      onOpened={onClose}
      isTicked={hasSeveral ? !!ticks[summary.id] : undefined}
      onTick={() => setTicks({ ...ticks, [summary.id]: !ticks[summary.id] })}
    />
  );
  const actions = (
    <>
      {ticked.length === 0 && <CompareButton onChosen={onClose} />}
      {ticked.length > 0 && (
        <Button icon="book" onPress={() => act(() => gatherAsBook(ticked).then(onClose))}>
          {t('book.gather', { count: ticked.length })}
        </Button>
      )}
      <Button
        variant="primary"
        icon="add"
        onPress={() => {
          documentStore.create();
          onClose();
        }}
      >
        {t('documents.new')}
      </Button>
    </>
  );

  return (
    <Dialog title={t('documents.documents')} onClose={onClose} actions={actions} wide>
      {kept?.length === 0 && <p>{t('documents.none')}</p>}
      {!!kept?.length && (
        <ul className="documents-list">
          {kept.map((summary) => {
            const book = bookOf(books, summary.id);
            if (!book) return row(summary);
            const juan = book.juan.flatMap((id) => byId.get(id) ?? []);
            // A book stands where its latest juan would.
            if (kept.find(({ id }) => book.juan.includes(id)) !== summary) return null;
            return (
              <BookRow
                key={book.id}
                {...{ book, juan, act }}
                isOpen={book.juan.includes(openId)}
                onOpened={onClose}
              >
                {juan.map(row)}
              </BookRow>
            );
          })}
        </ul>
      )}
      {hasSeveral && (
        <BatchDownload
          label={t('documents.downloadAs')}
          count={ticked.length || undefined}
          documents={(ticked.length > 0 ? ticked : kept).map(({ id, title, opening }) => ({
            name: title || opening,
            read: async () => (await documentStore.read(id)).content,
            own: async () => ({ learnt: (await readLearning(id))?.learnt, book: sharedBy(bookWith(id)) }),
          }))}
        />
      )}
      {deleted.length > 0 && (
        <details>
          <summary>{t('documents.recentlyDeleted', { count: deleted.length, days: DAYS_KEPT })}</summary>
          <ul className="documents-list">
            {deleted.map((summary) => (
              <DeletedRow key={summary.id} summary={summary} act={act} />
            ))}
          </ul>
        </details>
      )}
      <BackupControls act={act} />
    </Dialog>
  );
}
