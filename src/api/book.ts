import { bookOfFiles, checkSource, exportBook, partOf } from '../formats/index.ts';
import type { ExportedFile, JuanFile, Marked, Part } from '../formats/index.ts';
import type { FontReader } from '../formats/glyphs/rare-font.ts';
import { chineseNumber } from '../formats/numerals.ts';
import {
  typesettingFrom,
  type EditionFormat,
  type Juan,
  type MarkingOptions,
  type SegmentOptions,
} from './options.ts';

/** A juan with no name is numbered by its place. */
async function fileOf(juan: Juan, index: number, { from }: SegmentOptions): Promise<JuanFile> {
  const { name, text } =
    typeof juan === 'string' ? { name: `卷${chineseNumber(index + 1)}`, text: juan } : { ...juan };
  if (typeof name !== 'string' || typeof text !== 'string')
    throw new TypeError('Each juan must be a string, or { name, text }.');
  return { name, source: text, format: await checkSource(text, from, name) };
}

/** Marks a juan at a time, and keeps of each only its part of the edition. */
export async function typesetBook(
  texts: readonly Juan[],
  output: EditionFormat,
  options: SegmentOptions,
  mark: (source: string, own: MarkingOptions) => Promise<Marked>,
  readFont?: FontReader,
): Promise<ExportedFile> {
  if (texts.length === 0) throw new TypeError('A book needs at least one juan.');
  const files = await Promise.all(texts.map((juan, index) => fileOf(juan, index, options)));
  const { details, juan } = bookOfFiles(files, '', {
    isInOrder: texts.some((each) => typeof each === 'string'),
  });
  const total = files.reduce((sum, { source }) => sum + source.length, 0) || 1;
  const parts: Part[] = [];
  let done = 0;
  for (const { file, name } of juan) {
    const onProgress = (share: number): void =>
      options.onProgress?.((done + share * file.source.length) / total);
    parts.push(partOf(await mark(file.source, { from: file.format, onProgress }), name));
    done += file.source.length;
  }
  const { title = details.title, author = details.author, editor, front, aliases, readings } = options;
  return exportBook(
    output,
    { title, author, editor, front, aliases, readings },
    parts,
    typesettingFrom(options),
    readFont,
  );
}
