import { type ReactNode, useMemo } from 'react';
import { changeBook, useBook } from '../session/books.ts';
import { useScope } from '../session/juan.ts';
import { configure, useDesk } from '../session/store.ts';
import { Dialog } from '../ui/dialog.tsx';
import { useMessages } from '../ui/translate.ts';
import type { Page } from './census.ts';
import { CharactersPanel } from './characters-panel.tsx';

export default function CharactersDialog({ page, onClose }: { page: Page; onClose: () => void }): ReactNode {
  const t = useMessages();
  const reading = useDesk(({ content }) => content.reading);
  const book = useBook();
  const { juan, progress } = useScope(true);
  const pages = useMemo(() => (book ? juan.map(({ desk }) => desk) : [page]), [book, juan, page]);
  const { characters, normalise } = book ?? reading;
  return (
    <Dialog title={t('characters.title')} onClose={onClose} wide>
      {progress && <progress aria-label={t('characters.title')} value={progress.done / progress.total} />}
      <CharactersPanel
        pages={pages}
        characters={characters}
        normalise={normalise}
        onChange={(choices) =>
          book ? void changeBook(book.id, choices) : configure({ reading: { ...reading, ...choices } })
        }
      />
    </Dialog>
  );
}
