import { NOTE_BRACKETS } from '../plain.ts';
import type { WordItem, WordParagraph } from './items.ts';
import { PREFIXES } from './notation.ts';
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
  /** Whether a line end follows it, and deleting that makes it one paragraph with the next. */
  readonly canJoin: boolean;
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
}

export const WORD_VIEW = 2;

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
  for (let from = 0, to = 1; from < items.length; from = to++) {
    while (small[to] === small[from]) to++;
    if (!items.slice(from, to).some(({ text }) => HAN.test(text))) small.fill(false, from, to);
  }
  return small;
}

function prefixOf({ label, look, items, inTable }: WordParagraph, styles: Styles): string {
  if (label) return `${label}: `;
  if (items.every(({ text }) => text.trim() === '')) return '';
  if (styles.resolve('isHeading', look)) return PREFIXES.heading;
  if (styles.resolve('isListItem', look)) return PREFIXES.item;
  return inTable ? PREFIXES.cell : '';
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

export function viewOf({ stories, styles: stylesXml }: WordPackage, version = 1): WordView {
  const styles = new Styles(stylesXml);
  const read = stories.map(({ xml }) => readStory(xml, styles, version === 1));
  const main = mainSize(read[0], styles);
  const paragraphs: ShownParagraph[] = [];
  let text = '';
  let runsOn = true;
  let lineFrom = 0;
  read.forEach((ofStory, story) => {
    ofStory.forEach((paragraph, number) => {
      if (!runsOn) lineFrom = (text += '\n').length;
      const from = text.length;
      if (from === lineFrom) text += prefixOf(paragraph, styles);
      const small = smallItems(paragraph, styles, main);
      const starts = paragraph.items.map((item, index) => {
        if (small[index] && !small[index - 1]) text += NOTE_BRACKETS[0];
        const start = text.length;
        text += item.text;
        if (small[index] && !small[index + 1]) text += NOTE_BRACKETS[1];
        return start;
      });
      const hasNeighbour = areNeighbours(paragraph, ofStory.at(number + 1), stories[story].xml);
      runsOn = hasNeighbour && paragraph.runsOn === true;
      paragraphs.push({ story, paragraph, from, to: text.length, starts, canJoin: hasNeighbour && !runsOn });
    });
  });
  return { text, paragraphs, noteSize: Math.round(0.75 * (main || DEFAULT_SIZE)) };
}
