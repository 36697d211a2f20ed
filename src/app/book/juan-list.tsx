import { type ReactNode, useEffect, useState } from 'react';
import { type Book, bookOf, withBook } from '../../documents/book.ts';
import type { Summary } from '../../documents/document.ts';
import { attempt } from '../session/attempt.ts';
import { changeBook, changeBooks, useBooks } from '../session/books.ts';
import { documentStore, useDocuments } from '../session/documents.ts';
import { changeJuan, openJuan } from '../session/juan.ts';
import { shelf } from '../session/store.ts';
import { Button } from '../ui/button.tsx';
import { spendPress } from '../ui/double-press.ts';
import { Select } from '../ui/fields.tsx';
import { notify } from '../ui/toasts.tsx';
import { useMessages } from '../ui/translate.ts';
import { useJuan } from './use-juan.ts';

function moved(order: readonly string[], id: string, past: string): string[] {
  return order.map((each) => (each === id ? past : each === past ? id : each));
}

/** The book's juan, each with how much of it has been read. They can be put in order, taken out and added to. */
export function JuanList({ book, onLeave }: { book: Book; onLeave: () => void }): ReactNode {
  const t = useMessages();
  const juan = useJuan();
  const openId = useDocuments(({ id }) => id);
  const books = useBooks();
  const [documents, setDocuments] = useState<Summary[]>([]);
  useEffect(() => void documentStore.list().then(setDocuments), []);
  const loose = documents.filter(({ id, deleted }) => !deleted && !bookOf(books, id));
  const reorder = (change: (order: readonly string[]) => readonly string[]): void =>
    void changeBook(book.id, (own) => ({ juan: change(own.juan) }));

  /** It keeps the characters and forms that it was reviewed with. */
  async function takeOut(summary: Summary): Promise<void> {
    const { id, title } = summary;
    const { characters, normalise, forms } = book;
    spendPress();
    if (characters || normalise || forms) {
      const desk = await shelf.deskOf(summary);
      const reading = { ...desk.content.reading, characters, normalise };
      if (!(await changeJuan([[{ id, title, desk }, { options: { reading, forms } }]]))) return;
    }
    reorder((order) => order.filter((other) => other !== id));
    const putBack = (): void =>
      void changeBooks((all) =>
        withBook(all, { ...book, ...all.find((each) => each.id === book.id), juan: book.juan }),
      );
    notify({ text: t('book.takenOut', { name: title }), action: { label: t('shell.undo'), run: putBack } });
  }

  /** The book gains the characters that were filled in there, unless it has its own. */
  async function add(id: string): Promise<void> {
    const { reading, forms = [] } = (await documentStore.read(id)).content;
    await changeBook(book.id, (own) => ({
      juan: [...own.juan.filter((other) => other !== id), id],
      characters: { ...reading.characters, ...own.characters },
      forms: [...new Map([...(own.forms ?? []), ...forms].map((pair) => [pair.join(), pair])).values()],
    }));
  }

  return (
    <>
      <ol className="book-rows">
        {juan.map((summary, index) => {
          const { id, read = 0 } = summary;
          const name = summary.title || summary.opening || t('documents.untitled');
          const swap = (other: Summary): void => reorder((order) => moved(order, id, other.id));
          return (
            <li key={id} aria-current={id === openId || undefined}>
              <Button variant="quiet" onPress={() => void attempt(() => openJuan(id).then(onLeave))}>
                <bdi>{name}</bdi>
              </Button>
              <progress
                value={read}
                aria-label={t('documents.read', { read })}
                title={t('documents.read', { read })}
              />
              <Button
                variant="quiet"
                icon="up"
                iconOnly
                isDisabled={index === 0}
                onPress={() => swap(juan[index - 1])}
              >
                {t('book.earlier', { name })}
              </Button>
              <Button
                variant="quiet"
                icon="down"
                iconOnly
                isDisabled={index === juan.length - 1}
                onPress={() => swap(juan[index + 1])}
              >
                {t('book.later', { name })}
              </Button>
              <Button
                variant="quiet"
                icon="close"
                iconOnly
                onPress={() => void attempt(() => takeOut({ ...summary, title: name }))}
              >
                {t('book.takeOut', { name })}
              </Button>
            </li>
          );
        })}
      </ol>
      {loose.length > 0 ? (
        <Select
          label={t('book.add')}
          hideLabel
          value=""
          onChange={(id) => void attempt(() => add(id))}
          options={[
            { value: '', label: t('book.add'), disabled: true },
            ...loose.map(({ id, title, opening }) => ({ value: id, label: title || opening })),
          ]}
        />
      ) : (
        <p className="muted">{t('book.addExplained')}</p>
      )}
    </>
  );
}
