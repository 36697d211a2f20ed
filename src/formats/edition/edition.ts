// The edition: a text as it is to be read, without markup or hard wraps. `compose` builds it, and writers only draw it.
import type { Insertion } from '../../text/insertion.ts';
import type { Language } from '../../text/language.ts';
import type { MarkedSpan } from '../../text/mark.ts';
import type { Lacuna } from '../../text/passage.ts';
import type { Span } from '../../text/span.ts';
import { SCRIPTS } from '../script.ts';
import type { Sign } from './apparatus/apparatus.ts';
import type { SourceHeader } from './source-header.ts';
import type { Typesetting } from './typesetting.ts';

/**
 * A `label` names the series, numbers the work or closes a juan. An `entry` is a line of a list or the like, and opens
 * no section. `commentary` is a paragraph that is all notes.
 */
export type BlockKind = 'heading' | 'byline' | 'label' | 'entry' | 'paragraph' | 'verse' | 'commentary';

/** Characters of the source. Unless they stand for something, `text` is the source's from `from` to `to`. */
export interface Text extends Span {
  readonly type: 'text';
  readonly text: string;
  /** What the source calls a character that it could not encode. */
  readonly glyph?: string;
  readonly lacuna?: Lacuna;
  /** Whether it is a bracket around one of the source's own titles. */
  readonly isTitleMark?: boolean;
}

export type PlacedMark = Pick<Insertion, 'offset' | 'mark'>;

/** A title or a name. One that a note interrupts comes in parts, which share their `span`. */
export interface Enclosure<Mark> {
  readonly type: 'title' | 'name';
  readonly span: MarkedSpan;
  readonly content: readonly Inline<Mark>[];
}

export type Inline<Mark = Insertion> =
  | Text
  | { readonly type: 'mark'; readonly added: Mark }
  | { readonly type: 'page'; readonly label: string }
  | { readonly type: 'note'; readonly content: readonly Inline<Mark>[] }
  | Enclosure<Mark>
  | Sign;

export interface EditionBlock<Mark = Insertion> {
  readonly kind: BlockKind;
  /** Of a heading: 1 for a juan or a book, and deeper for its parts. */
  readonly level?: number;
  /** Whether it carries on the block before it. */
  readonly isContinued: boolean;
  /** Only verse has more than one. */
  readonly lines: readonly (readonly Inline<Mark>[])[];
}

export interface Edition {
  readonly title: string;
  readonly language: Language;
  /** The language and its script, as HTML and TEI write them. */
  readonly tag: 'zh-Hant' | 'zh-Hans' | 'ur';
  readonly blocks: readonly EditionBlock[];
  readonly header?: SourceHeader;
}

export const NOTE_BRACKETS = ['（', '）'] as const;

const isTitleMark = (inline: Inline): boolean =>
  inline.type === 'mark' ? /[《》]/.test(inline.added.mark) : inline.type === 'text' && !!inline.isTitleMark;

const CORNERS: Record<string, string> = { '“': '「', '”': '」', '‘': '『', '’': '』' };

/** Columns have no curly quotes (W3C, Requirements for Chinese Text Layout). An apostrophe stays. */
export const withCornerQuotes = (text: string): string =>
  text.replace(/[“”‘]|(?<![A-Za-z])’|’(?![a-z])/g, (quote) => CORNERS[quote]);

function inColumns(inline: Inline): Inline {
  if (inline.type === 'text') return { ...inline, text: withCornerQuotes(inline.text) };
  if (inline.type !== 'mark') return inline;
  return { ...inline, added: { ...inline.added, mark: withCornerQuotes(inline.added.mark) } };
}

/** The choices as they apply to this edition: Urdu is never set in columns. */
export const typesettingFor = (
  { language }: Pick<Edition, 'language'>,
  typesetting: Typesetting,
): Typesetting => (SCRIPTS[language].isSetInSquares ? typesetting : { ...typesetting, direction: 'across' });

export const isShown = ({ role, text }: Sign, { emendations }: Typesetting): boolean =>
  text !== '' && (role === 'reference' || emendations === 'shown');

/** What is left to draw under these choices. A title that is left has a wavy line, and a name a straight one. */
export function asTypeset(inlines: readonly Inline[], typesetting: Typesetting): Inline[] {
  const isWavy = typesetting.titles === 'wavy';
  return inlines.flatMap((inline): Inline | Inline[] => {
    if (inline.type === 'page') return typesetting.pages ? inline : [];
    if (inline.type === 'sign') return isShown(inline, typesetting) ? inline : [];
    if (isWavy && isTitleMark(inline)) return [];
    if (!('content' in inline)) return typesetting.direction === 'columns' ? inColumns(inline) : inline;
    const content = asTypeset(inline.content, typesetting);
    const isDrawn = { note: true, title: isWavy, name: typesetting.names }[inline.type];
    return isDrawn ? { ...inline, content } : content;
  });
}

/** Whether the line under this name or title would run into that of the one before it. */
export function abuts(inlines: readonly Inline[], index: number): boolean {
  return [inlines[index - 1], inlines[index]].every((each) => each !== undefined && 'span' in each);
}
