// Making a book, of files or of documents that exist.
import type { Content } from '../../desk/content/content.ts';
import type { Summary } from '../../documents/document.ts';
import type { OpenedFile } from '../../formats/read/open.ts';
import { bookWith, createBook, sharedBy } from '../session/books.ts';
import { documentStore } from '../session/documents.ts';
import { showPanel } from '../session/panels.ts';

const ofFiles = (): Promise<typeof import('../../formats/edition/book/of-files.ts')> =>
  import('../../formats/edition/book/of-files.ts');

/** Adds the files as the juan of a new book, and opens the first. `folder` names a book that does not name itself. */
export async function openAsBook(
  files: readonly { opened: OpenedFile; content: Content }[],
  folder?: string,
): Promise<void> {
  const named = files.map(({ opened: { file, source, format }, content }) => ({
    name: file.name,
    source,
    format,
    content,
  }));
  const { details, juan } = (await ofFiles()).bookOfFiles(named, folder);
  const ids = documentStore.add(
    juan.map(({ file: { content }, name }) => ({
      title: name,
      content: { ...content, file: content.file && { ...content.file, title: name } },
    })),
  );
  void createBook({ ...details, juan: ids });
  await documentStore.open(ids[0]);
}

/** Makes a book of documents, which keep their titles and all their review. */
export async function gatherAsBook(summaries: readonly Summary[]): Promise<void> {
  const named = [];
  for (const { id, title, opening } of summaries.toSorted((a, b) => a.modified - b.modified)) {
    const { file, source, reading: own, forms } = (await documentStore.read(id)).content;
    const book = bookWith(id);
    const reading = { ...own, ...sharedBy(book)?.reading };
    named.push({
      id,
      name: file?.name ?? (title || opening),
      source,
      format: reading.format,
      reading,
      forms: (book ?? { forms }).forms ?? [],
    });
  }
  const { details, juan } = (await ofFiles()).bookOfFiles(named);
  const characters = Object.assign({}, ...named.map(({ reading }) => reading.characters));
  const ids = juan.map(({ file }) => file.id);
  await createBook({
    ...details,
    juan: ids,
    characters,
    forms: [...new Map(named.flatMap(({ forms }) => forms).map((pair) => [pair.join(), pair])).values()],
    normalise: named.some(({ reading }) => reading.normalise),
  });
  if (!ids.includes(documentStore.opened.id)) await documentStore.open(ids[0]);
  showPanel('book');
}
