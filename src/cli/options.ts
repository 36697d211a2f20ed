import { InvalidArgumentError, Option } from 'commander';
import { ALLOWED, type MarkingOptions } from '../api/options.ts';
import { EDITION_FORMATS, isEditionFormat } from '../formats/edition/typesetting.ts';
import { OUTPUTS, type Output } from '../formats/index.ts';
import { readCharacters } from './characters.ts';
import type { Input } from './inputs.ts';

export interface Options extends MarkingOptions {
  /** Files or folders. */
  readonly glossary?: readonly string[];
  readonly like?: readonly string[];
  readonly learn?: readonly string[];
  /** Files, until `withReferences` puts their text here. */
  readonly houseWords?: readonly string[];
  /** The files that those came to. */
  readonly referenceFiles?: readonly Input[];
  readonly front?: readonly string[];
  readonly aliases?: readonly string[];
  /** Each is `SIGLUM=PATH`, or only a path. */
  readonly witness?: readonly string[];
  readonly format?: Output | 'apparatus';
  readonly out?: string;
  readonly jsonl?: boolean;
  readonly encoding?: string;
}

function parseNumber(value: string): number {
  if (value.trim() === '' || !Number.isFinite(Number(value)))
    throw new InvalidArgumentError('It is not a number.');
  return Number(value);
}

function parseEncoding(value: string): string {
  try {
    return new TextDecoder(value).encoding;
  } catch {
    throw new InvalidArgumentError('No encoding has that name.');
  }
}

const collect = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];

/** How a file is read and which model reads it, for marking and for evaluating alike. */
export const readingOptions = (): Option[] => [
  new Option('--language <code>', 'detected from the script unless given').choices(ALLOWED.language),
  new Option('--from <format>', "the input's format, recognised unless given").choices(ALLOWED.from),
  new Option('--encoding <name>', "the input's encoding, guessed unless given").argParser(parseEncoding),
  new Option('--wrap', 'read on across the ends of full lines, whatever the guess'),
  new Option('--no-wrap', 'read each line as a paragraph, whatever the guess'),
  new Option('--angle-brackets <hold>', 'what 〈 〉 hold, guessed unless given').choices(
    ALLOWED.angleBrackets,
  ),
  new Option('--characters <file>', 'a code or old form a line, with the character to read for it').argParser(
    readCharacters,
  ),
  new Option('--normalise', 'read old forms such as 苐 as their usual ones'),
  new Option('--quick', 'read Chinese with the draft network alone: several times faster, and errs more'),
  new Option('--beta <number>', 'the reward for each Chinese clause: higher gives more breaks').argParser(
    parseNumber,
  ),
  new Option('--classifier <name>', "for Urdu; paper is the paper's network").choices(ALLOWED.classifier),
  new Option('--glossary <file>', 'keep these names and terms, a line each, whole').argParser(collect),
  new Option('--like <file>', 'take marks from this punctuated edition').argParser(collect),
  new Option('--learn <file>', 'first fit the model to this punctuated text').argParser(collect),
  new Option('--models <folder>', 'a folder of lzh/ and ur/ models to use for the shipped ones'),
];

export const markingOptions = (): Option[] => [
  new Option(
    '--format <style>',
    'what to write: text unless given, or with --out the kind of file read',
  ).choices([...OUTPUTS, 'apparatus']),
  new Option(
    '--witness <siglum=path>',
    'collate with this file or folder; the siglum may be left out',
  ).argParser(collect),
  new Option('--clean', 'write the edition, without markup or hard wraps, in place of the source with marks'),
  new Option('--direction <way>', 'in Word and HTML editions: across unless given').choices(
    ALLOWED.direction,
  ),
  new Option('--no-names', 'in Word and HTML editions: underline no names'),
  new Option('--titles <style>', 'in Word and HTML editions: 《》 unless given').choices(ALLOWED.titles),
  new Option('--notes <style>', 'in Word and HTML editions: small type unless given').choices(ALLOWED.notes),
  new Option('--pages', "in Word and HTML editions: show the source's page numbers"),
  new Option('--trim <size>', 'in Word and HTML editions: the size of the page, A4 unless given').choices(
    ALLOWED.trim,
  ),
  new Option(
    '--book',
    'the inputs, in order of name, are the juan of one book; with --clean, write one edition',
  ).conflicts('jsonl'),
  new Option('--contents', 'with --clean: add a table of contents, as a book has anyway'),
  new Option('--no-contents', "leave out a book's table of contents"),
  new Option('--index', 'with --clean: add an index of persons, places and titles'),
  new Option('--index-order <order>', 'the order of the index: by strokes unless given')
    .choices(ALLOWED.indexOrder)
    .implies({ index: true }),
  new Option(
    '--aliases <file>',
    'for the index: a name a line, followed by its other names or its pinyin',
  ).argParser(collect),
  new Option('--title <words>', "a book's title, taken from its files unless given"),
  new Option('--author <words>', "a book's author, taken from its files unless given"),
  new Option('--editor <name>', "a book's editor, for its title page"),
  new Option('--front <file>', "a book's preface or the like, whose first line is its heading").argParser(
    collect,
  ),
  new Option('--out <folder>', 'write a file for each input there, not to standard output'),
  new Option(
    '--jsonl',
    'read {"text": …} a line from standard input; write one JSON result a line',
  ).conflicts(['out', 'encoding']),
  new Option('--fix', 'apply the Urdu findings that are safe unattended, and list the rest'),
  new Option('--house-quotes <style>', 'Urdu quotations in ”…“, “…”, ’’…‘‘, "…" or «…»').choices(
    ALLOWED.houseQuotes,
  ),
  new Option('--house-digits <style>', 'Urdu numbers as ۱۲۳ or 123').choices(ALLOWED.houseDigits),
  new Option('--house-colon <style>', 'a colon between کہ and a quotation').choices(ALLOWED.houseColon),
  new Option('--house-words <file>', 'the Urdu spellings to prefer: one a line, or OLD -> NEW').argParser(
    collect,
  ),
  new Option('--no-comments', 'in docx-tracked: make no comments of the Urdu findings that are left'),
  new Option('--list-commas', 'also look for commas missing from Urdu lists; most such findings are wrong'),
  new Option('--proofread', "add no Chinese marks; list where the model disagrees with the text's own"),
  new Option('--modernise', 'replace the marks of Chinese that has only 。 with modern ones'),
  new Option('--marks <style>', 'modern punctuation, or a 句讀 circle at every break')
    .choices(ALLOWED.marks)
    .default('modern'),
  new Option('--quotes <style>', '「」『』 or “”‘’').choices(ALLOWED.quotes).default('corner'),
];

/** An option that would do nothing is refused, so that nobody takes the result for what they asked for. */
export function checkBookOptions(options: Options): void {
  const { book, clean, format, index, aliases } = options;
  const given = (names: readonly (keyof Options)[]): string | undefined =>
    names.find((name) => options[name]);
  const ofBook = given(['title', 'author', 'editor', 'front']);
  if (ofBook && !(book && clean))
    throw new Error(`--${ofBook} is for a book's edition: add --book and --clean.`);
  const ofEdition = given(['contents', 'index']);
  if (ofEdition && !clean && (format !== 'html' || book))
    throw new Error(`--${ofEdition} is for the edition: add --clean.`);
  if (aliases && !index) throw new Error('--aliases is for the index: add --index.');
  if ((ofEdition || (book && clean)) && format && (format === 'apparatus' || !isEditionFormat(format)))
    throw new Error(
      `--${ofEdition ?? 'book'} needs one of the edition's formats: ${EDITION_FORMATS.join(', ')}.`,
    );
}
