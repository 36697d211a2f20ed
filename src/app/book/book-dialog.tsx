import { type ReactNode, useState } from 'react';
import { useBook } from '../session/books.ts';
import { focusPage } from '../session/page.ts';
import { showPanel } from '../session/panels.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Segmented } from '../ui/fields.tsx';
import { useMessages } from '../ui/translate.ts';
import { JuanList } from './juan-list.tsx';
import { Outline } from './outline.tsx';
import { Details } from './details.tsx';

const PARTS = ['juan', 'outline', 'details'] as const;

function close(): void {
  showPanel(undefined);
  setTimeout(focusPage);
}

/** All that concerns the book as a whole. A lone document has only its outline. */
export default function BookDialog({ first }: { first: (typeof PARTS)[number] }): ReactNode {
  const t = useMessages();
  const book = useBook();
  const [part, setPart] = useState(first);
  if (!book)
    return (
      <Dialog wide title={t('outline.title')} onClose={close}>
        <Outline onLeave={close} />
      </Dialog>
    );
  return (
    <Dialog wide title={book.title || t('book.book')} onClose={close}>
      <Segmented
        label={t('book.book')}
        hideLabel
        value={part}
        onChange={setPart}
        options={PARTS.map((value) => ({ value, label: t(`book.part.${value}`) }))}
      />
      {part === 'juan' && <JuanList book={book} onLeave={close} />}
      {part === 'outline' && <Outline onLeave={close} />}
      {part === 'details' && <Details book={book} />}
    </Dialog>
  );
}
