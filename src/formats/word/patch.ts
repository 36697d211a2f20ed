import { strToU8 } from 'fflate';
import type { Edit } from '../../text/finding.ts';
import type { Span } from '../../text/span.ts';
import { escapeXml } from '../xml/entities.ts';
import { localName, type XmlToken } from '../xml/tokens.ts';
import type { Change } from './changes.ts';
import { isEdge, type WordItem, type WordParagraph } from './items.ts';
import { JOINER } from './notation.ts';
import type { Revisions } from './revisions.ts';

/** A stretch of a paragraph's new text. A line end in inserted text begins a new paragraph. */
export interface Part extends Pick<Change, 'author' | 'isNote' | 'anchor'> {
  readonly state: 'kept' | 'inserted' | 'deleted';
  readonly text: string;
}

/** What is to become of one paragraph. */
export interface ParagraphChange {
  readonly paragraph: WordParagraph;
  /** In order of position. */
  readonly items: readonly (readonly [WordItem, readonly Part[]])[];
  /** Text for a paragraph that has no run to hold it. */
  readonly appended: readonly Part[];
  /** Whether the line end after it has been deleted. */
  readonly joinsNext: boolean;
  /** The properties that it ends with, if untracked joining gives it another paragraph's. */
  readonly properties?: string;
}

/** Stands for a paragraph's end and the next one's start, until it is known which is the last. XML cannot hold it. */
const SPLIT = '\0';

/** What makes text look like a link or a placeholder. A mark just outside one does not take it on. */
const LINK_LOOK = /<(?:\w+:)?(?:rStyle|color|u|shd|webHidden)\s[^<>]*\/>/g;
const FORMER_LOOK = /<((?:\w+:)?rPrChange)\b(?:[^<>]*\/>|[^]*<\/\1>)/;

export const withoutSection = (properties: string): string =>
  properties.replace(/<((?:\w+:)?sectPr)\b(?:[^]*<\/\1>|[^>]*\/>)/, '');

/** Writes changes into one part's XML, and leaves all the rest of it as it is. */
export class StoryPatcher {
  /** The new XML so far. Tracked changes make it many times longer than the text, so it is kept as bytes. */
  private readonly chunks: Uint8Array[] = [];
  private copied = 0;
  /** The document's prefix for WordprocessingML: `w:` in all but a few. */
  private readonly w: string;
  /** Whether the next paragraph has lost its start tag to the one before it. */
  private isJoined = false;

  /** A new note is set in `noteSize`, in half-points. */
  constructor(
    private readonly xml: string,
    private readonly revisions: Revisions,
    private readonly noteSize: number,
  ) {
    this.w = /<(\w+:)?(?:document|footnotes|endnotes)[\s>]/.exec(xml)?.[1] ?? '';
  }

  /** Paragraphs must come in order, and one that another joins must come too. */
  change({ paragraph, items, appended, joinsNext, properties }: ParagraphChange): void {
    const { w, revisions } = this;
    const { startTag, endTag } = paragraph;
    const body = items.map(([item, parts]) => this.rewriteItem(item, parts));
    const tail = appended
      .map(
        (part) =>
          part.anchor?.(w) ??
          part.text
            .split('\n')
            .map((line) => line && this.newRun('', line, part))
            .join(SPLIT),
      )
      .join('');

    // A paragraph's properties belong to its end. Of the parts of a split one, the last keeps them as they were.
    const own = this.slice(paragraph.properties);
    const splitsIn = (text: string): number => text.split(SPLIT).length - 1;
    let splitsLeft = body.reduce((total, { replacement }) => total + splitsIn(replacement), splitsIn(tail));
    const nextProperties = (): string => {
      if (splitsLeft-- > 0) return this.withEndTracked(this.forNewEnd(own), 'ins');
      return joinsNext ? this.withEndTracked(properties ?? own, 'del') : own;
    };
    const withSplits = (text: string): string =>
      text.replaceAll(SPLIT, () => `</${w}p><${w}p>${nextProperties()}`);

    const start = this.slice(startTag).replace(/\/>$/, '>') + nextProperties();
    const head = { from: startTag.from, to: (paragraph.properties ?? startTag).to };
    this.replace({ ...head, replacement: this.isJoined ? '' : start });
    for (const edit of body) this.replace({ ...edit, replacement: withSplits(edit.replacement) });
    this.isJoined = joinsNext && !revisions.isTracking;
    const end = withSplits(tail) + (this.isJoined ? '' : `</${w}p>`);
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
    const { w, revisions } = this;
    const { host, wrappers } = isEdge(item) ? item.place : { host: item.run, wrappers: item.run.wrappers };
    const hostStart = this.slice(host?.startTag) + this.slice(host?.properties);
    const endTag = `</${w}r>`;
    let look = this.slice(item.run.properties).replace(FORMER_LOOK, '');
    if (isEdge(item) && !item.unit.isRuby) look = look.replace(LINK_LOOK, '');

    let xml = '';
    let isOpen = host !== undefined;
    let { from, to } = item;
    const close = (): void => {
      if (!isOpen) return;
      isOpen = false;
      if (host && xml === '' && from === host.from + hostStart.length) from = host.from;
      else xml += endTag;
    };
    const write = (children: string): void => {
      xml += (isOpen ? '' : revisions.copy(hostStart)) + children;
      isOpen = true;
    };
    const insert = (line: string, index: number, part: Part): void => {
      const needsRun = revisions.isTracking || isEdge(item) || part.isNote === true;
      if (index > 0 || (needsRun && line !== '')) close();
      if (index > 0) xml += this.outside(wrappers, SPLIT);
      if (line === '') return;
      if (!needsRun) return write(this.textElements(line, 't'));
      xml += this.outside(
        revisions.isTracking ? insertionsAmong(wrappers) : [],
        this.newRun(look, line, part),
      );
    };

    for (const part of parts) {
      const { state, text, author } = part;
      if (part.anchor) {
        close();
        xml += part.anchor(w);
      } else if (state === 'kept')
        write(item.kind === 'text' ? this.textElements(text, 't') : this.slice(item));
      else if (state === 'inserted') text.split('\n').forEach((line, index) => insert(line, index, part));
      else if (revisions.isTracking) {
        close();
        const content = item.kind === 'text' ? this.textElements(text, 'delText') : this.asDeleted(item);
        xml += revisions.track(w, 'del', author, revisions.copy(hostStart) + content + endTag);
      }
    }
    if (host && !isOpen && this.xml.startsWith(endTag, to)) to += endTag.length;
    else if (host) write('');
    const seam = `</${w}t><${w}t xml:space="preserve">`;
    return { from, to, replacement: xml.replaceAll(seam, '') };
  }

