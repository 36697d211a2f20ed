import type { BookDetails } from '../../text/book.ts';
import { bookEdition, type BookEdition } from '../edition/book/book.ts';
import type { Part } from '../edition/book/parts.ts';
import type { EditionFormat, Typesetting } from '../edition/typesetting.ts';
import { withRareFont } from '../glyphs/embed.ts';
import type { FontReader } from '../glyphs/rare-font.ts';
import { FILE_KINDS, type ExportedFile } from './file-kinds.ts';

const LONGEST_NAME = 60;

export async function bookBytes(
  output: EditionFormat,
  book: BookEdition,
  readFont?: FontReader,
): Promise<ExportedFile['bytes']> {
  const encoded = (text: string): ExportedFile['bytes'] => new TextEncoder().encode(text);
  switch (output) {
    case 'docx':
      return (await import('../edition/book/word.ts')).bookWord(book);
    case 'html': {
      const html = (await import('../edition/book/html.ts')).bookHtml(book);
      return encoded(readFont ? await withRareFont(html, readFont) : html);
    }
    case 'tei':
      return encoded((await import('../edition/book/tei.ts')).bookTei(book));
    case 'text':
      return encoded((await import('../edition/book/text.ts')).bookText(book));
  }
}

/** The edition of a book as one file, named after its title. `partOf` makes each of the parts. */
export async function exportBook(
  output: EditionFormat,
  details: BookDetails,
  parts: readonly Part[],
  typesetting?: Partial<Typesetting>,
  readFont?: FontReader,
): Promise<ExportedFile> {
  const { extension, type } = FILE_KINDS[output];
  const safe = details.title.replace(/[\\/:*?"<>|\p{Cc}]+/gu, ' ').replace(/^[\s.]+/, '');
  const name = ([...safe].slice(0, LONGEST_NAME).join('').trim() || 'book') + extension;
  return {
    name,
    type,
    bytes: await bookBytes(output, await bookEdition(details, parts, typesetting), readFont),
  };
}
