// The design of a book's pages, which Word and print share. Lengths are in twips, twenty to a point.
import type { EditionBlock } from '../edition.ts';
import type { Typesetting } from '../typesetting.ts';

/** The page in millimetres with its least margins, and in points the type, its notes and the distance between lines. */
const TRIMS: Record<
  Typesetting['trim'],
  Record<'width' | 'height' | 'side' | 'head' | 'type' | 'note' | 'pitch', number>
> = {
  a4: { width: 210, height: 297, side: 25, head: 29, type: 14, note: 10.5, pitch: 26 },
  '16k': { width: 185, height: 260, side: 22, head: 26, type: 12, note: 9, pitch: 22 },
  a5: { width: 148, height: 210, side: 17, head: 21, type: 10.5, note: 8, pitch: 19 },
  'large-32k': { width: 140, height: 203, side: 16, head: 20, type: 10.5, note: 8, pitch: 19 },
  '32k': { width: 130, height: 184, side: 15, head: 19, type: 10, note: 7.5, pitch: 18 },
};

/** Indents are in characters of the main text, and spaces in its lines, so that facing pages line up. */
export interface Style {
  /** As a multiple of the main text's. */
  readonly size?: number;
  readonly isBold?: boolean;
  /** How many lines of the main text each of its lines takes. */
  readonly depth?: number;
  readonly indent?: number;
  /** Of the first line, beyond `indent`. */
  readonly first?: number;
  readonly end?: number;
  readonly before?: number;
  readonly after?: number;
  readonly align?: 'both' | 'center' | 'right';
  readonly keepsWithNext?: boolean;
  /** Its page number stands at the end of the line, after a row of dots. */
  readonly hasLeader?: boolean;
}

const HEADING = { isBold: true, keepsWithNext: true };
const CONTENTS_LINE = { first: -1, hasLeader: true };

function stylesFor(lines: number, isInColumns: boolean) {
  const title: Style = isInColumns
    ? { indent: 4, before: Math.floor(lines / 2) - 2 }
    : { align: 'center', before: Math.floor(lines / 5), after: 2 };
  return {
    Title: { ...title, size: 2.8, isBold: true, depth: 3 },
    Author: { size: 1.2, ...(isInColumns ? { align: 'right', end: 4 } : { align: 'center' }) },
    Heading1: { ...HEADING, size: 1.45, after: 1 },
    Heading2: { ...HEADING, size: 1.2, indent: 2, before: 1 },
    Heading3: { ...HEADING, indent: 3, before: 1 },
    Byline: { align: 'right', end: 2 },
    Label: {},
    Entry: { indent: 2 },
    BodyText: { align: 'both', first: 2 },
    Verse: { indent: 4 },
    NextStanza: { indent: 4, before: 1 },
    Commentary: { align: 'both', indent: 2 },
    NotesHeading: { ...HEADING, size: 1.2, indent: 2, before: 1 },
    EndnoteText: { size: 0.85, indent: 3.5, first: -2.5 },
    FootnoteText: { size: 0.75, depth: 0.75 },
    TOCHeading: { ...HEADING, size: 1.45, after: 1 },
    TOC1: { ...CONTENTS_LINE, indent: 1 },
    TOC2: { ...CONTENTS_LINE, indent: 2 },
    TOC3: { ...CONTENTS_LINE, indent: 3 },
    Index1: { ...HEADING, depth: 1.5, indent: 2 },
    Index2: { size: 0.85, depth: 0.75, indent: 1, first: -1 },
  } satisfies Record<string, Style>;
}

export type StyleName = keyof ReturnType<typeof stylesFor>;

const BLOCK_STYLES = {
  byline: 'Byline',
  label: 'Label',
  entry: 'Entry',
  paragraph: 'BodyText',
  verse: 'Verse',
  commentary: 'Commentary',
} as const;

export const styleOfBlock = ({ kind, level }: EditionBlock): StyleName =>
  kind === 'heading' ? (`Heading${level}` as StyleName) : BLOCK_STYLES[kind];

export interface Design {
  readonly width: number;
  readonly height: number;
  /** The margins at each side, and at the head and the foot. */
  readonly side: number;
  readonly head: number;
  /** The size of the main text, and so the width of a character. */
  readonly em: number;
  readonly noteSize: number;
  /** Of a note's number in the text, and of deleted words. */
  readonly numberSize: number;
  readonly deletedSize: number;
  /** Of the running head and the page number. */
  readonly headSize: number;
  readonly pitch: number;
  /** The length of a line, and how many a page has. */
  readonly measure: number;
  readonly lines: number;
  /** Between the two halves of a page of the index. */
  readonly gutter: number;
  readonly styles: Record<StyleName, Style>;
}

/** A source's page numbers are this size at every trim. */
export const SOURCE_PAGE_SIZE = 140;

/** Room to spare in a line and in a page, so that no rounding decides what fits. */
const SLACK = 8;

const twips = (millimetres: number): number => Math.round((millimetres * 1440) / 25.4);

export function designOf({ trim, direction, notes }: Typesetting): Design {
  const { type, note, ...page } = TRIMS[trim];
  const [width, height, em, pitch] = [twips(page.width), twips(page.height), 20 * type, 20 * page.pitch];
  const [across, down] = [width - 2 * twips(page.side), height - 2 * twips(page.head)];
  const isInColumns = direction === 'columns';
  const measure = Math.floor((isInColumns ? down : across) / em) * em + SLACK;
  const lines = Math.floor((isInColumns ? across : down) / pitch);
  const depth = lines * pitch + 10 * SLACK;
  return {
    width,
    height,
    side: Math.floor((width - (isInColumns ? depth : measure)) / 2),
    head: Math.floor((height - (isInColumns ? measure : depth)) / 2),
    em,
    noteSize: notes === 'brackets' ? em : 20 * note,
    numberSize: 10 * Math.round(1.2 * type),
    deletedSize: 20 * note,
    headSize: Math.min(180, 20 * note),
    pitch,
    measure,
    lines,
    gutter: 2 * em,
    styles: stylesFor(lines, isInColumns),
  };
}

/** Word knows sizes only in half-points. */
export const sizeOf = ({ size = 1 }: Style, { em }: Design): number => 10 * Math.round((size * em) / 10);