  private newRun(look: string, text: string, { author, isNote }: Part): string {
    const { w } = this;
    const properties = isNote ? `<${w}rPr><${w}sz ${w}val="${this.noteSize}"/></${w}rPr>` : look;
    return this.revisions.track(
      w,
      'ins',
      author,
      `<${w}r>${properties}${this.textElements(text, 't')}</${w}r>`,
    );
  }

  private textElements(text: string, name: string): string {
    const { w } = this;
    return text
      .split('\t')
      .map((part) => part.replaceAll(JOINER, ''))
      .map((part) => part && `<${w}${name} xml:space="preserve">${escapeXml(part)}</${w}${name}>`)
      .join(`<${w}tab/>`);
  }

  /** Deleted text and deleted field instructions have elements of their own. */
  private asDeleted(item: WordItem): string {
    return this.slice(item).replace(
      new RegExp(`(</?${this.w})(t|instrText)(?=[\\s/>])`, 'g'),
      (_, start: string, name: string) => start + (name === 't' ? 'delText' : 'delInstrText'),
    );
  }

  /** Closes `wrappers` before `content` and opens them again after it. */
  private outside(wrappers: readonly XmlToken[], content: string): string {
    const closing = wrappers.toReversed().map(({ name }) => `</${name}>`);
    const opening = wrappers.map((tag) => this.revisions.copy(this.slice(tag)));
    return closing.join('') + content + opening.join('');
  }

  /** A paragraph's properties for an end that a person has added within it. */
  private forNewEnd(properties: string): string {
    const tracked = new RegExp(`<${this.w}(?:ins|del|moveFrom|moveTo)\\s[^<>]*/>`, 'g');
    return this.revisions.copy(withoutSection(properties).replace(tracked, ''));
  }

  /** A paragraph's properties, saying that its end was inserted or deleted. */
  private withEndTracked(properties: string, name: 'ins' | 'del'): string {
    const { w } = this;
    if (!this.revisions.isTracking) return properties;
    const mark = this.revisions.track(w, name, 'person', '');
    const inner = properties
      .replace(/^<[^>]*>/, '')
      .replace(/<[^>]*>$/, '')
      .replace(`<${w}rPr/>`, '');
    // The schema fixes the order: the end's own properties come just before these.
    const at = inner.search(new RegExp(`<${w}(?:rPr|sectPr|pPrChange)\\b|$`));
    const rest = inner.slice(at);
    const own = new RegExp(`^<${w}rPr>(?:<${w}ins\\b[^>]*/>)?`).exec(rest)?.[0];
    const end = own ? own + mark + rest.slice(own.length) : `<${w}rPr>${mark}</${w}rPr>${rest}`;
    return `<${w}pPr>${inner.slice(0, at)}${end}</${w}pPr>`;
  }

  private slice(span: Span | undefined): string {
    return span ? this.xml.slice(span.from, span.to) : '';
  }
}

/** One tracked insertion cannot hold another, so these must be closed around it. A ruby is never closed. */
function insertionsAmong(wrappers: readonly XmlToken[]): readonly XmlToken[] {
  const inner = wrappers.slice(wrappers.findLastIndex(({ name }) => localName(name) === 'rubyBase') + 1);
  const index = inner.findIndex(({ name }) => ['ins', 'moveTo'].includes(localName(name)));
  return index < 0 ? [] : inner.slice(index);
}
