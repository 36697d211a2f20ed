// The edition of a book: one value with parts, which the writers only draw.
import type { BookDetails, FrontMatter } from '../../../text/book.ts';
import type { Marked } from '../../marked.ts';
import { typesettingFor, type Edition, type EditionBlock, type Inline } from '../edition.ts';
import { indexesOf, type NameIndex } from '../index/gather.ts';
import { loadNameOrder, type NameOrder } from '../index/index-kinds.ts';
import { editionOf } from '../of-marked.ts';
import { lineText } from '../text.ts';
import { typesettingOf, type Typesetting } from '../typesetting.ts';
import { namesJuan, shortJuanName } from '../../read/lines/heading-words.ts';
import { WORDING } from './wording.ts';

/**
 * A juan, or a piece of front matter. It begins a page, and its `title` runs at the head of its pages. Whatever
 * follows a juan's text, such as its collation notes, belongs among its `blocks`.
 */
export type Part = Edition;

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

const LONGEST_CHAPTER = 12;

export const blockId = ({ part, block }: BlockAt): string => `p${part + 1}_${block + 1}`;
export const indexId = ({ kind }: NameIndex): string => `index_${kind}`;

/** A block that the editor or Caesura wrote, and that has no place in any source. */
function plainBlock(text: string, rank: Pick<EditionBlock, 'kind' | 'level'>): EditionBlock {
  return { ...rank, isContinued: false, lines: [[{ type: 'text', from: 0, to: 0, text }]] };
}

const topHeading = (text: string): EditionBlock => plainBlock(text, { kind: 'heading', level: 1 });

/** A heading without its notes, or else with them if it has nothing else. */
function headingText({ lines: [line] }: EditionBlock): string {
  const isMain = ({ type }: Inline): boolean => type !== 'note';
  return lineText(line.filter(isMain)) || lineText(line);
}

/**
 * One juan as a part of a book. It keeps nothing of `marked` but its text, so a book can be made a juan at a time.
 * `name` is what the juan is called, such as 卷一. It also heads a juan that has lost its own title.
 */
export function partOf(marked: Marked, name: string): Part {
  const edition = editionOf(marked);
  const first = edition.blocks.find(({ kind }) => kind !== 'label' && kind !== 'byline');
  const isHeaded = first?.level === 1 || name.trim() === '';
  return {
    ...edition,
    title: name,
    blocks: isHeaded ? edition.blocks : [topHeading(name), ...edition.blocks],
  };
}

function frontPart({ heading, text }: FrontMatter, { language, tag }: Pick<Part, 'language' | 'tag'>): Part {
  const paragraphs = (text.match(/\S.*/g) ?? []).map((line) =>
    plainBlock(line.trim(), { kind: 'paragraph' }),
  );
  const title = heading.trim();
  return { title, language, tag, blocks: title ? [topHeading(title), ...paragraphs] : paragraphs };
}

const opensJuan = (block: EditionBlock): boolean => block.level === 1;

/** One file may hold several juan, or a juan in parts such as 卷十上 and 卷十中. Each is then called by its own title. */
function divided(part: Part): Part[] {
  const { blocks } = part;
  const headings = blocks.flatMap((block, index) => (opensJuan(block) ? index : []));
  if (headings.length < 2) return [part];
  const starts = headings.map((heading, index) => {
    if (index === 0) return 0;
    // The name of the series goes with the title under it, but a juan's closing title does not.
    const before = blocks[heading - 1];
    return before.kind === 'label' && !namesJuan(headingText(before)) ? heading - 1 : heading;
  });
  return starts.map((from, index) => {
    const title = headingText(blocks[headings[index]]);
    return {
      ...part,
      title: shortJuanName(title) ?? title,
      blocks: blocks.slice(from, starts.at(index + 1)),
    };
  });
}

/** A source may set a heading lower than its rank, but contents have no third level without a second. */
function withLevelsInStep(part: Part): Part {
  const open: number[] = [];
  const blocks = part.blocks.map((block) => {
    if (block.level === undefined) return block;
    while (open[open.length - 1] >= block.level) open.pop();
    const level = open.push(block.level);
    return level === block.level ? block : { ...block, level };
  });
  return { ...part, blocks };
}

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
  const parts = [...front, ...juan.flatMap(divided).map(withLevelsInStep)];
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

/** A juan that is one chapter is known by that chapter's name too, as 卷一 is by 巴志. */
export function fullNameOf({ title, blocks }: Part): string {
  const chapters = blocks.filter(({ level }) => level === 2);
  const opening = blocks.slice(
    0,
    Math.max(
      0,
      blocks.findIndex(({ kind }) => kind === 'paragraph' || kind === 'verse'),
    ),
  );
  const chapter = chapters.length === 1 && opening.includes(chapters[0]) ? headingText(chapters[0]) : '';
  return chapter && chapter.length <= LONGEST_CHAPTER && namesJuan(title) && !title.includes(chapter)
    ? `${title}\u3000${chapter}`
    : title;
}

/** The book's title and the part's, unless one holds the other. */
export function runningHead({ title }: Pick<BookEdition, 'title'>, part: string): string {
  return part.includes(title) ? part : [title, part].filter(Boolean).join('\u3000');
}
