import { characterEnd } from '../text/character.ts';
import type { Language } from '../text/language.ts';
import type { Piece, Role } from '../text/passage.ts';
import type { Span } from '../text/span.ts';
import { LayoutBuilder, UNKNOWN_CHARACTER, type Draft } from './layout-builder.ts';
import type { Layout } from './layout.ts';
import { isMereEntry } from './lines/headings.ts';
import { MAX_XML_DEPTH } from './refusal.ts';
import { textOf } from './spacing.ts';
import { kindOf, type ElementKind } from './tei-elements.ts';
import { ENTITY, readEntity, unescapeXml } from './xml/entities.ts';
import { attribute, CDATA, forEachToken, localName, type XmlToken } from './xml/tokens.ts';

/** The body's start tag, with its namespace prefix. */
export const BODY = /<(\w{1,20}:)?body[\s>]/;

export function isXml(start: string): boolean {
  return /^\s*<(?:\?xml|!DOCTYPE|!--|(?:\w+:)?(?:TEI|teiCorpus|text|body|div|p|lg|html)[\s>.])|<(?:lb|pb)\b[^<>]*\/>/i.test(
    start,
  );
}

/** The main text, or a note within it: a series of passages. */
interface Flow {
  readonly isNote: boolean;
  draft?: Draft;
}

interface Element {
  readonly name: string;
  readonly kind: ElementKind;
  readonly token: XmlToken;
  /** Whether its text is read, with what role, and into which flow. */
  readonly isRead: boolean;
  readonly role: Role;
  readonly flow: Flow;
}

const TEXT_TOKENS = new RegExp(`${ENTITY.source}|[ \\t\\r\\n]+`, 'g');
const LINE_SPACE = /[ \t\r\n]+/g;
const BEGINS_WORD = /^[\p{L}\p{N}\p{Ps}\p{Pi}]/u;
const ENDS_WITH_LETTER = /[^\p{P}\s]$/u;

class TeiReader {
  private readonly stack: Element[];
  /** The start of a unit, such as a name or an `<app>`, whose first character is yet to come. */
  private unitFrom?: number;
  /** The passage that took the last piece. */
  private latest?: Draft;
  /** Whether white space here parts no words, as after `<lb break="no"/>`. */
  private joinsWord = false;
  /** An `<lb/>` in Urdu since the last piece. */
  private lineBreak?: Span;

  constructor(private readonly layout: LayoutBuilder) {
    const isRead = !BODY.test(layout.source);
    const token = { type: 'open', name: '', from: 0, to: 0 } as const;
    this.stack = [{ name: '', kind: 'inline', token, isRead, role: 'prose', flow: { isNote: false } }];
  }

  private get top(): Element {
    return this.stack[this.stack.length - 1];
  }

  take(token: XmlToken): void {
    const { type, from, to } = token;
    const isRead = this.top.isRead && this.top.kind !== 'alternatives';
    if (type === 'text' && isRead) return this.text(from, to, TEXT_TOKENS);
    if (type === 'cdata' && isRead && to - from >= CDATA.join('').length) {
      this.layout.markup(from, from + CDATA[0].length);
      this.text(from + CDATA[0].length, to - CDATA[1].length, LINE_SPACE);
      return this.layout.markup(to - CDATA[1].length, to);
    }
    if (type !== 'text' || this.top.kind !== 'character') this.layout.markup(from, to);
    if (type === 'open' || type === 'empty') this.open(token);
    if (type === 'close' || type === 'empty') this.close(token);
  }

  private open(token: XmlToken): void {
    if (this.stack.length > MAX_XML_DEPTH) return;
    const parent = this.top;
    const name = localName(token.name);
    const value = (key: string): string | undefined => attribute(this.layout.source, token, key);
    const isBody = name === 'body' && parent.kind !== 'skipped';
    const kind =
      parent.isRead || isBody
        ? kindOf(name, parent.name, value)
        : parent.kind === 'inline'
          ? 'inline'
          : 'skipped';
    if (parent.isRead) this.noteLandmark(name, value, token.from);
    if (name === 'lb' && this.layout.language === 'ur') this.breakLine(token, value('break') === 'no');

    let { role, flow } = parent;
    if (kind === 'note') [role, flow, this.unitFrom] = ['note', { isNote: true }, undefined];
    else if (kind === 'heading' || kind === 'verse') role = kind;
    else if (kind === 'unit' || kind === 'alternatives') this.unitFrom ??= token.from;
    if (isBlock(kind)) this.endPassage(parent);
    const isRead = (parent.isRead || isBody) && kind !== 'skipped' && kind !== 'character';
    this.stack.push({ name, kind, token, isRead, role, flow });
  }

  private close(token: XmlToken): void {
    // An end tag closes whatever was left open within its element; a stray one closes nothing.
    const index = this.stack.findLastIndex((element) => element.token.name === token.name);
    if (index < 1) return;
    const [element] = this.stack.splice(index);
    const { kind } = element;
    if (isBlock(kind)) this.endPassage(element);
    else if (kind === 'character') this.character(element.token, token);
    else if (kind === 'unit' || kind === 'alternatives') this.endUnit(element.token.from, token.to);
  }

