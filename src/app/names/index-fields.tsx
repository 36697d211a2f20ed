import { type ReactNode, useEffect, useState } from 'react';
import type { IndexKind } from '../../formats/edition/index/index-kinds.ts';
import { changeBook, useBook } from '../session/books.ts';
import { useMessages } from '../ui/translate.ts';

/** How a name stands in the book's index: under which other, and as read how. A lone document has no such choices. */
export function IndexFields({ name, kind }: { name: string; kind: IndexKind }): ReactNode {
  const t = useMessages();
  const book = useBook();
  const [usual, setUsual] = useState('');
  useEffect(() => {
    if (book)
      void import('../../formats/edition/index/name-order.ts').then(({ pinyinOf }) =>
        setUsual(pinyinOf(name, kind)),
      );
  }, [book, name, kind]);
  if (!book) return null;
  const field = (table: 'aliases' | 'readings', placeholder: string): ReactNode => (
    <label className="field">
      {t(`names.${table}`)}
      <input
        type="text"
        list={table === 'aliases' ? HEADWORDS : undefined}
        placeholder={placeholder}
        defaultValue={book[table]?.[name] ?? ''}
        onChange={({ target }) => {
          const value = target.value.trim();
          void changeBook(book.id, (own) => {
            const others = Object.entries(own[table] ?? {}).filter(([other]) => other !== name);
            return {
              [table]: Object.fromEntries(value && value !== name ? [...others, [name, value]] : others),
            };
          });
        }}
      />
    </label>
  );
  return (
    <div className="row index-fields">
      {field('aliases', name)}
      {field('readings', usual)}
    </div>
  );
}

/** The id of the list of names that is offered for an alias. */
export const HEADWORDS = 'index-headwords';
