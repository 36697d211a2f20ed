import type { Span } from '../../text/span.ts';
import { UNKNOWN_CHARACTER } from '../read/layout-builder.ts';
import { unescapeXml } from '../xml/entities.ts';
import { attribute, CDATA, forEachToken, localName, type XmlToken } from '../xml/tokens.ts';
import { isCharacterSized, readEquation } from './characters.ts';
import {
  isEdge,
  type Content,
  type Place,
  type Row,
  type Unit,
  type WordParagraph,
  type WordRun,
} from './items.ts';
import { JOINER, referenceTo } from './notation.ts';
import { isOn, noteProperty, type Look, type Styles } from './styles.ts';

const PICTURES = ['drawing', 'pict', 'object', 'AlternateContent'];
/** Struck-out text, ruby readings, the former state of a property, and drawings with their text boxes. */
const UNREAD = new Set([...'del moveFrom rt rPrChange pPrChange sectPr oMath'.split(' '), ...PICTURES]);
const MARKERS = /^(?:(?:bookmark|commentRange)(?:Start|End)|commentReference)$/;
const CHARACTERS = new Map(Object.entries({ tab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-' }));
const UNITS = new Set(['hyperlink', 'fldSimple', 'sdt', 'smartTag', 'ruby']);
const BETWEEN_HAN = /(?<=\p{sc=Han}\p{M}?)(?=\p{sc=Han})/gu;
const NONE: readonly XmlToken[] = [];
/** Shared by all that have no properties, and never written to. */
const PLAIN: Look = {};

/** A unit that has begun: where, and with which of the paragraph's items. */
interface OpenUnit {
  readonly place: Place;
  readonly first: number;
  isPlaceholder?: boolean;
}

/** A field, from its opening `fldChar`. Its instruction comes first, and then its result. */
interface Field extends OpenUnit {
  readonly paragraph: WordParagraph;
  readonly frame: Content[];
  instruction: string;
  hasResult: boolean;
}

function textWithin(xml: string, open: XmlToken, close: XmlToken): string {
  const content = xml.slice(open.to, close.from);
  let text = '';
  forEachToken(content, ({ type, from, to }) => {
    if (type === 'text') text += unescapeXml(content.slice(from, to));
    else if (type === 'cdata') text += content.slice(from + CDATA[0].length, to - CDATA[1].length);
  });
  return text.replace(/\r\n|[\r\n]/g, ' ');
}

class StoryReader {
  readonly paragraphs: WordParagraph[] = [];
  private readonly open: XmlToken[] = [];
  private readonly runs: { readonly run: WordRun; readonly startTag: XmlToken }[] = [];
  /** A book has hundreds of thousands of runs, and few ways in which they look. */
  private readonly looks = new Map<string, Pick<WordRun, 'properties' | 'look'>>();
  private tableDepth = 0;
  private table?: Row['table'];
  private row?: Row;
  private note?: { readonly from: number; to: number };
  private readonly units: OpenUnit[] = [];
  private readonly fields: Field[] = [];
  private paragraph?: WordParagraph;
  private paragraphDepth = 0;
  private unreadDepth = Infinity;
  private label?: string;
  /** The depth of a content control that holds whole paragraphs of placeholder text. */
  private placeholderDepth = Infinity;

  constructor(
    private readonly xml: string,
    private readonly styles: Styles,
    private readonly isFirstView: boolean,
  ) {}

  take(token: XmlToken): void {
    const { open } = this;
    if (token.type === 'open' || token.type === 'empty') {
      if (open.length < this.unreadDepth) this.start(token);
      open.push(token);
    }
    if (token.type === 'close' || token.type === 'empty') {
      const startTag = open.pop() ?? token;
      if (open.length <= this.placeholderDepth) this.placeholderDepth = Infinity;
      if (open.length > this.unreadDepth) return;
      const wasRead = open.length < this.unreadDepth;
      this.unreadDepth = Infinity;
      const name = localName(startTag.name);
      if (!this.paragraph) this.endOutside(name, token);
      else if (wasRead || PICTURES.includes(name)) this.end(this.paragraph, startTag, token);
    }
  }

  private endOutside(name: string, { to }: XmlToken): void {
    if (name === 'tr' && this.tableDepth === 1 && this.row) this.row.to = to;
    else if (name === 'tbl' && --this.tableDepth === 0 && this.table) {
      this.table.to = to;
      this.table = this.row = undefined;
    } else if ((name === 'footnote' || name === 'endnote') && this.note) {
      this.note.to = to;
      this.note = undefined;
    }
  }

  private ancestor(generations: number): string {
    return localName(this.open.at(-generations)?.name ?? '');
  }

  private wrappers(): readonly XmlToken[] {
    const first = this.paragraphDepth + 1;
    return this.open.length > first ? this.open.slice(first) : NONE;
  }

  private start(token: XmlToken): void {
    const { paragraph, open } = this;
    const name = localName(token.name);
    const parent = this.ancestor(1);
    const value = (key: string): string | undefined => attribute(this.xml, token, key);
    const isNote = name === 'footnote' || name === 'endnote';
    const isSeparator = isNote && (value('type') ?? 'normal') !== 'normal';
    if (UNREAD.has(name) || isSeparator || (name === 'p' && paragraph)) {
      this.unreadDepth = open.length;
      const deletesEnd = (name === 'del' || name === 'moveFrom') && this.ancestor(2) === 'pPr';
      if (paragraph && deletesEnd && !this.isFirstView) paragraph.runsOn = true;
    } else if (isNote) {
      this.label = referenceTo(name, value('id'));
      this.note = { from: token.from, to: token.to };
    } else if (name === 'tbl' && !paragraph) {
      if (this.tableDepth++ === 0) this.table = { from: token.from, to: token.to };
    } else if (name === 'tr' && this.tableDepth === 1 && this.table) {
      this.row = { table: this.table, from: token.from, to: token.to };
    } else if (name === 'p') {
      const { label } = this;
      this.paragraph = {
        startTag: { from: token.from, to: token.to },
        endTag: token,
        properties: undefined,
        look: PLAIN,
        items: [],
        label,
        note: label === undefined ? undefined : this.note,
        row: this.row,
        inTable: parent === 'tc',
      };
      this.paragraphs.push(this.paragraph);
      this.paragraphDepth = open.length;
      this.label = undefined;
    } else if (name === 'showingPlcHdr' && isOn(value('val'))) {
      const unit = this.units.at(-1);
      if (unit) unit.isPlaceholder = true;
      else this.placeholderDepth = open.length - 2;
    } else if (paragraph) {
      const run = this.runs.at(-1)?.run;
      if (name === 'r') {
        const opened = {
          from: token.from,
          headTo: token.to,
          properties: '',
          look: PLAIN,
          wrappers: this.wrappers(),
        };
        this.runs.push({ run: opened, startTag: token });
      } else if (name === 'rPr' && run && parent === 'r') run.look = {};
      else if (UNITS.has(name)) this.units.push({ place: this.before(token), first: paragraph.items.length });
      else if (name === 'pPr' && paragraph.look === PLAIN) paragraph.look = {};
      else if (parent === 'pPr' && paragraph.look !== PLAIN) noteProperty(paragraph.look, name, value);
      else if (parent === 'rPr' && run && run.look !== PLAIN) noteProperty(run.look, name, value);
    }
  }

  /** The run whose child has just begun or ended. */
  private host(): WordRun | undefined {
    const last = this.runs.at(-1);
    return last?.startTag === this.open.at(-1) ? last?.run : undefined;
  }

  /** The place before an element, or before its run if it is the run's first. */
  private before({ from }: Span): Place {
    const host = this.host();
    if (!host) return { offset: from, wrappers: this.wrappers() };
    const { wrappers } = host;
    const isFirst = from === host.headTo;
    return isFirst ? { offset: host.from, wrappers } : { offset: from, host, wrappers };
  }

  private after({ to }: Span): Place {
    const host = this.host();
    if (!host) return { offset: to, wrappers: this.wrappers() };
    const { wrappers } = host;
    const endTag = `</${this.open.at(-1)?.name}>`;
    return this.xml.startsWith(endTag, to)
      ? { offset: to + endTag.length, wrappers }
      : { offset: to, host, wrappers };
  }

  private end(paragraph: WordParagraph, startTag: XmlToken, endTag: XmlToken): void {
    const name = localName(startTag.name);
    const span = { from: startTag.from, to: endTag.to };
    const run = this.host();
    if (name === 'p') {
      paragraph.endTag = endTag === startTag ? paragraph.startTag : { from: endTag.from, to: endTag.to };
      // A list that has been pushed to keeps room for more.
      paragraph.items = paragraph.items.slice();
      this.paragraph = undefined;
    } else if (name === 'pPr' && this.xml.slice(paragraph.startTag.to, startTag.from).trim() === '') {
      paragraph.properties = span;
    } else if (this.runs.at(-1)?.startTag === startTag) {
      this.runs.pop();
    } else if (UNITS.has(name)) {
      const unit = this.units.pop();
      const frame = run && name === 'ruby' ? [{ ...span, run, kind: 'character', text: '' } as const] : [];
      if (unit) this.enclose(paragraph, unit, span, { isRuby: name === 'ruby', frame });
    } else if (run && name === 'rPr') {
      const properties = this.xml.slice(span.from, span.to);
      const shared = this.looks.get(properties) ?? { properties, look: run.look };
      this.looks.set(properties, shared);
      Object.assign(run, shared, { headTo: span.to });
    } else if (run && (name === 'fldChar' || name === 'instrText')) {
      this.field(paragraph, { ...span, run, kind: 'character', text: '' }, startTag, endTag);
    } else {
      const shown = run && this.shownAs(name, startTag, endTag);
      if (shown && !this.isHidden(paragraph, run))
        paragraph.items.push({ from: span.from, to: span.to, run, kind: shown.kind, text: shown.text });
      else if (shown || MARKERS.test(name) || (run && PICTURES.includes(name)))
        (paragraph.unshown ??= []).push({ ...span, run });
    }
  }

  private shownAs(
    name: string,
    startTag: XmlToken,
    endTag: XmlToken,
  ): Pick<Content, 'kind' | 'text'> | undefined {
    if (name === 't') return { kind: 'text', text: textWithin(this.xml, startTag, endTag) };
    if (name === 'footnoteReference' || name === 'endnoteReference')
      return { kind: 'reference', text: referenceTo(name, attribute(this.xml, startTag, 'id')) };
    const isRare =
      name === 'sym' ||
      (PICTURES.includes(name) && isCharacterSized(this.xml.slice(startTag.to, endTag.from)));
    const text = isRare && !this.isFirstView ? UNKNOWN_CHARACTER : CHARACTERS.get(name);
    return text === undefined ? undefined : { kind: 'character', text };
  }

  private isHidden(paragraph: WordParagraph, run: WordRun): boolean {
    if (this.isFirstView) return false;
    const isInstruction = this.fields
      .slice(-8)
      .some((field) => !field.hasResult && field.paragraph === paragraph);
    const isPlaceholder = this.placeholderDepth < Infinity;
    return (
      isInstruction || isPlaceholder || this.styles.resolve('isHidden', run.look, paragraph.look) === true
    );
  }

  private field(paragraph: WordParagraph, part: Content, startTag: XmlToken, endTag: XmlToken): void {
    const { items } = paragraph;
    const type = attribute(this.xml, startTag, 'fldCharType');
    if (type === 'begin') {
      const place = this.before(part);
      this.fields.push({
        paragraph,
        place,
        first: items.length,
        frame: [],
        instruction: '',
        hasResult: false,
      });
    }
    const field = this.fields.at(-1);
    if (!field) return;
    field.frame.push(part);
    if (type === undefined) field.instruction += textWithin(this.xml, startTag, endTag);
    field.hasResult ||= type === 'separate';
    if (type !== 'end') return;
    this.fields.pop();
    if (field.paragraph !== paragraph) return;
    const text = items.length === field.first && !this.isFirstView && readEquation(field.instruction);
    if (text && !this.isHidden(paragraph, part.run))
      items.push({ ...part, kind: 'reference', text: text.replace(BETWEEN_HAN, JOINER) });
    // A field within another's instruction goes with that one, or not at all.
    const outer = this.fields.at(-1);
    if (outer && !outer.hasResult) for (const each of field.frame) outer.frame.push(each);
    this.enclose(paragraph, field, part, { isRuby: false, frame: field.frame });
  }

  /** Puts edges around the items of a unit whose last element is `end`, if it shows any text. */
  private enclose(
    { items }: WordParagraph,
    { place, first, isPlaceholder }: OpenUnit,
    end: Span,
    unit: Unit,
  ): void {
    const inner = items.splice(first);
    const shown = inner.filter(({ text }) => text !== '');
    const edge = (kind: 'opening' | 'closing', at: Place, run: WordRun): void =>
      void items.push({ kind, text: '', from: at.offset, to: at.offset, place: at, run, unit });
    if (shown.length > 0) edge('opening', place, shown[0].run);
    const isWhole = (unit.isRuby || isPlaceholder === true) && !this.isFirstView;
    for (const item of inner) {
      if (!isWhole || isEdge(item)) items.push(item);
      else {
        const joint = item !== shown[0] && /^\p{sc=Han}/u.test(item.text) ? JOINER : '';
        items.push({ ...item, text: joint + item.text.replace(BETWEEN_HAN, JOINER) });
      }
    }
    if (shown.length > 0) edge('closing', this.after(end), shown[shown.length - 1].run);
  }
}

/**
 * The paragraphs of a document, or of its footnotes or endnotes. The XML must be well-formed. The first view, which
 * older documents were saved with, shows hidden text and deleted paragraph ends, and no symbols or joiners.
 */
export function readStory(xml: string, styles: Styles, isFirstView: boolean): WordParagraph[] {
  const reader = new StoryReader(xml, styles, isFirstView);
  forEachToken(xml, (token) => reader.take(token));
  return reader.paragraphs;
}
