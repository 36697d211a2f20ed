import { strToU8 } from 'fflate';
import type { Edit } from '../../text/finding.ts';
import type { Span } from '../../text/span.ts';
import type { Row, Unshown, WordItem, WordParagraph } from './items.ts';
import { parseProperties, prefixOfPart, withRowsTracked, writeProperties } from './markup.ts';
import type { Revisions } from './revisions.ts';
import { isEnd, RunWriter, SPLIT, type Part } from './runs.ts';

/** What is to become of one paragraph. */
export interface ParagraphChange {
  readonly paragraph: WordParagraph;
  /** Whole paragraphs to go before it. */
  readonly before: readonly Part[];
  /** In order of position. */
  readonly items: readonly (readonly [WordItem, readonly Part[]])[];
  /** Text to follow all that it holds. */
  readonly after: readonly Part[];
  /** The ends of bookmarks and comments that have moved out of it. */
  readonly removed: readonly Unshown[];
  /** A deleted end joins it to the next paragraph, or else `drops` it with its container. */
  readonly end: 'stays' | 'joins' | 'drops';
  /** Its new style, if its end now ends another kind of paragraph. */
  readonly style?: string;
}

/** Text is turned into bytes once there is this much of it. */
const CHUNK_LENGTH = 1 << 16;
const EMPTY_RUN = /<((?:\w+:)?r)(?:\s[^<>]*)?>(?:<((?:\w+:)?rPr)>(?:<[^<>]*\/>)*<\/\2>)?<\/\1>/g;
const EMPTY_WRAPPER = /<((?:\w+:)?(?:ins|hyperlink|fldSimple))\s[^<>]*[^/]><\/\1>/g;
const TRACKED_END = /<(?:\w+:)?(?:ins|del|moveFrom|moveTo)\s[^<>]*\/>/g;

/** Writes changes into one part's XML, in order of position, and leaves all the rest of it as it is. */
export class StoryPatcher {
  /** The new XML so far. Tracked changes make it many times longer than the text, so it is kept as bytes. */
  private readonly chunks: Uint8Array[] = [];
  private pending = '';
  private copied = 0;
  private readonly w: string;
  private readonly runs: RunWriter;
  /** A paragraph whose end was deleted without tracking, so that it waits for the next one's. */
  private open?: { readonly startTag: string; readonly content: string };

  constructor(
    private readonly xml: string,
    private readonly revisions: Revisions,
  ) {
    this.w = prefixOfPart(xml);
    this.runs = new RunWriter(xml, this.w, revisions);
  }

  change(change: ParagraphChange): void {
    const { paragraph, before, items, after, end } = change;
    const { startTag, endTag } = paragraph;
    const { w, open } = this;
    const between = this.xml.slice(this.copied, startTag.from);
    this.copied = endTag.to;
    this.write((open ? '' : between) + this.newParagraphs(before));

    const own = this.slice(paragraph.properties);
    const content = (open ? open.content + between : '') + this.contentOf(change);
    const parts = [...items.flatMap(([, each]) => each), ...after];
    const isOpenEmpty = open?.content === '';
    const tag = open && !isOpenEmpty ? open.startTag : this.slice(startTag).replace(/\/>$/, '>');
    const split = this.split(tag, content, parts, own);
    this.write(split.ended);
    const isUntracked = !this.revisions.isTracking;
    this.open = end === 'joins' && isUntracked ? split.last : undefined;
    if (end !== 'stays' && isUntracked) return;
    this.write(`${split.last.startTag}${this.propertiesOf(change, own)}${split.last.content}</${w}p>`);
  }

  /** Adds whole paragraphs at an offset, between the tags `around`. */
  insert(at: number, parts: readonly Part[], around: readonly [string, string] = ['', '']): void {
    this.replace({ from: at, to: at, replacement: around[0] + this.newParagraphs(parts) + around[1] });
  }

  remove(span: Span): void {
    this.replace({ from: span.from, to: span.to, replacement: '' });
  }

  /** Tracks the deletion of a row, whose first paragraph is `first`. */
  strikeOut({ from }: Row, first: WordParagraph): void {
    const { w, revisions } = this;
    const head = this.xml.slice(from, first.startTag.from);
    const replacement = withRowsTracked(head, w, () => revisions.track(w, 'del', 'person', ''));
    this.replace({ from, to: first.startTag.from, replacement });
  }

