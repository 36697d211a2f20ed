import { strToU8 } from 'fflate';
import type { Edit } from '../../text/finding.ts';
import type { Span } from '../../text/span.ts';
import { escapeXml } from '../xml/entities.ts';
import { localName, type XmlToken } from '../xml/tokens.ts';
import type { WordItem, WordParagraph, WordRun } from './story.ts';

/** A stretch of a paragraph's new text. A line end in inserted text begins a new paragraph. */
export interface Part {
  readonly state: 'kept' | 'inserted' | 'deleted';
  readonly text: string;
}

/** What is to become of one paragraph. */
export interface ParagraphChange {
  readonly paragraph: WordParagraph;
  /** In order of position. */
  readonly items: ReadonlyMap<WordItem, readonly Part[]>;
  /** Text for a paragraph that has no run to hold it. */
  readonly appended: string;
  /** The paragraph after it, if the line end between them has been deleted. */
  readonly joins?: WordParagraph;
}

/** Numbers tracked changes, and says when they were made. */
export interface Revisions {
  nextId: number;
  readonly date: string;
}

/** Stands for a paragraph's end and the next one's start, until it is known which is the last. XML cannot hold it. */
const SPLIT = '\0';

/** Writes changes into one part's XML, and leaves all the rest of it as it is. */
export class StoryPatcher {
  /** The new XML so far. Tracked changes make it many times longer than the text, so it is kept as bytes. */
  private readonly chunks: Uint8Array[] = [];
  private copied = 0;
  /** The document's prefix for WordprocessingML: `w:` in all but a few. */
  private readonly w: string;
  /** A paragraph that has lost its start tag to the one before it. */
  private joined?: WordParagraph;

  /** Without `revisions`, changes are not tracked. */
  constructor(
    private readonly xml: string,
    private readonly revisions?: Revisions,
  ) {
    this.w = /<(\w+:)?(?:document|footnotes|endnotes)[\s>]/.exec(xml)?.[1] ?? '';
  }

  /** Paragraphs must come in order, and one that another joins must come too. */
  change({ paragraph, items, appended, joins }: ParagraphChange): void {
    const { w, revisions } = this;
    const { startTag, endTag, properties } = paragraph;
    const body = Array.from(items, ([item, parts]) => this.rewriteItem(item, parts));
    const tail = appended
      .split('\n')
      .map((text) => text && this.tracked('ins', `<${w}r>${this.textElements(text, 't')}</${w}r>`))
      .join(SPLIT);

    // A paragraph's properties belong to its end. Of the parts of a split one, the last keeps them as they were.
    const ownProperties = properties ? this.slice(properties) : '';
    const splitsIn = (text: string): number => text.split(SPLIT).length - 1;
    let splitsLeft = body.reduce((total, { replacement }) => total + splitsIn(replacement), splitsIn(tail));
    const nextProperties = (): string => {
      if (splitsLeft-- > 0) return this.withEndTracked(this.withoutSection(ownProperties), 'ins');
      return joins ? this.withEndTracked(ownProperties, 'del') : ownProperties;
    };
    const withSplits = (text: string): string =>
      text.replaceAll(SPLIT, () => `</${w}p><${w}p>${nextProperties()}`);

    const start = this.slice(startTag).replace(/\/>$/, '>') + nextProperties();
    const head = { from: startTag.from, to: (properties ?? startTag).to };
    this.replace({ ...head, replacement: this.joined === paragraph ? '' : start });
    for (const edit of body) this.replace({ ...edit, replacement: withSplits(edit.replacement) });
    this.joined = revisions ? undefined : joins;
    const end = withSplits(tail) + (this.joined ? '' : `</${w}p>`);
    this.replace({ from: endTag === startTag ? endTag.to : endTag.from, to: endTag.to, replacement: end });
  }

  /** The part's new bytes, if anything in it has changed. */
  finish(): Uint8Array<ArrayBuffer> | undefined {
    if (this.chunks.length === 0) return undefined;
    this.replace({ from: this.xml.length, to: this.xml.length, replacement: '' });
    const bytes = new Uint8Array(this.chunks.reduce((total, { length }) => total + length, 0));
    let filled = 0;
    for (const chunk of this.chunks.splice(0)) {
      bytes.set(chunk, filled);
      filled += chunk.length;
    }
    return bytes;
  }

  private replace({ from, to, replacement }: Edit): void {
    this.chunks.push(strToU8(this.xml.slice(this.copied, from) + replacement));
    this.copied = to;
  }

