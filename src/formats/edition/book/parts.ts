// The parts of a book: how a juan or a piece of front matter becomes one, and what it is called.
import type { FrontMatter } from '../../../text/book.ts';
import type { Marked } from '../../marked.ts';
import { namesJuan, shortJuanName } from '../../read/lines/heading-words.ts';
import type { Edition, EditionBlock, Inline } from '../edition.ts';
import { levelStepper } from '../levels.ts';
import { editionOf } from '../of-marked.ts';
import { lineText } from '../text.ts';

/**
 * A juan, or a piece of front matter. It begins a page, and its `title` runs at the head of its pages. Its
 * notes are numbered from one.
 */
export type Part = Edition;

const LONGEST_CHAPTER = 12;

/** A block that the editor or Caesura wrote, and that has no place in any source. */
function plainBlock(text: string, rank: Pick<EditionBlock, 'kind' | 'level'>): EditionBlock {
  return { ...rank, isContinued: false, lines: [[{ type: 'text', from: 0, to: 0, text }]] };
}

const topHeading = (text: string): EditionBlock => plainBlock(text, { kind: 'heading', level: 1 });

/** A heading without its notes, or else with them if it has nothing else. */
export function headingText({ lines: [line] }: EditionBlock): string {
  const isMain = ({ type }: Inline): boolean => type !== 'note';
  return lineText(line.filter(isMain)) || lineText(line);
}

/**
 * One juan as a part of a book. It keeps nothing of `marked` but its text, so a book can be made a juan at a time.
 * `name` is what the juan is called, such as 卷一. It also heads a juan that has lost its own title.
 */
export function partOf(marked: Marked, name: string): Part {
  const edition = editionOf(marked);
  const { blocks } = edition;
  const first = blocks.findIndex(({ kind }) => kind !== 'label' && kind !== 'byline');
  const isHeaded =
    first < 0 || opensJuan(blocks[first]) || endOfEarlierJuan(blocks) > 0 || name.trim() === '';
  return { ...edition, title: name, blocks: isHeaded ? blocks : [topHeading(name), ...blocks] };
}

export function frontPart(
  { heading, text }: FrontMatter,
  { language, tag }: Pick<Part, 'language' | 'tag'>,
): Part {
  const paragraphs = (text.match(/\S.*/g) ?? []).map((line) =>
    plainBlock(line.trim(), { kind: 'paragraph' }),
  );
  const title = heading.trim();
  return { title, language, tag, blocks: title ? [topHeading(title), ...paragraphs] : paragraphs };
}

const opensJuan = (block: EditionBlock): boolean => block.level === 1;

/** A file that was cut at another copy's pages may open with the end of the juan before, down to its closing title. */
function endOfEarlierJuan(blocks: readonly EditionBlock[]): number {
  const top = blocks.findIndex(opensJuan);
  const closes = (block: EditionBlock): boolean => block.kind === 'label' && namesJuan(headingText(block));
  return top < 0 ? 0 : blocks.slice(0, top).findLastIndex(closes) + 1;
}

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

function withLevelsInStep(part: Part): Part {
  const inStep = levelStepper();
  const blocks = part.blocks.map((block) => {
    const level = block.level && inStep(block.level);
    return level === block.level ? block : { ...block, level };
  });
  return { ...part, blocks };
}

/** The parts as the book has them: one for each juan, however its files were cut. An empty file makes none. */
export function juanParts(files: readonly Part[]): Part[] {
  const parts: Part[] = [];
  for (const file of files.filter(({ blocks }) => blocks.length > 0)) {
    const last = parts.at(-1);
    const end = last ? endOfEarlierJuan(file.blocks) : 0;
    if (last && end > 0)
      parts[parts.length - 1] = { ...last, blocks: [...last.blocks, ...file.blocks.slice(0, end)] };
    parts.push(...divided({ ...file, blocks: file.blocks.slice(end) }));
  }
  return parts.length > 0 ? parts.map(withLevelsInStep) : files.slice(0, 1);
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
