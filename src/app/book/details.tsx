import type { ReactNode } from 'react';
import type { Book } from '../../documents/book.ts';
import type { FrontMatter } from '../../text/book.ts';
import { changeBook } from '../session/books.ts';
import { Button } from '../ui/button.tsx';
import { spendPress } from '../ui/double-press.ts';
import { notify } from '../ui/toasts.tsx';
import { useMessages } from '../ui/translate.ts';

/** The usual parts, which a new one is named after in turn. */
const USUAL_HEADINGS = ['前言', '凡例'];

/** What the title page says, and what the editor writes to stand before the text. */
export function Details({ book }: { book: Book }): ReactNode {
  const t = useMessages();
  const { id, front = [] } = book;
  const setFront = (change: (parts: readonly FrontMatter[]) => readonly FrontMatter[]): void =>
    void changeBook(id, (own) => ({ front: change(own.front ?? []) }));
  const amend = (index: number, patch: Partial<FrontMatter>): void =>
    setFront((parts) => parts.map((part, at) => (at === index ? { ...part, ...patch } : part)));

  function remove(index: number): void {
    spendPress();
    const part = front[index];
    setFront((parts) => parts.toSpliced(index, 1));
    const run = (): void => setFront((parts) => parts.toSpliced(index, 0, part));
    notify({
      text: t('documents.deleted', { name: part.heading }),
      action: { label: t('shell.undo'), run },
      lasting: part.text !== '',
    });
  }

  const heading = USUAL_HEADINGS.find((usual) => front.every((part) => part.heading !== usual)) ?? '';
  return (
    <div className="book-fields">
      {(['title', 'author', 'editor'] as const).map((field) => (
        <label key={field}>
          {t(`book.${field}`)}
          <input
            type="text"
            dir="auto"
            maxLength={200}
            value={book[field] ?? ''}
            onChange={({ target: { value } }) => void changeBook(id, { [field]: value })}
          />
        </label>
      ))}
      {front.map((part, index) => (
        <div key={index} className="book-fields" role="group" aria-label={part.heading}>
          <div className="row">
            <input
              type="text"
              dir="auto"
              aria-label={t('book.frontHeading')}
              placeholder={t('book.frontHeading')}
              value={part.heading}
              onChange={({ target }) => amend(index, { heading: target.value })}
            />
            <Button variant="quiet" icon="trash" iconOnly onPress={() => remove(index)}>
              {t('documents.delete', { name: part.heading })}
            </Button>
          </div>
          <textarea
            dir="auto"
            aria-label={t('book.frontText')}
            placeholder={t('book.frontText')}
            value={part.text}
            onChange={({ target }) => amend(index, { text: target.value })}
          />
        </div>
      ))}
      <div className="row">
        <Button icon="add" onPress={() => setFront((parts) => [...parts, { heading, text: '' }])}>
          {t('book.addFront')}
        </Button>
      </div>
    </div>
  );
}