  /** The part's new bytes, if anything in it has changed. */
  finish(): Uint8Array<ArrayBuffer> | undefined {
    if (this.copied === 0) return undefined;
    this.chunks.push(strToU8(this.pending), strToU8(this.xml.slice(this.copied)));
    const bytes = new Uint8Array(this.chunks.reduce((total, { length }) => total + length, 0));
    let filled = 0;
    for (const chunk of this.chunks.splice(0)) {
      bytes.set(chunk, filled);
      filled += chunk.length;
    }
    return bytes;
  }

  private write(xml: string): void {
    this.pending += xml;
    if (this.pending.length < CHUNK_LENGTH) return;
    this.chunks.push(strToU8(this.pending));
    this.pending = '';
  }

  private replace({ from, to, replacement }: Edit): void {
    this.write(this.xml.slice(this.copied, from) + replacement);
    this.copied = to;
  }

  private contentOf({
    paragraph: { startTag, endTag, properties },
    items,
    after,
    removed,
  }: ParagraphChange): string {
    const edits = [
      ...items.map(([item, parts]) => this.runs.rewrite(item, parts)),
      ...removed.map(({ from, to }) => ({ from, to, replacement: '' })),
    ].sort((a, b) => a.from - b.from || a.to - b.to);
    let content = '';
    let copied = (properties ?? startTag).to;
    for (const { from, to, replacement } of edits) {
      // What lies within a deleted ruby has gone with it.
      if (to < copied) continue;
      content += this.xml.slice(copied, from) + replacement;
      copied = to;
    }
    if (endTag !== startTag) content += this.xml.slice(copied, endTag.from);
    // What is left of deleted text would still carry its formatting and its author.
    const isTidied = items.some(([item, parts]) =>
      parts.some(
        ({ state }) => state === 'deleted' || (state === 'inserted' && item.run.wrappers.length > 0),
      ),
    );
    if (isTidied)
      content = content.replace(EMPTY_RUN, '').replace(EMPTY_WRAPPER, '').replace(EMPTY_WRAPPER, '');
    return content + after.map((part) => this.runs.write(part)).join('');
  }

  /** A paragraph's properties belong to its end, so each new end brings its own, and the last part keeps the old. */
  private split(
    startTag: string,
    content: string,
    parts: readonly Part[],
    own: string,
  ): { ended: string; last: { startTag: string; content: string } } {
    const { w, revisions } = this;
    const contents = content.split(SPLIT);
    const ends = parts.filter(isEnd);
    const tagOf = (index: number): string => (index === 0 ? startTag : `<${w}p>`);
    const table = (markup = ''): string =>
      revisions.isTracking
        ? withRowsTracked(revisions.copy(markup), w, () => revisions.track(w, 'ins', 'person', ''))
        : revisions.copy(markup);
    const ended = ends.map(({ ends: given, author }, index) => {
      const former = parseProperties(own);
      const style = revisions.copy(given?.style ?? former.style);
      const look = style === former.style ? revisions.copy(former.end.replace(TRACKED_END, '')) : '';
      const end = revisions.track(w, 'ins', author, '') + look;
      const properties = writeProperties({ style, end, section: '', former: '' }, w);
      return `${table(given?.opening)}${tagOf(index)}${properties}${contents[index]}</${w}p>${table(given?.closing)}`;
    });
    return { ended: ended.join(''), last: { startTag: tagOf(ends.length), content: contents[ends.length] } };
  }

  private newParagraphs(parts: readonly Part[]): string {
    if (parts.length === 0) return '';
    return this.split(`<${this.w}p>`, parts.map((part) => this.runs.write(part)).join(''), parts, '').ended;
  }

  private propertiesOf({ end, style }: ParagraphChange, own: string): string {
    const { w, revisions } = this;
    if (end === 'stays' && style === undefined) return own;
    const was = parseProperties(own);
    if (end !== 'stays') {
      // The schema puts an insertion of the end before its deletion.
      const mark = /<(?:\w+:)?del\s/.test(was.end) ? '' : revisions.track(w, 'del', 'person', '');
      return writeProperties(
        { ...was, end: was.end.replace(/^(?:<(?:\w+:)?ins\b[^>]*\/>)?/, `$&${mark}`) },
        w,
      );
    }
    if (style === undefined || style === was.style) return own;
    // A paragraph records one former style, and rejecting our change must give the one that was received.
    const former = revisions.isTracking
      ? revisions.track(w, 'pPrChange', 'person', `<${w}pPr>${was.style}</${w}pPr>`)
      : '';
    return writeProperties({ ...was, style: revisions.copy(style), former }, w);
  }

  private slice(span: Span | undefined): string {
    return span ? this.xml.slice(span.from, span.to) : '';
  }
}
