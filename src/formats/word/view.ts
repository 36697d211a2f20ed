import { firstIndex } from '../../text/span.ts';
import { spansOfEquals } from '../span-lists.ts';
import type { WordItem, WordParagraph } from './items.ts';
import { PREFIXES, SMALL_TYPE_BRACKETS } from './notation.ts';
import type { WordPackage } from './package.ts';
import { readStory } from './story.ts';
import { DEFAULT_SIZE, Styles } from './styles.ts';

/** A paragraph as it is shown: `from` to `to` is its line, without the line end. */
export interface ShownParagraph {
  readonly story: number;
  readonly paragraph: WordParagraph;
  readonly from: number;
  readonly to: number;
  /** Where the text of each of its items starts. */
  readonly starts: readonly number[];
  /** Whether the next paragraph is in the same container, so that the two can become one. */
  readonly hasNeighbour: boolean;
  /** What its line begins with, which is no part of its text. */
  readonly prefix: string;
}

/**
 * A Word file as editable text: a line for each paragraph, `# ` before a heading, `• ` before a list item, `| `
 * before a table cell, small type in ｟ ｠, and footnotes as `[^1]` with their text at the end. Export compares a
 * saved document's text with this, so a change to it needs a new `WORD_VIEW`: it would pass for a person's edits.
 */
export interface WordView {
  readonly text: string;
  readonly paragraphs: readonly ShownParagraph[];
  /** A size, in half-points, that reads as a note's. */
  readonly noteSize: number;
  readonly styles: Styles;
}

export const WORD_VIEW = 3;

const HAN = /\p{sc=Han}/u;
/** Type at most this share of the main size is small: 10.5 points beside 12, or 9 beside 10.5. */
const SMALL = 0.88;
/** Notes may outweigh the main text, so the main size is the largest that has this share of the characters. */
const MAIN_SHARE = 0.1;

function mainSize(paragraphs: readonly WordParagraph[], styles: Styles): number {
  const lengths = new Map<number, number>();
  let total = 0;
  for (const { look, items } of paragraphs) {
    if (styles.resolve('isHeading', look)) continue;
    for (const { text, run } of items) {
      const size = styles.resolve('size', run.look, look) ?? 0;
      lengths.set(size, (lengths.get(size) ?? 0) + text.length);
      total += text.length;
    }
  }
  return Math.max(
    0,
    ...[...lengths].filter(([, length]) => length >= MAIN_SHARE * total).map(([size]) => size),
  );
}

/** Which items are a note: small Chinese type, in a paragraph that has larger type too. */
function smallItems({ items, look }: WordParagraph, styles: Styles, main: number): boolean[] {
  const sizeOf = ({ run }: WordItem): number => styles.resolve('size', run.look, look) ?? 0;
  const largest = items.reduce(
    (size, item) => (HAN.test(item.text) ? Math.max(size, sizeOf(item)) : size),
    0,
  );
  const small = items.map(
    (item) =>
      styles.resolve('isSqueezed', item.run.look) === true || sizeOf(item) <= SMALL * Math.min(main, largest),
  );
  for (const { from, to } of spansOfEquals(small))
    if (!items.slice(from, to).some(({ text }) => HAN.test(text))) small.fill(false, from, to);
  return small;
}

/** The prefix that says that a paragraph is a heading or a list item, if it is. */
export function prefixOfStyle({ look }: WordParagraph, styles: Styles): string {
  if (styles.resolve('isHeading', look)) return PREFIXES.heading;
  return styles.resolve('isListItem', look) ? PREFIXES.item : '';
}

function prefixOf(paragraph: WordParagraph, styles: Styles): string {
  const { label, items, inTable } = paragraph;
  if (label) return `${label}: `;
  if (items.every(({ text }) => text.trim() === '')) return '';
  return prefixOfStyle(paragraph, styles) || (inTable ? PREFIXES.cell : '');
}

/** Paragraphs in different cells or notes, or with a table or a section break between them, cannot become one. */
function areNeighbours(first: WordParagraph, second: WordParagraph | undefined, xml: string): boolean {
  if (
    !second ||
    (first.properties && xml.slice(first.properties.from, first.properties.to).includes('sectPr'))
  )
    return false;
  return !/<[^<>]*[^/]>/.test(xml.slice(first.endTag.to, second.startTag.from));
}

/** Leaves out a cell, a note or a stretch of the body that has been deleted whole under tracking. */
function withoutStruckOut(paragraphs: readonly WordParagraph[], xml: string): WordParagraph[] {
  const shown: WordParagraph[] = [];
  let first = 0;
  paragraphs.forEach((paragraph, index) => {
    shown.push(paragraph);
    if (areNeighbours(paragraph, paragraphs.at(index + 1), xml)) return;
    if (shown.slice(first).every(({ runsOn, items }) => runsOn && items.length === 0)) shown.length = first;
    first = shown.length;
  });
  return shown.length > 0 ? shown : [...paragraphs];
}

/** The paragraph that an offset of the text is in. A line end is in the paragraph that it ends. */
export function paragraphAt({ paragraphs }: WordView, offset: number): ShownParagraph {
  return paragraphs[firstIndex(paragraphs.length, (index) => paragraphs[index].from > offset) - 1];
}

/** The index of the item that shows the character at an offset, or -1 if that is notation or a paragraph's end. */
export function itemAt({ paragraph: { items }, starts }: ShownParagraph, offset: number): number {
  const index = firstIndex(starts.length, (each) => starts[each] > offset) - 1;
  return index >= 0 && offset < starts[index] + items[index].text.length ? index : -1;
}

export function viewOf({ stories, styles: stylesXml }: WordPackage, version = 1): WordView {
  const styles = new Styles(stylesXml);
  const read = stories.map(({ xml }) => {
    const all = readStory(xml, styles, version === 1);
    return version < 3 ? all : withoutStruckOut(all, xml);
  });
  const main = mainSize(read[0], styles);
  const paragraphs: ShownParagraph[] = [];
  let text = '';
  let runsOn = true;
  let lineFrom = 0;
  read.forEach((ofStory, story) => {
    ofStory.forEach((paragraph, number) => {
      if (!runsOn) lineFrom = (text += '\n').length;
      const from = text.length;
      const prefix = from === lineFrom ? prefixOf(paragraph, styles) : '';
      text += prefix;
      const small = smallItems(paragraph, styles, main);
      const starts = paragraph.items.map((item, index) => {
        if (small[index] && !small[index - 1]) text += SMALL_TYPE_BRACKETS[0];
        const start = text.length;
        text += item.text;
        if (small[index] && !small[index + 1]) text += SMALL_TYPE_BRACKETS[1];
        return start;
      });
      const hasNeighbour = areNeighbours(paragraph, ofStory.at(number + 1), stories[story].xml);
      runsOn = hasNeighbour && paragraph.runsOn === true;
      paragraphs.push({ story, paragraph, from, to: text.length, starts, hasNeighbour, prefix });
    });
  });
  return { text, paragraphs, styles, noteSize: Math.round(0.75 * (main || DEFAULT_SIZE)) };
}