  private noteLandmark(name: string, value: (key: string) => string | undefined, offset: number): void {
    const kind =
      name === 'lb'
        ? 'line'
        : name === 'pb'
          ? 'page'
          : name === 'milestone' && value('unit') === 'juan' && 'juan';
    const label = kind && value('n');
    if (kind && label) this.layout.landmark(kind, unescapeXml(label), offset);
  }

  private breakLine({ from, to }: XmlToken, joinsWord: boolean): void {
    if (!this.top.isRead) return;
    const pieces = this.top.flow.draft?.pieces;
    if (joinsWord && pieces?.at(-1)?.reads === ' ') pieces.pop();
    this.joinsWord = joinsWord;
    this.lineBreak = joinsWord ? undefined : { from, to };
  }

  /** An `<lb/>` reads as a space only where nothing else parts two words, so that no fix to spacing deletes it. */
  private partWords({ pieces }: Draft, next: Piece): void {
    const { lineBreak } = this;
    this.lineBreak = undefined;
    if (!lineBreak) return;
    const [before, after] = [pieces.slice(-1), [next]].map((side) => textOf(this.layout.source, side));
    if (before.slice(-1).trim() !== '' && BEGINS_WORD.test(after)) pieces.push({ ...lineBreak, reads: ' ' });
  }

  private endPassage({ kind, flow }: Element): void {
    const { draft } = flow;
    if (kind === 'entry' && draft?.role === 'prose') {
      const text = textOf(this.layout.source, draft.pieces);
      if (isMereEntry(text, this.layout.language)) draft.role = 'heading';
    }
    flow.draft = this.unitFrom = undefined;
  }

  private text(from: number, to: number, pattern: RegExp): void {
    const text = this.layout.source.slice(from, to);
    let read = 0;
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match !== null; match = pattern.exec(text)) {
      const { index, 0: token } = match;
      const isEntity = token.startsWith('&');
      if (!isEntity && !/[\r\n]/.test(token)) continue;
      this.add({ from: from + read, to: from + index });
      read = index + token.length;
      if (isEntity) this.add({ from: from + index, to: from + read, reads: readEntity(token) });
      else this.space(from + index, from + read);
    }
    this.add({ from: from + read, to });
  }

  /** The file's own line ends and indents are nothing in Chinese, and one space in Urdu. */
  private space(from: number, to: number): void {
    const last = this.top.flow.draft?.pieces.at(-1);
    if (this.layout.language === 'ur' && last && last.reads !== ' ' && !this.joinsWord)
      this.add({ from, to, reads: ' ' });
  }

  private character(open: XmlToken, close: XmlToken): void {
    const content = unescapeXml(this.layout.source.slice(open.to, close.from));
    const reads = content !== '' && characterEnd(content, 0) === content.length ? content : UNKNOWN_CHARACTER;
    if (this.top.isRead) this.add({ from: open.from, to: close.to, reads });
  }

  private add(piece: Piece): void {
    if (piece.from === piece.to) return;
    const { flow, role } = this.top;
    const { source, language } = this.layout;
    const draft = (flow.draft ??= this.layout.passage(role));
    this.partWords(draft, piece);
    if (flow.isNote) this.layout.note(piece.from, piece.to);
    const { unitFrom } = this;
    this.unitFrom = undefined;
    this.joinsWord = false;
    this.latest = draft;
    // A unit's first character takes in its start tags, so that an opening mark goes before them.
    const firstEnd =
      piece.reads === undefined ? Math.min(piece.to, characterEnd(source, piece.from)) : piece.to;
    const first = unitFrom === undefined ? '' : (piece.reads ?? source.slice(piece.from, firstEnd));
    if (unitFrom === undefined || language === 'ur' || !ENDS_WITH_LETTER.test(first)) {
      return void draft.pieces.push(piece);
    }
    draft.pieces.push({ from: unitFrom, to: firstEnd, reads: first });
    if (firstEnd < piece.to) draft.pieces.push({ from: firstEnd, to: piece.to });
  }

  /** A unit's last character takes in its end tags, so that a mark goes after them. */
  private endUnit(from: number, to: number): void {
    if (this.unitFrom === from) this.unitFrom = undefined;
    const { source, language } = this.layout;
    const { draft } = this.top.flow;
    const last = draft?.pieces.at(-1);
    if (language === 'ur' || !draft || draft !== this.latest || !last || last.to <= from) return;
    let lastFrom = last.from;
    if (last.reads === undefined) {
      for (let end = last.from; end < last.to; end = characterEnd(source, end)) lastFrom = end;
    }
    const reads = last.reads ?? source.slice(lastFrom, last.to);
    if (!ENDS_WITH_LETTER.test(reads)) return;
    draft.pieces.pop();
    if (lastFrom > last.from) draft.pieces.push({ from: last.from, to: lastFrom });
    draft.pieces.push({ from: lastFrom, to, reads });
  }
}

function isBlock(kind: ElementKind): boolean {
  return kind === 'block' || kind === 'entry' || kind === 'heading' || kind === 'verse';
}

/** TEI, CBETA's included: the reading text of the body, or of the whole if it is a fragment with none. */
export function readTei(source: string, language: Language): Layout {
  const layout = new LayoutBuilder(source, language);
  const reader = new TeiReader(layout);
  forEachToken(source, (token) => reader.take(token));
  return layout.finish({ format: 'tei' });
}
