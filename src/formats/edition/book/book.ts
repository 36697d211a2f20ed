// The edition of a book: one value with parts, which the writers only draw.
import type { BookDetails } from '../../../text/book.ts';
import { withNumberedNotes } from '../apparatus/signs.ts';
import { typesettingFor, type Edition } from '../edition.ts';
import { indexesOf, type NameIndex } from '../index/gather.ts';
import { loadNameOrder, type NameOrder } from '../index/index-kinds.ts';
import { typesettingOf, type Typesetting } from '../typesetting.ts';
import { frontPart, headingText, juanParts, type Part } from './parts.ts';
import { WORDING } from './wording.ts';

/** A block of the book, by its place in `parts` and in that part's `blocks`. */
export interface BlockAt {
  readonly part: number;
  readonly block: number;
}

export interface ContentsLine {
  readonly text: string;
  readonly level: number;
  /** The name of what it points at: see `blockId` and `indexId`. */
  readonly target: string;
}

export interface BookEdition extends Omit<Edition, 'blocks'> {
  readonly typesetting: Typesetting;
  /** The lines under the title. A single document has no title page. */
  readonly titlePage?: { readonly author?: string; readonly editor?: string };
  readonly parts: readonly Part[];
  /** How many of the parts are front matter. The contents stand between them and the juan. */
  readonly frontParts: number;
  /** Each is empty if it is not wanted. */
  readonly contents: readonly ContentsLine[];
  readonly indexes: readonly NameIndex[];
}

export const blockId = ({ part, block }: BlockAt): string => `p${part + 1}_${block + 1}`;
export const indexId = ({ kind }: NameIndex): string => `index_${kind}`;

function contentsOf(parts: readonly Part[], indexes: readonly NameIndex[]): ContentsLine[] {
  const headings = parts.flatMap(({ blocks }, part) =>
    blocks.flatMap((each, block) =>
      each.kind === 'heading'
        ? { text: headingText(each), level: each.level ?? 1, target: blockId({ part, block }) }
        : [],
    ),
  );
  return [...headings, ...indexes.map((index) => ({ text: index.title, level: 1, target: indexId(index) }))];
}

/** The script of most of the parts, since a short one may have nothing to show its own. */
function commonestScript(parts: readonly Part[]): Pick<Part, 'language' | 'tag'> {
  const count = ({ tag }: Part): number => parts.filter((part) => part.tag === tag).length;
  const { language = 'lzh', tag = 'zh-Hant' } = parts.toSorted((a, b) => count(b) - count(a)).at(0) ?? {};
  return { language, tag };
}

/** As `bookEdition`, for a caller that cannot wait. Without `order` there is no index. */
export function bookEditionNow(
  details: Partial<BookDetails>,
  juan: readonly Part[],
  choices: Partial<Typesetting>,
  order?: NameOrder,
): BookEdition {
  const isBook = details.title !== undefined;
  const script = commonestScript(juan);
  const typesetting = typesettingFor(script, typesettingOf(choices));
  const front = (details.front ?? [])
    .map((matter) => frontPart(matter, script))
    .filter(({ blocks }) => blocks.length > 0);
  const parts = [...front, ...juanParts(juan)].map((each, part) => withNumberedNotes(each, part, script.tag));
  const { index, contents = isBook } = typesetting;
  const indexes =
    order && index !== 'none'
      ? indexesOf(parts, { ...details, by: index, order, ...WORDING[script.tag] })
      : [];
  const header = juan.find((part) => part.header)?.header;
  return {
    ...script,
    title: details.title ?? juan[0].title,
    typesetting,
    ...(header && { header }),
    ...(isBook && { titlePage: { author: details.author?.trim(), editor: details.editor?.trim() } }),
    parts,
    frontParts: front.length,
    contents: contents ? contentsOf(parts, indexes) : [],
    indexes,
  };
}

/** The edition of a book. Without a title it is that of a single document, which has no title page. */
export async function bookEdition(
  details: Partial<BookDetails>,
  juan: readonly Part[],
  choices: Partial<Typesetting> = {},
): Promise<BookEdition> {
  const { index } = typesettingOf(choices);
  return bookEditionNow(details, juan, choices, index === 'none' ? undefined : await loadNameOrder());
}

/** The book's title and the part's, unless one holds the other. */
export function runningHead({ title }: Pick<BookEdition, 'title'>, part: string): string {
  return part.includes(title) ? part : [title, part].filter(Boolean).join('\u3000');
}
