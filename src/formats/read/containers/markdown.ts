import type { SyntaxNodeRef } from '@lezer/common';
import type { Span } from '../../../text/span.ts';
import { HARD_LINE_END } from './bare-text.ts';
import { kindsByName, type ElementKind } from './elements.ts';
import { readHtml } from './html.ts';
import { parseMarkdown, type MarkdownTree } from './markdown-tree.ts';
import type { ProseReader } from './prose-reader.ts';

/** The nodes whose own text is read. */
const KINDS = kindsByName({
  block: 'Paragraph',
  entry: 'TableCell Task',
  heading:
    'ATXHeading1 ATXHeading2 ATXHeading3 ATXHeading4 ATXHeading5 ATXHeading6 SetextHeading1 SetextHeading2',
  unit: 'Emphasis StrongEmphasis Strikethrough Link',
});
const HOLDS_BLOCKS = new Set(
  'Document Blockquote BulletList OrderedList ListItem Table TableHeader TableRow'.split(' '),
);

const labelOf = (bracketed: string): string => bracketed.slice(1, -1).trim().toLowerCase();

class MarkdownReader {
  private readonly parsed: MarkdownTree;
  private readonly labels = new Set<string>();
  /** Everything before this has been reported. */
  private reached = 0;
  /** How many nodes with text of their own are open. */
  private depth = 0;

  constructor(private readonly reader: ProseReader) {
    const { source } = reader;
    this.parsed = parseMarkdown(source);
    if (!source.includes(']:')) return;
    this.parsed.tree.iterate({
      enter: ({ name, node }) => {
        const label = name === 'LinkReference' && node.getChild('LinkLabel');
        if (label) this.labels.add(labelOf(this.slice(this.parsed.spanOf(label))));
        return HOLDS_BLOCKS.has(name);
      },
    });
  }

  read(): void {
    this.parsed.tree.iterate({ enter: (node) => this.enter(node), leave: (node) => this.leave(node) });
    this.reach(this.reader.source.length);
  }

  private slice({ from, to }: Span): string {
    return this.reader.source.slice(from, to);
  }

  private reach(to: number, isText = this.depth > 0): void {
    if (to <= this.reached) return;
    const span = { from: this.reached, to };
    this.reached = to;
    if (isText) this.reader.text(this.reader.layout.script.spacesWords ? span : this.unpadded(span));
    else this.reader.markup(span);
  }

  /** Chinese writers set emphasis, links and code off with a space, which is no break. */
  private unpadded({ from, to }: Span): Span {
    const text = this.slice({ from, to });
    return {
      from: from + Number(/^ \p{sc=Han}/u.test(text)),
      to: to - Number(/\p{sc=Han} $/u.test(text.slice(-3))),
    };
  }

  private open(name: string, kind: ElementKind, from: number): void {
    this.reader.open(name, kind, { from, to: from });
    this.depth++;
  }

  private leave(node: SyntaxNodeRef): void {
    const { name } = node;
    const { to } = this.parsed.spanOf(node);
    this.reach(to);
    if (HOLDS_BLOCKS.has(name)) return;
    this.reader.close(name, { from: to, to });
    this.depth--;
  }

  /** Returns whether the node's children are to be visited. */
  private enter(node: SyntaxNodeRef): boolean {
    const { name } = node;
    const { from, to } = this.parsed.spanOf(node);
    if (HOLDS_BLOCKS.has(name)) return true;
    if (from < this.reached) return false;
    // A link's address and title, and the spaces between them, are no text.
    const isAddress = name === 'LinkMark' && !'[]'.includes(this.reader.source[from]);
    const parent = isAddress ? node.node.parent : undefined;
    this.reach(from);
    if (parent) this.reach(this.parsed.spanOf(parent).to, false);
    else if (name === 'Link' && !node.node.getChild('URL') && !this.slice({ from, to }).endsWith(')'))
      return this.enterReference(node);
    else {
      const kind = name === 'Paragraph' && node.matchContext(['ListItem']) ? 'entry' : KINDS.get(name);
      if (kind) this.open(name, kind, from);
      else this.leaf(name, { from, to });
      return kind !== undefined;
    }
    return false;
  }

  /** `[text][label]` or `[label]`, which is a link only if the label is defined. */
  private enterReference(link: SyntaxNodeRef): boolean {
    const { from, to } = this.parsed.spanOf(link);
    const label = link.node.getChild('LinkLabel');
    const text = this.slice({ from, to: label ? this.parsed.spanOf(label).from : to });
    const named = label ? labelOf(this.slice(this.parsed.spanOf(label))) : '';
    if (text.startsWith('[^') || !this.labels.has(named || labelOf(text))) return false;
    if (named) this.open('Link', 'unit', from);
    else {
      this.reader.standIn({ from, to }, text.slice(1, -1).replace(/\s+/g, ' '));
      this.reached = to;
    }
    return named !== '';
  }

  private leaf(name: string, span: Span): void {
    const { reader } = this;
    const written = this.slice(span);
    if (name === 'Entity') return;
    if (name === 'LinkReference' && written.startsWith('[^')) {
      // A footnote of one unspaced sentence looks like an address.
      reader.open(name, 'block', { from: span.from, to: span.from });
      reader.text(span);
      reader.close(name, { from: span.to, to: span.to });
    } else if (name === 'HTMLTag' || name === 'HTMLBlock') {
      readHtml(reader, span);
      if (name === 'HTMLBlock') reader.endBlock();
    } else if (name === 'Escape') reader.standIn(span, written.slice(1));
    else if (name === 'InlineCode' || name === 'Autolink' || /^(?:\[\[|\$[^$])/.test(written)) {
      const words = written.replace(/^(?:`+|<|\[\[(?:[^|]*\|)?)|(?:(?<!`)`+|>|\]\])$/g, '');
      reader.standIn(span, words.replace(/\s+/g, ' ').trim() || ' ');
    } else {
      if (name === 'HardBreak') reader.lineEnd(span, HARD_LINE_END);
      reader.markup(span);
    }
    this.reached = span.to;
  }
}

/** CommonMark, with GitHub's tables, task lists and strikethrough, and front matter. */
export function readMarkdown(reader: ProseReader): void {
  new MarkdownReader(reader).read();
}
