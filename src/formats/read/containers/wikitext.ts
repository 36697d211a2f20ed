import type { Span } from '../../../text/span.ts';
import { UNKNOWN_CHARACTER } from '../layout-builder.ts';
import { MAX_XML_DEPTH } from '../../refusal.ts';
import type { XmlToken } from '../../xml/tokens.ts';
import { HARD_LINE_END } from './bare-text.ts';
import { HTML_KINDS, kindsByName, type ElementKind } from './elements.ts';
import { readHtml } from './html.ts';
import type { ProseReader } from './prose-reader.ts';
import { bracketsOf, pairedEnds, type Bracketed } from './wiki-brackets.ts';

const TAG_KINDS = kindsByName({
  skipped: 'ref references gallery syntaxhighlight source templatedata timeline score',
  inline: 'onlyinclude noinclude includeonly section nowiki',
  block: 'poem pre',
});
const tagKind = ({ name }: XmlToken): ElementKind => TAG_KINDS.get(name) ?? HTML_KINDS.get(name) ?? 'unit';

const CELL_ATTRIBUTES = /(?:[^|[\]{}<\r\n]{1,200}\|(?!\|))?/.source;
const TOKENS = new RegExp(
  Object.entries({
    commentary: /\{\{ ?\*[se] ?\}\}/.source,
    bracket: /\{\{|\[\[|-\{(?!\{)/.source,
    tag: /<!--[^]*?(?:-->|(?![^]))|<\/?[a-zA-Z][^<>]*>/.source,
    heading: /^={1,6}(?=[^\r\n]{1,500}=[ \t]*$)/.source,
    headingEnd: /={1,6}[ \t]*$/.source,
    rule: /^(?:\{\||\|\}|\|-|-{4}|#REDIRECT|#重定向).*/.source,
    cell: `(?:^[|!]\\+?|\\|\\||!!)${CELL_ATTRIBUTES}`,
    item: /^[*#:;]+/.source,
    quotes: /'{2,5}/.source,
    link: /\[(?:https?:)?\/\/[^\s[\]]+[ \t]*(?=[^[\]\r\n]*\])/.source,
    linkEnd: /\]/.source,
    word: /__[A-Z]+__/.source,
    lineEnd: /[\r\n]\s*[\r\n]|[\r\n]/.source,
  })
    .map(([name, pattern]) => `(?<${name}>${pattern})`)
    .join('|'),
  'gmi',
);

/** The name under which a heading, a list item or a cell is open. It ends with its line. */
const LINE = 'wiki line';
/** That of a note whose end was forgotten, which does too. */
const UNCLOSED = 'wiki unclosed note';
const COMMENTARY = 'wiki commentary';

class WikiReader {
  private readonly brackets: Map<number, Bracketed>;
  private readonly ends: Map<number, Span | undefined>;
  private tables = 0;
  private isInLine = false;
  private reached = 0;

  constructor(private readonly reader: ProseReader) {
    this.brackets = bracketsOf(reader.source);
    this.ends = pairedEnds(reader.source);
  }

  read({ from, to }: Span, depth = 0): void {
    const { reader } = this;
    this.reached = from;
    for (let at = from; at < to;) {
      TOKENS.lastIndex = at;
      const match = TOKENS.exec(reader.source);
      if (!match?.groups || match.index >= to) break;
      const { groups } = match;
      const type = Object.keys(groups).find((name) => (groups[name] as string | undefined) !== undefined);
      const span = { from: match.index, to: Math.min(to, match.index + match[0].length) };
      const bracketed = type === 'bracket' && this.brackets.get(span.from);
      if (bracketed && bracketed.to <= to) this.bracketed(bracketed, depth);
      else this.take(type, span);
      at = Math.max(span.to, this.reached);
    }
    this.claim({ from: to, to });
    if (depth === 0) this.endLine(to);
  }

  /** Reads the text up to a piece of markup, and passes over the markup. */
  private claim(span: Span): Span {
    if (this.reached < span.from) this.reader.text({ from: this.reached, to: span.from });
    this.reached = span.to;
    return span;
  }

  private bracketed(bracketed: Bracketed, depth: number): void {
    const { reader } = this;
    const { from, to, kind, isTarget } = bracketed;
    const contents = bracketed.contents.filter((each) => each.from < each.to);
    this.claim(bracketed);
    if (kind === 'character') reader.standIn(bracketed, UNKNOWN_CHARACTER);
    else if (contents.length === 0 || depth > MAX_XML_DEPTH) reader.markup(bracketed);
    else if (isTarget)
      reader.standIn(bracketed, reader.source.slice(contents[0].from, contents[0].to).replace(/\s+/g, ' '));
    else {
      const name = `wiki ${from}`;
      contents.forEach((content, index) => {
        reader.open(name, kind, { from: contents[index - 1]?.to ?? from, to: content.from });
        this.read(content, depth + 1);
        reader.close(name, { from: content.to, to: index + 1 < contents.length ? content.to : to });
      });
      this.reached = to;
    }
  }

  /** An element that is never closed hides nothing. */
  private tag(span: Span, token: string): void {
    const { reader } = this;
    const end = this.ends.get(span.from);
    this.claim(span);
    if (end && /^<nowiki/i.test(token)) {
      reader.markup(span);
      reader.markup(this.claim(end));
    } else if (end || !this.ends.has(span.from)) readHtml(reader, span, tagKind);
    else if (/^<ref\b/i.test(token)) reader.open(UNCLOSED, 'footnote', span);
    else reader.markup(span);
  }

  private commentary(span: Span, token: string): void {
    this.claim(span);
    if (/e/i.test(token)) this.reader.close(COMMENTARY, span);
    else this.reader.open(this.ends.get(span.from) ? COMMENTARY : UNCLOSED, 'note', span);
  }

  private beginLine(kind: ElementKind, span: Span): void {
    this.claim(span);
    if (this.reader.isOpen(COMMENTARY)) return this.reader.markup(span);
    this.endLine(span.from);
    this.reader.open(LINE, kind, span);
    this.isInLine = true;
  }

  private endLine(at: number): void {
    if (this.isInLine) this.reader.close(LINE, { from: at, to: at });
    this.isInLine = false;
  }

  /** A token that it does not claim is text. */
  private take(type: string | undefined, span: Span): void {
    const { reader } = this;
    const token = reader.source.slice(span.from, span.to);
    const { name, role } = reader.top;
    if (type === 'tag') this.tag(span, token);
    else if (type === 'commentary') this.commentary(span, token);
    else if (type === 'word' || (type === 'headingEnd' && role === 'heading'))
      reader.markup(this.claim(span));
    else if (type === 'heading') this.beginLine('heading', span);
    else if (type === 'item' && name !== 'poem')
      this.beginLine(token.endsWith(':') ? 'block' : 'entry', span);
    else if (type === 'item') reader.markup(this.claim(span));
    else if (type === 'cell' && this.tables > 0) this.beginLine('entry', span);
    else if (type === 'rule') {
      this.beginLine('block', span);
      this.tables = Math.max(
        0,
        this.tables + Number(token.startsWith('{|')) - Number(token.startsWith('|}')),
      );
    } else if (type === 'link') reader.open('wiki link', 'unit', this.claim(span));
    else if (type === 'linkEnd' && name === 'wiki link') reader.close(name, this.claim(span));
    else if (type === 'quotes' && name === 'wiki quotes') reader.close(name, this.claim(span));
    else if (type === 'quotes') reader.open('wiki quotes', 'unit', this.claim(span));
    else if (type === 'lineEnd') {
      this.claim({ from: span.from, to: span.from });
      if (name === 'wiki quotes') reader.close(name, { from: span.from, to: span.from });
      while (reader.isOpen(UNCLOSED)) reader.close(UNCLOSED, { from: span.from, to: span.from });
      if (!reader.isOpen(COMMENTARY)) this.endLine(span.from);
      if (name === 'poem') reader.lineEnd(span, HARD_LINE_END);
    }
  }
}

/** MediaWiki's markup, as Wikisource writes it. */
export function readWikitext(reader: ProseReader): void {
  new WikiReader(reader).read({ from: 0, to: reader.source.length });
}
