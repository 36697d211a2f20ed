// A book in Word: a section for each part, with its own running head.
import { SCRIPTS } from '../../script.ts';
import { newPackage } from '../../word/new-document.ts';
import { entryText } from '../index/gather.ts';
import type { Stretch } from '../stretches.ts';
import { LINE_BREAK, paragraph, RunWriter } from '../word-runs.ts';
import { flowOf, fontTableOf, PAGE_NUMBER, SETTINGS, stylesOf } from '../word-styles.ts';
import type { BookEdition } from './book.ts';
import { layOut, mentionId, WORD, type LaidOut, type Section } from './lay-out.ts';
import type { Paragraph } from './paginate.ts';
import {
  bookmark,
  bookmarkName,
  CONTENTS_START,
  entryFields,
  FIELD_END,
  indexStart,
  pageReference,
} from './word-fields.ts';
import { notesIn } from '../apparatus/signs.ts';
import { TINY, WordNotes } from './word-notes.ts';
import { stylingOf } from './word-styles.ts';
import { WORDING } from './wording.ts';

/** The XE fields that stand at each mention. An alias's "see" stands with the first mention of its headword. */
function indexFields({ indexes, tag }: BookEdition): Map<string, string> {
  const wording = WORDING[tag];
  const fields = new Map<string, string>();
  const add = (id: string, field: string): unknown => fields.set(id, (fields.get(id) ?? '') + field);
  for (const index of indexes) {
    const entries = [...entryFields(index, (entry) => entryText(entry, wording), wording.see)];
    const firstMentions = new Map(entries.map(([{ name, mentions }]) => [name, mentions.slice(0, 1)]));
    for (const [{ see, mentions }, field] of entries)
      for (const mention of see === undefined ? mentions : (firstMentions.get(see) ?? []))
        add(mentionId(mention), field);
  }
  return fields;
}

/** About how much markup is packed at a time. */
const PIECE = 200_000;
const WIDEST_UPRIGHT = 3;

class BookWriter {
  readonly notes: WordNotes;
  private readonly runs: RunWriter;
  private readonly fields: Map<string, string>;
  /** The number of each bookmark that something points at. */
  private readonly bookmarks = new Map<string, number>();
  private endnotes = 0;

  constructor(
    private readonly book: BookEdition,
    private readonly laidOut: LaidOut,
  ) {
    this.runs = new RunWriter(book.language, book.typesetting);
    this.notes = new WordNotes(
      book,
      this.runs,
      book.parts.some((part) => notesIn(part).length > 0),
    );
    this.fields = indexFields(book);
    for (const { kind, paragraphs } of laidOut.sections)
      for (const { lines } of kind === 'part' ? [] : paragraphs)
        for (const { target } of lines[0])
          if (target && !this.bookmarks.has(target)) this.bookmarks.set(target, this.bookmarks.size);
  }

  header({ kind, head }: Section): string {
    return paragraph('Header', kind === 'title' ? '' : this.runs.run(head));
  }

  private anchor(id: string): string {
    const number = this.bookmarks.get(id);
    return (number === undefined ? '' : bookmark(id, number)) + (this.fields.get(id) ?? '');
  }

  /** In columns a page number of the contents stands upright. The index's lines are too close for that. */
  private folio(target: string, page: string, isOfContents = false): string {
    const isUpright =
      isOfContents && this.book.typesetting.direction === 'columns' && page.length <= WIDEST_UPRIGHT;
    const upright = '<w:rPr><w:eastAsianLayout w:vert="1" w:vertCompress="1"/></w:rPr>';
    return pageReference(target, page, isUpright ? upright : '');
  }

