// Lays a book out in pages, so that its contents and index can give their numbers. Print draws these very pages.
// Word breaks its own by the same rules, and is given these numbers as the present values of its fields.
import { chineseDigits } from '../../numerals.ts';
import { entryText, type IndexEntry, type Mention, type NameIndex } from '../index/gather.ts';
import { stretchesOf, type Stretch } from '../stretches.ts';
import { blockId, indexId, runningHead, type BookEdition } from './book.ts';
import { designOf, styleOfBlock, type Design, type StyleName } from './design.ts';
import type { EditorNote } from '../apparatus/apparatus.ts';
import { linesAsSet, notesIn } from '../apparatus/signs.ts';
import { paginate, type Column, type Frame, type Paragraph } from './paginate.ts';
import { fullNameOf } from './parts.ts';
import { creditsOf, WORDING } from './wording.ts';

/** A stretch of the book that begins a page and has one running head. */
export interface Section {
  readonly kind: 'title' | 'part' | 'contents' | 'index';
  readonly head: string;
  readonly paragraphs: readonly Paragraph[];
  /** Pages are counted from the title page, so that their numbers are those of a PDF. */
  readonly firstPage: number;
  /** A page of the index has two columns, and its first has the heading before them as well. */
  readonly pages: readonly (readonly Column[])[];
  /** Of an index. */
  readonly index?: NameIndex;
}

export interface LaidOut {
  readonly design: Design;
  readonly sections: readonly Section[];
}

/** What differs between Word and print. */
export interface Medium {
  /** Whether it can set a note as two lines in one. */
  readonly doublesNotes: boolean;
  /** Word lets a pause mark hang in the margin, and LibreOffice cannot be told not to. */
  readonly hangsMarks: boolean;
  /** Whether pages in columns are numbered in Chinese. */
  readonly hasChineseFolios: boolean;
}

export const WORD: Medium = { doublesNotes: true, hangsMarks: true, hasChineseFolios: false };
export const PAPER: Medium = { doublesNotes: false, hangsMarks: false, hasChineseFolios: true };

/** The name of the place where a mention starts. */
export const mentionId = (mention: Mention): string => `${blockId(mention)}_${mention.from}`;

const plain = (style: StyleName, text: string, id?: string): Paragraph => ({
  style,
  id,
  lines: [[{ text }]],
});

/** A full-width letter does not lie on its side in a column. */
const upright = (text: string): string =>
  text.replace(/[A-Z]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));

/** The lines that an index's heading takes, with the space after it. */
const HEADING_DEPTH = 2;

export const folioOf = (page: number, { typesetting }: BookEdition, medium: Medium): string =>
  medium.hasChineseFolios && typesetting.direction === 'columns' ? chineseDigits(page) : String(page);

class Layout {
  readonly design: Design;
  private readonly frame: Frame;
  private readonly pageOf = new Map<string, number>();
  /** Where mentions start, by the name of their block. */
  private readonly mentioned = new Map<string, Set<number>>();

  constructor(
    private readonly book: BookEdition,
    private readonly medium: Medium,
  ) {
    const design = (this.design = designOf(book.typesetting));
    const isDoubled = medium.doublesNotes && book.typesetting.notes === 'double';
    this.frame = {
      design,
      measure: design.measure,
      depthOf: () => design.lines,
      doublesNotes: isDoubled,
      hangsMarks: medium.hangsMarks,
      ...(book.typesetting.editorNotes === 'foot' && {
        footnoteOf: (note) => this.note(note, 'FootnoteText'),
      }),
    };
    for (const { groups } of book.indexes)
      for (const { mentions } of groups.flatMap(({ entries }) => entries))
        for (const mention of mentions) {
          const id = blockId(mention);
          this.mentioned.set(id, (this.mentioned.get(id) ?? new Set<number>()).add(mention.from));
        }
  }

  private get isInColumns(): boolean {
    return this.book.typesetting.direction === 'columns';
  }

  sections(): Section[] {
    const { titlePage, parts, frontParts, contents, indexes } = this.book;
    const sections: Section[] = [];
    const add = (section: Omit<Section, 'firstPage'>): number => {
      const last = sections.at(-1);
      sections.push(this.noted({ ...section, firstPage: last ? last.firstPage + last.pages.length : 1 }));
      return sections.length - 1;
    };
    if (titlePage) add(this.titlePage(titlePage));
    for (let part = 0; part < frontParts; part++) add(this.part(part));
    // The contents take the same room whatever their numbers, so they are set once to measure and once in earnest.
    const contentsAt = contents.length > 0 ? add(this.contents()) : undefined;
    for (let part = frontParts; part < parts.length; part++) add(this.part(part));
    for (const index of indexes) add(this.index(index));
    if (contentsAt !== undefined) sections[contentsAt] = { ...sections[contentsAt], ...this.contents() };
    return sections;
  }

