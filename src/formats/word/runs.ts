import type { Edit } from '../../text/finding.ts';
import type { Span } from '../../text/span.ts';
import { localName, type XmlToken } from '../xml/tokens.ts';
import type { Addition } from './changes.ts';
import { byDirection } from './direction.ts';
import { isEdge, type WordItem } from './items.ts';
import { textElements, withoutFormerLook, withoutLinkLook } from './markup.ts';
import type { Revisions } from './revisions.ts';

/** A stretch of a paragraph's new text. An inserted line end is a part of its own, and ends a paragraph. */
export interface Part extends Addition {
  readonly state: 'kept' | 'inserted' | 'deleted';
  readonly text: string;
}

/** Stands for a new paragraph end, until the paragraph around it is written. XML cannot hold it. */
export const SPLIT = '\0';

export const isEnd = ({ state, text, element }: Part): boolean =>
  state === 'inserted' && text === '\n' && element === undefined;

/** The wrappers that can be closed around new text. A ruby is never closed. */
const closable = (wrappers: readonly XmlToken[]): readonly XmlToken[] =>
  wrappers.slice(wrappers.findLastIndex(({ name }) => localName(name) === 'rubyBase') + 1);

/** New text within someone's tracked insertion would pass for theirs, so these must be closed around it. */
function insertionsAmong(wrappers: readonly XmlToken[]): readonly XmlToken[] {
  const inner = closable(wrappers);
  const index = inner.findIndex(({ name }) => ['ins', 'moveTo'].includes(localName(name)));
  return index < 0 ? [] : inner.slice(index);
}

/** Writes the runs of one part of a file, whose namespace prefix is `w`. */
export class RunWriter {
  constructor(
    private readonly xml: string,
    private readonly w: string,
    private readonly revisions: Revisions,
  ) {}

  /** An inserted part in runs of its own. */
  write(part: Part, look = part.look ?? ''): string {
    const { w, revisions } = this;
    const { text, element, author, anchor, wrappers = [] } = part;
    if (anchor) return anchor(w);
    if (isEnd(part)) return SPLIT;
    const properties = withoutFormerLook(look);
    const runs =
      element === undefined
        ? byDirection(text, properties, w).map((each) => each.look + textElements(each.text, w))
        : [properties + revisions.copy(element)];
    const opening = wrappers.map((tag) => revisions.copy(tag));
    const closing = wrappers.toReversed().map((tag) => tag.replace(/^<([^\s>]+)[^]*/, '</$1>'));
    const content = revisions.track(w, 'ins', author, runs.map((run) => `<${w}r>${run}</${w}r>`).join(''));
    return opening.join('') + content + closing.join('');
  }

  /** Rewrites one child of a run. A change that needs a run of its own closes the run and opens a like one. */
  rewrite(item: WordItem, parts: readonly Part[]): Edit {
    const { w, revisions } = this;
    const { host, wrappers } = isEdge(item) ? item.place : { host: item.run, wrappers: item.run.wrappers };
    const hostStart = host ? this.xml.slice(host.from, host.headTo) : '';
    const endTag = `</${w}r>`;
    const { properties } = item.run;
    // A mark just outside a link does not take on its look.
    const ownLook = isEdge(item) && !item.unit.isRuby ? withoutLinkLook(properties) : properties;

    let xml = '';
    let isOpen = host !== undefined;
    let { from, to } = item;
    const close = (): void => {
      if (!isOpen) return;
      isOpen = false;
      if (host && xml === '' && from === host.headTo) from = host.from;
      else xml += endTag;
    };
    const write = (children: string): void => {
      xml += (isOpen ? '' : revisions.copy(hostStart)) + children;
      isOpen = true;
    };
    const insert = (part: Part): void => {
      const look = part.look === undefined || part.look === properties ? ownLook : part.look;
      const isApart = isEnd(part) || part.element !== undefined || Boolean(part.wrappers?.length);
      const closed = isEnd(part) ? wrappers : isApart ? closable(wrappers) : insertionsAmong(wrappers);
      const isLikeHost = (): boolean =>
        byDirection(part.text, look, w).every((each) => each.look === properties);
      if (!revisions.isTracking && !isEdge(item) && !isApart && closed.length === 0 && isLikeHost())
        return write(textElements(part.text, w));
      close();
      xml += this.outside(closed, this.write(part, look));
    };

    for (const part of parts) {
      const { state, text, author } = part;
      if (part.anchor) {
        close();
        xml += part.anchor(w);
      } else if (state === 'kept') write(item.kind === 'text' ? textElements(text, w) : this.slice(item));
      else if (state === 'inserted') insert(part);
      else if (revisions.isTracking) {
        close();
        const content = item.kind === 'text' ? textElements(text, w, 'delText') : this.asDeleted(item);
        xml += revisions.track(w, 'del', author, revisions.copy(hostStart) + content + endTag);
      }
    }
    if (host && !isOpen && this.xml.startsWith(endTag, to)) to += endTag.length;
    else if (host) write('');
    const seam = `</${w}t><${w}t xml:space="preserve">`;
    return { from, to, replacement: xml.replaceAll(seam, '') };
  }

  /** Deleted text and deleted field instructions have elements of their own. A text box goes whole. */
  private asDeleted(item: WordItem): string {
    const xml = this.slice(item);
    if (xml.includes('txbxContent')) return xml;
    return xml.replace(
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

  private slice({ from, to }: Span): string {
    return this.xml.slice(from, to);
  }
}
