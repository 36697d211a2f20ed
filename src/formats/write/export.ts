import { editionOf } from '../edition/of-marked.ts';
import { asksForBook, isEditionFormat, typesettingOf } from '../edition/typesetting.ts';
import { withRareFont } from '../glyphs/embed.ts';
import type { FontReader } from '../glyphs/rare-font.ts';
import { isXml } from '../layout.ts';
import { stemOf, type Marked, type SourceFile } from '../marked.ts';
import { formatOf } from './edits.ts';
import { FILE_KINDS, type ExportedFile, type Output } from './file-kinds.ts';
import { bookBytes } from './export-book.ts';
import { bookEdition } from '../edition/book/book.ts';
import { showsApparatus } from '../edition/apparatus/apparatus.ts';
import { isEdition, keepsSource, textFor, writeText } from './write.ts';

export function isWordOutput(output: Output): output is 'docx' | 'docx-tracked' {
  return output === 'docx' || output === 'docx-tracked';
}

/** The output that gives back the kind of file that was opened. */
export function sameKindAs(file: SourceFile | undefined): 'docx' | 'text' {
  return file?.original ? 'docx' : 'text';
}

/** Whether a single document is to have what only a book's writers can give it. */
export function isSetAsBook(output: Output, marked: Marked): boolean {
  if (!isEdition(output, marked) || !isEditionFormat(output)) return false;
  const typesetting = typesettingOf(marked.typesetting);
  return asksForBook(typesetting, output) || showsApparatus(marked.decisions ?? [], typesetting, output);
}

async function wordFile(
  marked: Marked,
  file: SourceFile,
  isTracked: boolean,
): Promise<ExportedFile['bytes']> {
  if (!marked.isClean) return (await import('../word/write.ts')).writeWord(marked, file, isTracked);
  const { editionWord } = await import('../edition/word.ts');
  return editionWord(editionOf(marked), typesettingOf(marked.typesetting));
}

/** Text is written in UTF-8. Word is the edition, or the original with the marks patched in, or else a new file.
 * With `readFont`, a web page holds the glyphs of its rare characters. */
export async function exportFile(
  output: Output,
  untitled: Marked,
  file: SourceFile,
  readFont?: FontReader,
): Promise<ExportedFile> {
  const marked = { title: stemOf(file), ...textFor(output, untitled) };
  const isSameFile = keepsSource(output, marked);
  const keepsName = isSameFile && output === 'text' && !file.original;
  const name = keepsName ? file.name : stemOf(file) + FILE_KINDS[output].extension;
  const { type } = FILE_KINDS[isSameFile && isXml(formatOf(marked)) ? 'tei' : output];
  if (isEditionFormat(output) && isSetAsBook(output, marked)) {
    const book = await bookEdition(marked.nameList ?? {}, [editionOf(marked)], marked.typesetting);
    return { name, type, bytes: await bookBytes(output, book, readFont) };
  }
  if (isWordOutput(output))
    return { name, type, bytes: await wordFile(marked, file, output === 'docx-tracked') };
  const text = (isSameFile && file.byteOrderMark ? '\uFEFF' : '') + writeText(output, marked);
  return {
    name,
    type,
    bytes: new TextEncoder().encode(
      output === 'html' && readFont ? await withRareFont(text, readFont) : text,
    ),
  };
}