  /** Notes the page of each paragraph and each mention. */
  private noted(section: Section): Section {
    section.pages.forEach((columns, index) => {
      const page = section.firstPage + index;
      for (const { paragraph, stretches, isFirst } of columns.flat()) {
        if (paragraph.id === undefined) continue;
        if (isFirst) this.pageOf.set(paragraph.id, page);
        const starts = this.mentioned.get(paragraph.id);
        for (const { from } of starts ? stretches : [])
          if (from !== undefined && starts?.has(from)) this.pageOf.set(`${paragraph.id}_${from}`, page);
      }
    });
    return section;
  }

  private folio(target: string): Stretch {
    return { aside: 'folio', target, text: folioOf(this.pageOf.get(target) ?? 0, this.book, this.medium) };
  }

  private section(kind: Section['kind'], name: string, paragraphs: Paragraph[]): Omit<Section, 'firstPage'> {
    const columns = paginate(paragraphs, { ...this.frame, keepsSpace: true });
    return { kind, head: runningHead(this.book, name), paragraphs, pages: columns.map((column) => [column]) };
  }

  private titlePage(credits: NonNullable<BookEdition['titlePage']>): Omit<Section, 'firstPage'> {
    const lines = creditsOf(this.book.tag, credits).map((line) => plain('Author', line));
    return this.section('title', '', [plain('Title', this.book.title), ...lines]);
  }

  private part(part: number): Omit<Section, 'firstPage'> {
    const { blocks } = this.book.parts[part];
    const title = fullNameOf(this.book.parts[part]);
    const paragraphs = blocks.map((each, block): Paragraph => ({
      style: each.kind === 'verse' && blocks[block - 1]?.kind === 'verse' ? 'NextStanza' : styleOfBlock(each),
      id: blockId({ part, block }),
      lines: each.lines.map((line) => stretchesOf(line, this.book.typesetting)),
    }));
    const notes = this.frame.footnoteOf ? [] : notesIn(this.book.parts[part]);
    if (notes.length > 0) paragraphs.push(plain('NotesHeading', WORDING[this.book.tag].notes));
    for (const note of notes) paragraphs.push(this.note(note, 'EndnoteText'));
    return this.section('part', title, paragraphs.length > 0 ? paragraphs : [plain('BodyText', '')]);
  }

  private note(note: EditorNote, style: StyleName): Paragraph {
    const { id, label } = note;
    const lines = linesAsSet(note, this.book.typesetting);
    return { style, id, lines: lines.map((line, index) => [{ text: index === 0 ? label + line : line }]) };
  }

  private contents(): Omit<Section, 'firstPage'> {
    const { contents: title } = WORDING[this.book.tag];
    const lines = this.book.contents.map(({ text, level, target }) => ({
      style: `TOC${level}` as StyleName,
      lines: [[{ text }, this.folio(target)]],
    }));
    return this.section('contents', title, [plain('TOCHeading', title), ...lines]);
  }

  /** Each page is given once, by the first mention on it. */
  private entry(entry: IndexEntry): Paragraph {
    const byPage = new Map(
      entry.mentions
        .map(mentionId)
        .toReversed()
        .map((id) => [this.pageOf.get(id), id]),
    );
    const comma = this.isInColumns && this.medium.hasChineseFolios ? '、' : ', ';
    const folios = [...byPage.values()]
      .reverse()
      .flatMap((id, index) => [{ text: index === 0 ? '\u3000' : comma }, this.folio(id)]);
    return { style: 'Index2', lines: [[{ text: entryText(entry, WORDING[this.book.tag]) }, ...folios]] };
  }

  private index(index: NameIndex): Omit<Section, 'firstPage'> {
    const { measure, gutter, lines } = this.design;
    const heading = plain('Heading1', index.title, indexId(index));
    const entries = index.groups.flatMap((group) => [
      plain('Index1', this.isInColumns ? upright(group.heading) : group.heading),
      ...group.entries.map((entry) => this.entry(entry)),
    ]);
    const columns = paginate(entries, {
      ...this.frame,
      measure: (measure - gutter) / 2,
      depthOf: (column) => (column < 2 ? lines - HEADING_DEPTH : lines),
    });
    const pages = Array.from({ length: Math.ceil(columns.length / 2) }, (_, page) => [
      ...(page === 0 ? paginate([heading], this.frame) : []),
      ...columns.slice(2 * page, 2 * page + 2),
    ]);
    const head = runningHead(this.book, index.title);
    return { kind: 'index', head, paragraphs: [heading, ...entries], pages, index };
  }
}

export function layOut(book: BookEdition, medium: Medium): LaidOut {
  const layout = new Layout(book, medium);
  return { design: layout.design, sections: layout.sections() };
}
