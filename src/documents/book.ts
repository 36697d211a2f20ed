import type { DetailsKnown } from '../desk/second-reader/exchange.ts';
import type { FormPair } from '../desk/content/witness.ts';
import type { BookDetails } from '../text/book.ts';

/** Documents in order, a juan each. Each stays a document, with its own source and decisions. */
export interface Book extends BookDetails {
  readonly id: string;
  /** The documents' ids. One that has been deleted keeps its place, in case it is brought back. */
  readonly juan: readonly string[];
  /** Entries for this book alone, a line each. */
  readonly glossary?: string;
  /** The table of characters, which every juan is read with. */
  readonly characters?: Readonly<Record<string, string>>;
  readonly normalise?: boolean;
  readonly forms?: readonly FormPair[];
  readonly exchange?: DetailsKnown;
}

export const bookOf = (books: readonly Book[], documentId: string): Book | undefined =>
  books.find(({ juan }) => juan.includes(documentId));

/** The books with this one among them. A document belongs to one book at most, and a book with none is gone. */
export function withBook(books: readonly Book[], book: Book): Book[] {
  const taken = new Set(book.juan);
  const others = books.map((other) =>
    other.id === book.id
      ? book
      : other.juan.some((id) => taken.has(id))
        ? { ...other, juan: other.juan.filter((id) => !taken.has(id)) }
        : other,
  );
  return (others.includes(book) ? others : [...others, book]).filter(({ juan }) => juan.length > 0);
}

/**
 * The books with those of a backup, whose documents now have the ids in `restored`. A book that is here already gains
 * the juan that it lacked, and keeps all else as it is.
 */
export function withRestored(
  books: readonly Book[],
  backedUp: readonly Book[],
  restored: ReadonlyMap<string, string>,
): readonly Book[] {
  return backedUp.reduce((all, book) => {
    const juan = book.juan.flatMap((id) => restored.get(id) ?? []);
    const free = juan.filter((id) => !bookOf(all, id));
    const own = all.find(({ id }) => id === book.id) ?? juan.flatMap((id) => bookOf(all, id) ?? []).at(0);
    if (!own) return withBook(all, { ...book, juan });
    // A juan that is here in another state comes back as a second document, and must not stand in the book twice.
    const isSecond = (id: string): boolean => own.juan.some((here) => restored.get(here) === id);
    const order = [...own.juan];
    for (const id of free.filter((each) => !isSecond(each)))
      order.splice(order.indexOf(juan[juan.indexOf(id) - 1]) + 1, 0, id);
    return withBook(all, { ...book, ...own, juan: order });
  }, books);
}