  /** Rewrites one child of a run. A change that needs a run of its own closes the run and opens a like one. */
  private rewriteItem(item: WordItem, parts: readonly Part[]): Edit {
    const { w } = this;
    const { run } = item;
    const runStart = this.slice(run.startTag) + (run.properties ? this.slice(run.properties) : '');
    const inRun = (content: string): string => `${runStart}${content}</${w}r>`;
    const content = (text: string, name: string): string =>
      item.kind === 'text' ? this.textElements(text, name) : this.slice(item);

    let xml = '';
    let isOpen = true;
    let { from, to } = item;
    const close = (): void => {
      if (!isOpen) return;
      isOpen = false;
      if (xml === '' && from === run.from + runStart.length) from = run.from;
      else xml += `</${w}r>`;
    };
    const write = (children: string): void => {
      xml += (isOpen ? '' : runStart) + children;
      isOpen = true;
    };
    const insert = (line: string, index: number): void => {
      if (index > 0 || (this.revisions && line !== '')) close();
      if (index > 0) xml += this.outside(run.wrappers, SPLIT);
      if (line === '') return;
      if (!this.revisions) return write(this.textElements(line, 't'));
      xml += this.outside(insertionsAround(run), this.tracked('ins', inRun(this.textElements(line, 't'))));
    };

    for (const { state, text } of parts) {
      if (state === 'kept') write(content(text, 't'));
      else if (state === 'inserted') text.split('\n').forEach(insert);
      else if (this.revisions) {
        close();
        xml += this.tracked('del', inRun(content(text, 'delText')));
      }
    }
    if (!isOpen && this.xml.startsWith(`</${w}r>`, to)) to = run.to;
    else write('');
    const seam = `</${w}t><${w}t xml:space="preserve">`;
    return { from, to, replacement: xml.replaceAll(seam, '') };
  }

  private textElements(text: string, name: string): string {
    const { w } = this;
    return text
      .split('\t')
      .map((part) => part && `<${w}${name} xml:space="preserve">${escapeXml(part)}</${w}${name}>`)
      .join(`<${w}tab/>`);
  }

  /** Closes `wrappers` before `content` and opens them again after it. */
  private outside(wrappers: readonly XmlToken[], content: string): string {
    const closing = wrappers.toReversed().map(({ name }) => `</${name}>`);
    const opening = wrappers.map((tag) =>
      this.slice(tag).replace(/(?<=\sw:id=")\d+/, (id) =>
        String(this.revisions ? this.revisions.nextId++ : id),
      ),
    );
    return closing.join('') + content + opening.join('');
  }

  private tracked(name: 'ins' | 'del', content: string): string {
    const { w, revisions } = this;
    if (!revisions) return content;
    const attributes = `${w}id="${revisions.nextId++}" ${w}author="Caesura" ${w}date="${revisions.date}"`;
    return content === ''
      ? `<${w}${name} ${attributes}/>`
      : `<${w}${name} ${attributes}>${content}</${w}${name}>`;
  }

  private withoutSection(properties: string): string {
    return properties.replace(new RegExp(`<${this.w}sectPr\\b(?:[^]*</${this.w}sectPr>|[^>]*/>)`), '');
  }

  /** A paragraph's properties, saying that its end was inserted or deleted. */
  private withEndTracked(properties: string, name: 'ins' | 'del'): string {
    const { w } = this;
    if (!this.revisions) return properties;
    const mark = this.tracked(name, '');
    const inner = properties
      .replace(/^<[^>]*>/, '')
      .replace(/<[^>]*>$/, '')
      .replace(`<${w}rPr/>`, '');
    // The schema fixes the order: the end's own properties come just before these.
    const at = inner.search(new RegExp(`<${w}(?:rPr|sectPr|pPrChange)\\b|$`));
    const rest = inner.slice(at);
    const own = new RegExp(`^<${w}rPr>(?:<${w}ins\\b[^>]*/>)?`).exec(rest)?.[0];
    let end = `<${w}rPr>${mark}</${w}rPr>${rest}`;
    if (own) end = (name === 'del' ? own : `<${w}rPr>`) + mark + rest.slice(own.length);
    return `<${w}pPr>${inner.slice(0, at)}${end}</${w}pPr>`;
  }

  private slice({ from, to }: Span): string {
    return this.xml.slice(from, to);
  }
}

/** One tracked insertion cannot hold another, so these must be closed around it. */
function insertionsAround({ wrappers }: WordRun): readonly XmlToken[] {
  const index = wrappers.findIndex(({ name }) => ['ins', 'moveTo'].includes(localName(name)));
  return index < 0 ? [] : wrappers.slice(index);
}
