// What a book's files say of it: its title and author, their order, and what each juan is called.
import type { BookDetails } from '../../../text/book.ts';
import type { Format } from '../../layout.ts';
import { stemOf } from '../../marked.ts';
import { NUMERAL, valueOfNumeral } from '../../numerals.ts';
import { textOf } from '../../../text/passage.ts';
import { detectFormat } from '../../read/detect.ts';
import { isByline, juanNamed, shortJuanName } from '../../read/lines/heading-words.ts';
import { statementOf } from '../../read/stated-title.ts';
import { readSource } from '../../read/read.ts';

export interface JuanFile {
  /** It may have folders before it, parted by slashes. */
  readonly name: string;
  readonly source: string;
  /** Recognised from the source unless given. */
  readonly format?: Format;
}

/** A juan's title and byline are within this much of its start. */
const OPENING = 3000;
const LONGEST_AUTHOR = 16;
/** Prefaces come before the first juan, and the parts of one in the order of these words. */
const ORDINALS: Record<string, string> = { 首: '0', 上: '1', 中: '2', 下: '3', 末: '9999' };

function sortKey(name: string): string {
  return stemOf({ name })
    .normalize('NFKC')
    .replace(/(?<=[卷巻])[第之]/g, '')
    .replace(
      /(?<=[卷巻])[首末]|[上中下](?![\p{sc=Han}])|(?<=[卷巻])[上中下]/gu,
      (word) => ` ${ORDINALS[word]} `,
    )
    .replace(new RegExp(NUMERAL, 'g'), (numeral) => ` ${String(valueOfNumeral(numeral)).padStart(12, '0')}`)
    .replace(/\s+/g, ' ')
    .toLowerCase();
}

/** In order of name, with numbers compared as numbers: 2 before 10, 卷九 before 卷十, and 上 before 中 and 下. */
export function inBookOrder<File>(files: readonly File[], nameOf: (file: File) => string): File[] {
  const keyed = files.map((file) => ({ file, key: sortKey(nameOf(file)) }));
  return keyed.sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key))).map(({ file }) => file);
}

interface Clues {
  readonly title?: string;
  readonly juan?: string;
  readonly author?: string;
  readonly stem: string;
}

/** What stands before the juan in a heading or a file's name, as 華陽國志 in 華陽國志卷一. */
const beforeJuan = (text: string): string | undefined =>
  juanNamed(text) && /^(.+?)[\s_-]*(?:[卷巻]|第.{1,4}[卷巻])/.exec(text)?.[1];

/** Only the opening is read, so that a book of any size is known at once. */
function cluesOf({ name, source, format = detectFormat(source, name) }: JuanFile): Clues {
  const stem = stemOf({ name: name.replace(/.*[\\/]/, '') });
  const stated = statementOf(source, format);
  const opening = source.slice(0, OPENING);
  const headings = readSource(opening, 'lzh', { format })
    .passages.slice(0, 5)
    .filter(({ role, isEntry }) => role === 'heading' && !isEntry)
    .map(({ pieces }) => textOf(opening, pieces));
  const named = [...headings, stem].find(juanNamed);
  return {
    stem,
    title: (stated?.title && (beforeJuan(stated.title) ?? stated.title)) ?? (named && beforeJuan(named)),
    juan: stated?.juan ?? (named && shortJuanName(named)) ?? headings.at(0),
    author: headings.find((text) => isByline(text) && text.length <= LONGEST_AUTHOR),
  };
}

function commonest(values: readonly (string | undefined)[]): string | undefined {
  const counts = new Map<string, number>();
  for (const value of values) if (value) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).at(0)?.[0];
}

/** What all the names begin with, short of their numbers. */
function sharedStart([first = '', ...others]: readonly string[]): string {
  let length = first.length;
  while (!others.every((stem) => stem.startsWith(first.slice(0, length)))) length--;
  return first.slice(0, length).replace(/[\s\d_.卷巻第-]+$/, '');
}

export interface BookOfFiles<File> {
  /** The title is empty if nothing gives one. */
  readonly details: BookDetails;
  readonly juan: readonly { readonly file: File; readonly name: string }[];
}

/** `fallback` is the title of a book whose files give none, such as the name of their folder. */
export function bookOfFiles<File extends JuanFile>(
  files: readonly File[],
  fallback = '',
  { isInOrder = false }: { isInOrder?: boolean } = {},
): BookOfFiles<File> {
  const ordered = isInOrder ? files : inBookOrder(files, ({ name }) => name);
  const clues = ordered.map(cluesOf);
  const title =
    commonest(clues.map((each) => each.title)) ?? (fallback || sharedStart(clues.map(({ stem }) => stem)));
  const author = commonest(clues.map((each) => each.author));
  const isShared = (juan: string): boolean => clues.filter((each) => each.juan === juan).length > 1;
  return {
    details: { title, ...(author && { author }) },
    juan: clues.map(({ juan, stem }, index) => ({
      file: ordered[index],
      name: juan && !isShared(juan) ? juan : stem,
    })),
  };
}
