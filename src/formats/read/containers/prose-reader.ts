import { characterEnd } from '../../../text/character.ts';
import type { NameKind } from '../../../text/mark.ts';
import { textOf, type Piece, type Role } from '../../../text/passage.ts';
import { hasDharani, isGloss } from '../../../text/reading-aids.ts';
import type { Span } from '../../../text/span.ts';
import { UNKNOWN_CHARACTER, type LayoutBuilder } from '../layout-builder.ts';
import type { Layout } from '../../layout.ts';
import { CONVENTIONS } from '../lines/conventions.ts';
import { MAX_XML_DEPTH } from '../../refusal.ts';
import { ENTITY, readEntity, unescapeXml } from '../../xml/entities.ts';
import { CDATA, type XmlToken } from '../../xml/tokens.ts';
import { HARD_LINE_END, readBlocks, SOFT_LINE_END, type Container } from './bare-text.ts';
import type { ElementKind } from './elements.ts';

/** The main text, or a note within it: a series of blocks. */
interface Flow {
  readonly isNote: boolean;
  readonly isFootnote?: boolean;
  block?: Container;
  /** For its next block: set where a note stands at the head of a paragraph. */
  startsParagraph?: boolean;
  /** A line end since the last piece. It counts only if more text follows. */
  lineEnd?: Piece;
}

export interface Element {
  readonly name: string;
  readonly kind: ElementKind;
  readonly start: Span;
  /** Whether its text is read, with what role, and into which flow. */
  readonly isRead: boolean;
  readonly role: Role;
  readonly flow: Flow;
  /** Of alternatives: whether one has been read. */
  hasChosen?: boolean;
  /** Of a proper name: what it names. */
  nameKind?: NameKind;
  /** Of a character: what its markup says that it is, whatever it holds. */
  standsFor?: Omit<Piece, keyof Span>;
  /** Of a note: how many blocks came before it. */
  readonly blocksBefore?: number;
  readonly isLabel?: boolean;
}

const LINE_SPACE = /[ \t\r\n]+/g;
const ENTITY_OR_SPACE = new RegExp(`${ENTITY.source}|${LINE_SPACE.source}`, 'g');
const BLANK_LINE = /\n[ \t\r]*\n|\r[ \t]*\r/;
const ENDS_WITH_LETTER = /[^\p{P}\s]$/u;

const isBlock = (kind: ElementKind): boolean => ['block', 'entry', 'label', 'heading'].includes(kind);
const isUnit = (kind: ElementKind): boolean => ['unit', 'name', 'title', 'alternatives'].includes(kind);

/** Gathers the prose of a format that nests elements. Its parser reports each, from start to end of the source. */
export class ProseReader {
  readonly source: string;
  private readonly stack: Element[];
  private readonly blocks: Container[] = [];
  /** The start of a unit whose first character is yet to come. */
  private unitFrom?: number;
  /** The block that took the last piece. */
  private latest?: Container;
  private amidDharani?: boolean;

  constructor(readonly layout: LayoutBuilder) {
    this.source = layout.source;
    const flow = { isNote: false };
    this.stack = [{ name: '', kind: 'inline', start: { from: 0, to: 0 }, isRead: true, role: 'prose', flow }];
  }

  get top(): Element {
    return this.stack[this.stack.length - 1];
  }

  /** The last piece of the block being read. */
  get lastPiece(): Piece | undefined {
    return this.top.flow.block?.pieces.at(-1);
  }

  isOpen(name: string): boolean {
    return this.stack.some((element) => element.name === name);
  }

  /** `start` is the element's opening markup, which may be empty. */
  open(name: string, kind: ElementKind, start: Span): void {
    this.markup(start);
    if (this.stack.length > MAX_XML_DEPTH) return;
    const parent = this.top;
    if (!parent.isRead) kind = 'skipped';
    let { role, flow } = parent;
    if (kind === 'note' || kind === 'footnote') {
      const isFootnote = kind === 'footnote' || flow.isFootnote;
      const startsParagraph = !flow.isNote && !flow.block && flow.startsParagraph === undefined;
      if (startsParagraph) flow.startsParagraph = false;
      [role, flow, this.unitFrom] = ['note', { isNote: true, isFootnote, startsParagraph }, undefined];
    } else if (kind === 'heading' || kind === 'verse') role = kind;
    else if (kind === 'label') role = 'heading';
    else if (isUnit(kind)) this.unitFrom ??= start.from;
    if (isBlock(kind) || (kind === 'verse' && flow.block?.role !== 'verse')) this.endBlock(parent);
    const isRead = kind !== 'skipped' && kind !== 'character';
    const isLabel = kind === 'label' || parent.isLabel;
    this.stack.push({ name, kind, start, isRead, role, flow, isLabel, blocksBefore: this.blocks.length });
  }

