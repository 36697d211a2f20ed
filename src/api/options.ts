import type { BookDetails } from '../text/book.ts';
import {
  TYPESETTINGS,
  typesettingOf,
  type EditionFormat,
  type Typesetting,
} from '../formats/edition/typesetting.ts';
import { FORMATS, type Format } from '../formats/layout.ts';
import { faultIn } from '../formats/read/characters/codes.ts';
import { STYLE_CHOICES, type HouseStyle } from '../text/house-style.ts';
import { LANGUAGES, type Language } from '../text/language.ts';
import type { JobReferences } from '../engine/job.ts';
import type { ReadWitness } from './witnesses.ts';
import { faultInHouseWords } from '../urdu/findings/spelling-list.ts';

/** The command's options of the same names. */
export interface SegmentOptions extends Partial<Omit<Typesetting, 'index'>>, Partial<BookDetails> {
  /** Set one text as a book, with a title page and contents. A list of texts is one anyway. */
  readonly book?: boolean;
  /** Add an index of persons, places and titles to the edition. */
  readonly index?: boolean;
  /** By strokes unless given. Giving it asks for the index. */
  readonly indexOrder?: 'strokes' | 'pinyin';
  /** Detected from the script unless given. */
  readonly language?: Language;
  /** The text's format, recognised from its content unless given. */
  readonly from?: Format;
  /** Whether a full line runs on into the next. Guessed unless given. */
  readonly wrap?: boolean;
  /** What 〈 〉 hold. Guessed unless given. */
  readonly angleBrackets?: 'notes' | 'titles';
  /** What to read for a code, a composition or an old form, as in `{ '&KR0008;': '虎' }`. It outranks the published tables. */
  readonly characters?: Readonly<Record<string, string>>;
  /** Read old forms such as 苐 as their usual ones. */
  readonly normalise?: boolean;
  /** `judou` puts a circle at every break, with no quotation or title marks. */
  readonly marks?: 'modern' | 'judou';
  /** 「」『』, the default, or “”‘’. */
  readonly quotes?: 'corner' | 'curly';
  /** Read Chinese with the draft network alone, which is several times faster and errs more. */
  readonly quick?: boolean;
  /** The reward for each Chinese clause: higher gives more breaks. */
  readonly beta?: number;
  /** Replace the marks of Chinese that has only 。 with modern ones. */
  readonly modernise?: boolean;
  /** Add no Chinese marks, and give as findings where the model disagrees with the text's own. */
  readonly proofread?: boolean;
  /** Give the edition, without markup or hard wraps, in place of the source with its marks. */
  readonly clean?: boolean;
  /** Apply the Urdu findings that are safe to apply unattended. */
  readonly fix?: boolean;
  /** Urdu house style. Each choice that is left out follows the document's own commonest way. */
  readonly houseQuotes?: HouseStyle['quotes'];
  readonly houseDigits?: HouseStyle['digits'];
  /** Whether a colon stands between کہ and a quotation. */
  readonly houseColon?: HouseStyle['colon'];
  /** The spellings that the house prefers: a list, or a text with one a line. An entry may be `old -> new`. */
  readonly houseWords?: string | readonly string[];
  /** Also look for commas that are missing from Urdu lists. Most such findings are wrong. */
  readonly listCommas?: boolean;
  /** `paper` is the Urdu paper's network. */
  readonly classifier?: 'default' | 'paper';
  /** Names and terms to keep whole: a list, or a text with one a line. */
  readonly glossary?: string | readonly string[];
  /** The text of a punctuated edition to take marks from. */
  readonly like?: string;
  /** Other copies to collate the text with. `segment` gives their variants in `witnesses`. */
  readonly witnesses?: readonly Witness[];
  /** A punctuated text to fit the model to first. The fitting is kept for later calls with the same text. */
  readonly learn?: string;
  /** Where `lzh/` and `ur/` models of your own are: a folder in Node, an address in a page. */
  readonly models?: string;
  readonly signal?: AbortSignal;
  /** Called now and then with the share that is done, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

export type { EditionFormat };

/** Another copy of the text, whole or as a list of its juan. Those with no siglum are 甲本, 乙本 and so on. */
export interface Witness {
  readonly siglum?: string;
  readonly text: string | readonly string[];
}

/** A juan of a book. Those with names are put in order of name, as files are. */
export type Juan = string | { readonly name: string; readonly text: string };

export type Typeset = <Output extends EditionFormat>(
  text: string | readonly Juan[],
  format: Output,
  options?: SegmentOptions,
) => Promise<Output extends 'docx' ? Uint8Array : string>;

/** The options once their texts have been read, or in the command their files. */
export interface MarkingOptions extends Omit<
  SegmentOptions,
  'glossary' | 'like' | 'learn' | 'front' | 'aliases' | 'witnesses'
> {
  readonly collateWith?: readonly ReadWitness[];
  readonly references?: JobReferences;
  /** Whether open findings become comments in a Word file with tracked changes, as they do unless given. */
  readonly comments?: boolean;
}

/** What each option takes: a type, or one of some names. */
export const ALLOWED = {
  language: LANGUAGES,
  from: FORMATS,
  wrap: 'boolean',
  angleBrackets: ['notes', 'titles'],
  characters: 'object',
  normalise: 'boolean',
  marks: ['modern', 'judou'],
  quotes: ['corner', 'curly'],
  quick: 'boolean',
  beta: 'number',
  modernise: 'boolean',
  proofread: 'boolean',
  clean: 'boolean',
  ...TYPESETTINGS,
  names: 'boolean',
  pages: 'boolean',
  contents: 'boolean',
  book: 'boolean',
  index: 'boolean',
  indexOrder: ['strokes', 'pinyin'],
  title: 'string',
  author: 'string',
  editor: 'string',
  front: 'object',
  aliases: 'object',
  readings: 'object',
  fix: 'boolean',
  houseQuotes: STYLE_CHOICES.quotes,
  houseDigits: STYLE_CHOICES.digits,
  houseColon: STYLE_CHOICES.colon,
  houseWords: 'string',
  listCommas: 'boolean',
  classifier: ['default', 'paper'],
  glossary: 'string',
  like: 'string',
  witnesses: 'object',
  learn: 'string',
  models: 'string',
  signal: 'object',
  onProgress: 'function',
} as const satisfies Record<keyof SegmentOptions, unknown>;

export function typesettingFrom({ index, indexOrder, ...choices }: MarkingOptions): Typesetting {
  return typesettingOf({ ...choices, index: (index ?? indexOrder) ? (indexOrder ?? 'strokes') : 'none' });
}

export const houseWordsIn = ({ houseWords }: Pick<SegmentOptions, 'houseWords'>): string | undefined =>
  typeof houseWords === 'string' ? houseWords : houseWords?.join('\n');

const isString = (value: unknown): boolean => typeof value === 'string';

function checkBookDetails({ front = [], aliases = {}, readings = {} }: SegmentOptions): void {
  if (!Array.isArray(front) || !front.every((each) => isString(each?.heading) && isString(each?.text)))
    throw new TypeError('front must be a list of { heading, text }.');
  for (const [name, table] of Object.entries({ aliases, readings }))
    if (Object.prototype.toString.call(table) !== '[object Object]' || !Object.values(table).every(isString))
      throw new TypeError(`${name} must be an object whose values are strings.`);
}

/** Callers without types get an error, and not a result that quietly ignores what they asked for. */
export function checkOptions(options: SegmentOptions): void {
  checkBookDetails(options);
  for (const [name, value] of Object.entries(options)) {
    const allowed: string | readonly string[] | undefined = ALLOWED[name as keyof SegmentOptions];
    if (!allowed) throw new TypeError(`No option is named ${name}.`);
    if (value === undefined) continue;
    const fault = name === 'characters' && faultIn(value);
    if (fault) throw new TypeError(`characters: ${fault}`);
    if (['glossary', 'houseWords'].includes(name) && Array.isArray(value) && value.every(isString)) continue;
    if (typeof allowed !== 'string') {
      if (!allowed.includes(value)) throw new TypeError(`${name} must be one of ${allowed.join(', ')}.`);
    } else if (typeof value !== allowed || (allowed === 'number' && !Number.isFinite(value))) {
      throw new TypeError(`${name} must be of type ${allowed}.`);
    }
  }
  const fault = faultInHouseWords(houseWordsIn(options) ?? '');
  if (fault) throw new TypeError(`houseWords: ${fault}`);
}