  private content({ style, id, lines }: Paragraph): string {
    const { hasLeader } = this.laidOut.design.styles[style];
    const fieldsAt = ({ from, target, text, cites }: Stretch): string | undefined => {
      if (cites) return this.notes.reference(cites);
      if (target) return (hasLeader ? '<w:r><w:tab/></w:r>' : '') + this.folio(target, text, hasLeader);
      return from === undefined || this.fields.size === 0 ? undefined : this.anchor(`${id}_${from}`);
    };
    const runs = lines.map((line) => this.runs.line(line, style === 'Commentary', fieldsAt)).join(LINE_BREAK);
    const target = hasLeader && lines[0].at(-1)?.target;
    if (target) return `<w:hyperlink w:anchor="${bookmarkName(target)}">${runs}</w:hyperlink>`;
    // LibreOffice takes a bookmark at the very start of an index's section to be on the page before.
    return id === undefined ? runs : id.startsWith('index') ? runs + this.anchor(id) : this.anchor(id) + runs;
  }

  private properties(section: Section, number: number, isHalved = false): string {
    const { width, height, side, head, pitch, gutter } = this.laidOut.design;
    const edge = Math.round(head - 1.6 * pitch);
    return [
      `<w:sectPr><w:headerReference w:type="default" r:id="header${number + 1}"/>`,
      `<w:footerReference w:type="default" r:id="footer${section.kind === 'title' ? 2 : 1}"/>`,
      this.notes.properties(),
      `<w:type w:val="${isHalved ? 'continuous' : 'nextPage'}"/><w:pgSz w:w="${width}" w:h="${height}"/>`,
      `<w:pgMar w:top="${head}" w:right="${side}" w:bottom="${head}" w:left="${side}" w:header="${edge}" w:footer="${edge}" w:gutter="0"/>`,
      isHalved ? `<w:cols w:num="2" w:space="${gutter}"/>` : '',
      `${flowOf(this.book, this.book.typesetting)}</w:sectPr>`,
    ].join('');
  }

  /** A section's properties stand in its last paragraph, but the last section's stand after it. */
  *section(section: Section, number: number): Generator<string> {
    const { kind, paragraphs, index } = section;
    const isLast = number === this.laidOut.sections.length - 1;
    const start = index ? indexStart(index) : kind === 'contents' ? CONTENTS_START : '';
    const properties = this.properties(section, number, index !== undefined);
    const hasEndnotes = paragraphs.at(-1)?.style === 'EndnoteText';
    let drawn = '';
    for (const [at, each] of paragraphs.entries()) {
      const ends = at === paragraphs.length - 1;
      const own =
        index && at === 0 ? this.properties(section, number) : ends && !isLast && !start ? properties : '';
      const content = (at === 1 ? start : '') + this.content(each);
      if (each.style === 'EndnoteText' && each.id)
        drawn += this.notes.standIn(each.id, this.bookmarks.size + this.endnotes++, content);
      else drawn += paragraph(each.style, content, own);
      if (drawn.length < PIECE) continue;
      yield drawn;
      drawn = '';
    }
    // Word rewrites all that is within a field, so the section ends outside it, as it does outside what Word does not read.
    if (start || hasEndnotes)
      drawn += paragraph('Normal', start && FIELD_END, TINY + (isLast ? '' : properties));
    yield drawn + (isLast ? properties : '');
  }
}

export function bookWord(book: BookEdition): Uint8Array<ArrayBuffer> {
  const laidOut = layOut(book, WORD);
  const { design, sections } = laidOut;
  const writer = new BookWriter(book, laidOut);
  function* body(): Generator<string> {
    yield '<w:body>';
    for (const [number, section] of sections.entries()) yield* writer.section(section, number);
    yield '</w:body>';
  }
  const hasFields = book.contents.length + book.indexes.length > 0;
  const parts = {
    document: body(),
    styles: stylesOf(book, book.typesetting, stylingOf(design, SCRIPTS[book.language].isSetInSquares)),
    ...writer.notes.parts,
    settings: SETTINGS.replace(
      '<w:compat>',
      `${hasFields ? '<w:updateFields w:val="true"/>' : ''}${writer.notes.properties(true)}$&`,
    ),
    fontTable: fontTableOf(book),
    footer1: paragraph('Footer', PAGE_NUMBER),
    footer2: paragraph('Footer', ''),
    ...Object.fromEntries(sections.map((section, number) => [`header${number + 1}`, writer.header(section)])),
  };
  return newPackage(parts, 1);
}
