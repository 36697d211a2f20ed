import { type ReactNode, useEffect, useState } from 'react';
import type { Book } from '../../documents/book.ts';
import type { Summary } from '../../documents/document.ts';
import { attempt } from '../session/attempt.ts';
import { useDocuments } from '../session/documents.ts';
import { openJuan } from '../session/juan.ts';
import { focusPage } from '../session/page.ts';
import { showPanel } from '../session/panels.ts';
import { Button } from '../ui/button.tsx';
import { Select } from '../ui/fields.tsx';
import { useMessages } from '../ui/translate.ts';
import { readAhead, readOnThroughBook } from './reading-on.ts';
import { useJuan } from './use-juan.ts';
import './book.css';

/** The way from juan to juan. It is there only in a book. */
export default function BookBar({ book }: { book: Book }): ReactNode {
  const t = useMessages();
  const juan = useJuan();
  const id = useDocuments((state) => state.id);
  // A second press counts from the juan that the first is still opening.
  const [coming, setComing] = useState<{ id: string }>();
  const here = juan.findIndex((each) => each.id === (coming?.id ?? id));
  function go(to: string): void {
    const asked = { id: to };
    setComing(asked);
    void attempt(() => openJuan(to).then(() => setTimeout(focusPage))).finally(() =>
      setComing((latest) => (latest === asked ? undefined : latest)),
    );
  }
  useEffect(() => readAhead(), [id]);
  useEffect(readOnThroughBook, []);
  const label = ({ title, opening, read }: Summary): string =>
    [title || opening || t('documents.untitled'), read ? t('shell.percent', { share: read }) : []]
      .flat()
      .join(' · ');
  return (
    <nav className="book-bar" aria-label={t('book.book')}>
      <Button variant="quiet" icon="book" onPress={() => showPanel('book')}>
        <bdi>{book.title || t('book.book')}</bdi>
      </Button>
      <span className="spacer" />
      <Button
        variant="quiet"
        icon="back"
        iconOnly
        isDisabled={here < 1}
        onPress={() => go(juan[here - 1].id)}
      >
        {t('book.previous')}
      </Button>
      <Select
        label={t('find.juan')}
        hideLabel
        value={id}
        onChange={go}
        options={juan.map((each) => ({ value: each.id, label: label(each) }))}
      />
      <Button
        variant="quiet"
        icon="forward"
        iconOnly
        isDisabled={here + 1 >= juan.length}
        onPress={() => go(juan[here + 1].id)}
      >
        {t('book.next')}
      </Button>
    </nav>
  );
}