  /** It closes whatever was left open within the element. A stray end closes nothing. */
  close(name: string, end: Span): void {
    this.markup(end);
    const index = this.stack.findLastIndex((element) => element.name === name);
    if (index < 1) return;
    const [element] = this.stack.splice(index);
    const { kind, start } = element;
    if (kind === 'verse' && this.layout.script.joinsVerse) this.lineEnd(end, HARD_LINE_END);
    else if (isBlock(kind) || kind === 'verse') this.endBlock(element);
    else if (kind === 'character') this.character(element, end);
    else if (kind === 'note') this.absorbGloss(element, end);
    else if (isUnit(kind)) this.endUnit({ from: start.from, to: end.to }, element);
  }

  markup({ from, to }: Span): void {
    this.layout.markup(from, to);
  }

  /**
   * Text, with its character references. A line end in it goes to `atLineEnd`, with the space around it.
   * By default a line runs on into the next, and a blank one parts blocks.
   */
  text(
    span: Span,
    atLineEnd = (space: Span): void => this.softLineEnd(space),
    pattern = ENTITY_OR_SPACE,
  ): void {
    if (this.top.kind === 'character') return;
    if (!this.top.isRead || this.top.kind === 'alternatives') return this.markup(span);
    let { from } = span;
    const text = this.source.slice(span.from, span.to);
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match !== null; match = pattern.exec(text)) {
      const { index, 0: token } = match;
      const isEntity = token.startsWith('&');
      if (!isEntity && !/[\r\n]/.test(token)) continue;
      const found = { from: span.from + index, to: span.from + index + token.length };
      this.add({ from, to: found.from });
      if (isEntity) this.add({ ...found, reads: readEntity(token) });
      else atLineEnd(found);
      from = found.to;
    }
    this.add({ from, to: span.to });
  }

  /** Takes a token of XML or HTML. `kindOf` is asked about each start tag. */
  xml(token: XmlToken, kindOf: (token: XmlToken) => ElementKind, atLineEnd?: (space: Span) => void): void {
    const { type, name, from, to } = token;
    if (type === 'text') return this.text(token, atLineEnd);
    if (type === 'cdata' && to - from >= CDATA.join('').length) {
      const content = { from: from + CDATA[0].length, to: to - CDATA[1].length };
      this.markup({ from, to: content.from });
      this.text(content, atLineEnd, LINE_SPACE);
      return this.markup({ from: content.to, to });
    }
    if (name === 'br') this.lineEnd(token, HARD_LINE_END);
    if (name === '' || name === 'br') return this.markup(token);
    if (type !== 'close') this.open(name, kindOf(token), token);
    if (type !== 'open') this.close(name, token);
  }

  /** A stretch that is read as something other than itself, and that no mark or fix may enter. */
  standIn({ from, to }: Span, reads: string): void {
    if (!this.top.isRead) return;
    this.add({ from, to, reads });
    if (reads.length > 1) this.top.flow.block?.whole.push({ from, to });
  }

  lineEnd({ from, to }: Span, reads: string): void {
    const { flow, isRead } = this.top;
    if (isRead && flow.block && flow.lineEnd?.reads !== HARD_LINE_END) flow.lineEnd = { from, to, reads };
  }

  /** Takes back a line end, as where a word is broken across it. */
  joinLines(): void {
    this.top.flow.lineEnd = undefined;
  }

  endBlock({ kind, flow }: Element = this.top): void {
    const { block } = flow;
    if (block?.role === 'prose') {
      const { isMereEntry } = CONVENTIONS[this.layout.script.conventions];
      // A lacuna between paragraphs is no sentence.
      const isEntry =
        block.pieces.every(({ lacuna }) => lacuna) ||
        (kind === 'entry' && isMereEntry(textOf(this.source, block.pieces).trim()));
      if (isEntry) [block.role, block.isEntry] = ['heading', true];
    }
    flow.block = flow.lineEnd = this.unitFrom = undefined;
    if (!flow.isNote) flow.startsParagraph = undefined;
  }

  finish(reading: Layout['reading']): Layout {
    return readBlocks(this.blocks, this.layout, reading);
  }

  private softLineEnd(space: Span): void {
    if (BLANK_LINE.test(this.source.slice(space.from, space.to))) this.endBlock();
    // Only the lines of the main text can turn out to be verse or headings.
    else if (this.top.role === 'prose') this.lineEnd(space, SOFT_LINE_END);
    else if (this.layout.script.spacesWords) this.lineEnd(space, ' ');
  }

  private character({ start, standsFor }: Element, end: Span): void {
    const content = unescapeXml(this.source.slice(start.to, end.from));
    // A private-use code means nothing outside its maker's font.
    const isOne = content !== '' && characterEnd(content, 0) === content.length && !/^\p{Co}/u.test(content);
    const own = isOne && !standsFor?.lacuna;
    // A sign such as ? only holds the place of the declared character.
    const isPlain = own && [...content].length <= 2 && /^\p{L}/u.test(content);
    this.add({
      from: start.from,
      to: end.to,
      reads: own ? content : UNKNOWN_CHARACTER,
      ...(!isPlain && standsFor),
    });
  }

  /** A note such as 二合 is read as it is in plain text, with the character before it, so that a mark follows it. */
  private absorbGloss({ start, flow: { block }, blocksBefore = 0 }: Element, end: Span): void {
    if (!block || !this.layout.script.hasSmallType || this.blocks.length !== blocksBefore + 1) return;
    const text = textOf(this.source, block.pieces).trim();
    if (!this.lastPiece || !isGloss(text, (this.amidDharani ??= hasDharani(this.source)))) return;
    this.blocks.pop();
    this.add({ from: start.from, to: end.to, reads: `(${text})` });
  }

  private add(piece: Piece): void {
    if (piece.from === piece.to) return;
    const { flow, role, isLabel: isEntry } = this.top;
    const { source } = this;
    const isBlank = (): boolean => /^[ \t]*$/.test(piece.reads ?? source.slice(piece.from, piece.to));
    if ((flow.lineEnd || !flow.block) && isBlank()) return;
    if (flow.block?.role !== role) {
      const { isNote, isFootnote, startsParagraph } = flow;
      this.blocks.push(
        (flow.block = {
          role,
          isNote,
          isFootnote,
          isEntry,
          startsParagraph,
          pieces: [],
          whole: [],
          names: [],
        }),
      );
      flow.startsParagraph = undefined;
    } else if (flow.lineEnd) flow.block.pieces.push(flow.lineEnd);
    const { pieces } = flow.block;
    const lineEndTo = flow.lineEnd?.to ?? 0;
    const { unitFrom } = this;
    this.unitFrom = flow.lineEnd = undefined;
    this.latest = flow.block;
    if (unitFrom === undefined || unitFrom < Math.max(lineEndTo, pieces.at(-1)?.to ?? 0))
      return void pieces.push(piece);

    // A unit's first character takes in its opening markup, so that an opening mark goes before that.
    const firstEnd =
      piece.reads === undefined ? Math.min(piece.to, characterEnd(source, piece.from)) : piece.to;
    const first = piece.reads ?? source.slice(piece.from, firstEnd);
    if (!this.layout.script.addsMarks || !ENDS_WITH_LETTER.test(first)) return void pieces.push(piece);
    pieces.push({ ...piece, from: unitFrom, to: firstEnd, reads: first });
    if (firstEnd < piece.to) pieces.push({ from: firstEnd, to: piece.to });
  }

  /** A unit's last character takes in its closing markup, so that a mark goes after that. */
  private endUnit(unit: Span, { kind, nameKind }: Element): void {
    if (this.unitFrom === unit.from) this.unitFrom = undefined;
    const { source } = this;
    const { flow } = this.top;
    const { block } = flow;
    const last = this.lastPiece;
    if (!block || !last || last.to <= unit.from) return;
    if (nameKind) {
      while ((block.names.at(-1)?.to ?? 0) > unit.from) block.names.pop();
      block.names.push({ ...unit, kind: nameKind });
    }
    if (kind === 'name' || (kind === 'title' && this.layout.script.hasTitleMarks)) {
      while ((block.whole.at(-1)?.to ?? 0) > unit.from) block.whole.pop();
      block.whole.push(unit);
    }
    if (block !== this.latest || flow.lineEnd) return;
    let lastFrom = last.from;
    if (last.reads === undefined) {
      for (let end = last.from; end < last.to; end = characterEnd(source, end)) lastFrom = end;
    }
    const reads = last.reads ?? source.slice(lastFrom, last.to);
    if (last.reads === undefined && !ENDS_WITH_LETTER.test(reads)) return;
    block.pieces.pop();
    if (lastFrom > last.from) block.pieces.push({ from: last.from, to: lastFrom });
    block.pieces.push({ ...last, from: lastFrom, to: unit.to, reads });
    if (kind === 'title' && this.layout.script.hasTitleMarks && block.role !== 'heading')
      this.tagTitle(block.pieces, unit);
  }

  /** Flags the ends of a title, unless it has its brackets already. Of nested titles, the outer is flagged. */
  private tagTitle(pieces: Piece[], title: Span): void {
    if (this.stack.some(({ kind, flow }) => kind === 'title' && flow === this.top.flow)) return;
    const first = pieces.findLastIndex(({ from }) => from <= title.from);
    // Its first character may have taken in the markup of a link or emphasis around it too.
    if (first < 0 || pieces[first].to <= title.from) return;
    const edges =
      textOf(this.source, pieces.slice(Math.max(0, first - 1), first)).slice(-1) + pieces[first].reads;
    if (/[《〈]/.test(edges)) return;
    pieces[first] = { ...pieces[first], opensTitle: true };
    pieces[pieces.length - 1] = { ...pieces[pieces.length - 1], closesTitle: true };
  }
}
