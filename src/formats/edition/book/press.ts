// What sets a single document as a book for the printer. It is fetched only when a document needs it.
import type { Marked } from '../../marked.ts';
import { withApparatus } from '../apparatus/place-signs.ts';
import type { Edition } from '../edition.ts';
import type { NameOrder } from '../index/index-kinds.ts';
import { asksForBook, type Typesetting } from '../typesetting.ts';
import { showsApparatus } from '../apparatus/apparatus.ts';
import { bookEditionNow } from './book.ts';
import { type Printed, printedBook } from './printed.ts';

/** It gives nothing for a document that needs only the browser's own pages. */
export function printedAsBook(
  edition: Edition,
  text: Required<Pick<Marked, 'source' | 'decisions'>>,
  typesetting: Typesetting,
  order?: NameOrder,
): Printed | undefined {
  if (!asksForBook(typesetting, 'html') && !showsApparatus(text.decisions, typesetting, 'html'))
    return undefined;
  return printedBook(bookEditionNow({}, [withApparatus(edition, text)], typesetting, order));
}
