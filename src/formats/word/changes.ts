// Turns the comparison of a container, with the marks and fixes that are known, into changes to the file's text.
import type { Edit } from '../../text/finding.ts';
import { firstIndex, type Span } from '../../text/span.ts';
import { lookNear, type Carrier, type Piece } from './carry.ts';
import { extentOf, type Container } from './containers.ts';
import { WITHIN_LINES } from './notation.ts';
import type { Notes } from './notes.ts';
import type { Restyled } from './restyle.ts';
import type { Surround } from './tables.ts';
import type { Trace } from './trace.ts';
import { paragraphAt } from './view.ts';

/** How inserted text is to be written. */
export interface Addition {
  readonly author: 'model' | 'person';
  /** Its run's properties, if they are not those of the text beside it. */
  readonly look?: string;
  /** A run's child that stands for the text, such as a symbol or a footnote's reference. */
  readonly element?: string;
  /** The start tags around its run, such as a link's. */
  readonly wrappers?: readonly string[];
  /** Writes an end of a comment's range or of a bookmark, given the part's namespace prefix. It adds no text. */
  readonly anchor?: (w: string) => string;
  /** For a line end: the style of the paragraph that it ends, and any table around that. */
  readonly ends?: { readonly style: string } & Partial<Surround>;
}

/** An insertion or a deletion. */
export interface Change extends Edit, Addition {
  /** A mark, as against typed text. */
  readonly isMark?: boolean;
  /** Set for whole paragraphs that go before the one that they are at, and for what follows all that it holds. */
  readonly side?: 'before' | 'after';
}

export interface Context {
  readonly trace: Trace;
  readonly carrier: Carrier;
  readonly references: Notes['references'];
  /** Marks, fixes and comments, in order, at offsets into the edited text. */
  readonly known: readonly Change[];
  /** The ends of comments that have been placed. */
  readonly anchored: Set<Change>;
  readonly hasNotation: boolean;
  /** The properties of a new note in small type. */
  readonly smallLook: string;
}

export class ChangeList {
  readonly changes: Change[] = [];
  /** The first of the known changes that has not been placed. */
  private next = 0;
  /** The offset in the file's text up to which all is settled. */
  private reached: number;

  constructor(
    private readonly context: Context,
    private readonly container: Container,
    private readonly restyled: readonly Restyled[],
    private readonly tables: ReadonlyMap<Restyled, Surround>,
  ) {
    const { origins, isKept } = context.trace;
    const { lines, paragraphs } = container;
    const extent = extentOf(container);
    const last = restyled.at(-1);
    // A table cannot take the container's own last end, which then makes the paragraph that must follow a table.
    const freed = last && tables.has(last) ? last.to - 1 : -1;
    const stays = (offset: number): boolean =>
      paragraphs.length > 0 && isKept[offset] === 1 && offset !== freed;
    this.reached = extent.from;

    let added: Span[] = [];
    let isAtStart = true;
    const settle = (at: number): void => {
      if (added.length > 0) this.replace(added, at, isAtStart);
      else this.deleteTo(at);
      added = [];
    };
    for (const line of lines) {
      for (let from = line.from, to = from + 1; from < line.to; from = to++) {
        if (!stays(from)) {
          while (to < line.to && !stays(to)) to++;
          added.push({ from, to });
          continue;
        }
        while (to < line.to && stays(to) && origins[to] === origins[to - 1] + 1) to++;
        settle(origins[from]);
        this.keep({ from, to });
        isAtStart = to === line.to && paragraphAt(context.trace.view, origins[to - 1]).to === origins[to - 1];
      }
    }
    if (added.length > 0 || this.reached < extent.to) settle(Math.max(extent.from, extent.to - 1));
  }

  private deleteTo(to: number): void {
    if (this.reached < to) this.changes.push({ from: this.reached, to, replacement: '', author: 'person' });
    this.reached = to;
  }

  private paragraphAt(offset: number): Restyled | undefined {
    const { restyled } = this;
    const found = restyled.at(firstIndex(restyled.length, (index) => restyled[index].to > offset));
    return found && found.from <= offset ? found : undefined;
  }

  /** Goes through a span of one line, with what is left of its text and the known changes within it. */
  private pass(
    { from, to }: Span,
    text: (span: Span) => void,
    change: (known: Change, span: Span) => void,
  ): void {
    const { known, trace } = this.context;
    const isLineStart = from === 0 || trace.texts.now[from - 1] === '\n';
    if (isLineStart && from < to) this.next = firstIndex(known.length, (index) => known[index].from >= from);
    const last = trace.texts.now[to - 1] === '\n' && from < to ? to - 1 : to;
    let reached = from;
    for (; this.next < known.length && known[this.next].from <= last; this.next++) {
      const each = known[this.next];
      const start = Math.max(reached, each.from);
      if (reached < start) text({ from: reached, to: start });
      reached = Math.max(start, Math.min(last, each.to));
      const isOver = each.to <= last || last < to;
      change(isOver ? each : { ...each, replacement: '' }, { from: start, to: reached });
      if (!isOver) break;
    }
    if (reached < to) text({ from: reached, to });
  }

  /** Adds a mark or a fix. A mark may end a paragraph. */
  private addKnown(
    known: Change,
    offset: number,
    at: number,
    look: string | undefined,
    list: Change[],
  ): void {
    if (known.anchor) {
      // A note that is written twice has its comments once.
      if (!this.context.anchored.has(known)) list.push({ ...known, from: at, to: at });
      this.context.anchored.add(known);
      return;
    }
    const { author, isMark } = known;
    const style = known.replacement.includes('\n') ? this.paragraphAt(offset)?.style : undefined;
    for (const replacement of known.replacement.split(/(\n)/)) {
      const ends = replacement === '\n' && style !== undefined ? { style } : undefined;
      // Most marks are where they were, and a book has too many to copy.
      const isSame = known.from === at && known.to === at && replacement === known.replacement;
      if (replacement === '') continue;
      list.push(
        isSame && look === undefined && !ends
          ? known
          : { from: at, to: at, replacement, author, isMark, look, ends },
      );
    }
  }

  private keep(span: Span): void {
    const shift = this.context.trace.origins[span.from] - span.from;
    this.pass(
      span,
      () => undefined,
      (known, { from, to }) => {
        if (from < to) this.changes.push({ ...known, from: from + shift, to: to + shift, replacement: '' });
        this.addKnown(known, to, to + shift, undefined, this.changes);
      },
    );
    this.reached = span.to + shift;
  }

  /** The properties for text that is typed at `at`, unless those of the text beside it will do. */
  private typedLook(offset: number, at: number): string | undefined {
    const { trace, smallLook } = this.context;
    const { isSmall } = trace.texts;
    const own = this.paragraphAt(offset)?.look;
    if (own !== undefined) return isSmall.now[offset] ? smallLook : own;
    const shown = paragraphAt(trace.view, at);
    const look = lookNear(shown, at, (start) => isSmall.was[start] === isSmall.now[offset]);
    return look ?? (isSmall.now[offset] ? smallLook : '');
  }

  /** Cuts a piece where it turns into notation, a reference, small type or a line end. */
  private *cut(piece: Piece): Generator<Piece> {
    const { trace, references, hasNotation } = this.context;
    const { texts, origins } = trace;
    if (piece.from === piece.to) yield piece;
    const start = Math.max(0, piece.from - 3);
    const around = hasNotation && piece.look === undefined ? texts.now.slice(start, piece.to) : '';
    const notation = new Map(
      Array.from(around.matchAll(WITHIN_LINES), ({ index, 0: text }) => [start + index, text.length]),
    );
    const isBreak = (offset: number): boolean =>
      texts.now[offset] === '\n' ||
      references.has(offset) ||
      notation.has(offset) ||
      texts.isSmall.now[offset] !== texts.isSmall.now[offset - 1];
    for (let from = piece.from, to = from + 1; from < piece.to; from = to++) {
      const paragraph = this.paragraphAt(from);
      const silent = Math.max(
        from + (notation.get(from) ?? 0),
        (paragraph?.from ?? 0) + (paragraph?.prefix.length ?? 0),
      );
      const reference = references.get(from);
      if (reference) {
        to = reference.to;
        yield reference;
      } else if (silent > from) {
        to = Math.min(piece.to, silent);
        yield { from, to, isSilent: true };
      } else {
        while (texts.now[from] !== '\n' && to < piece.to && !isBreak(to)) to++;
        const isResized = origins[from] >= 0 && texts.isSmall.was[origins[from]] !== texts.isSmall.now[from];
        yield { ...piece, from, to, look: isResized ? undefined : piece.look };
      }
    }
  }

  /** Puts new text in the place of what is deleted up to `at`. */
  private replace(added: readonly Span[], at: number, isAtStart: boolean): void {
    const { trace, carrier } = this.context;
    const { now, isSmall } = trace.texts;
    const inserted: Change[] = [];
    const add = (replacement: string, how: Partial<Addition>): unknown =>
      inserted.push({ from: at, to: at, replacement, author: 'person', ...how });
    // What is typed after moved text, and a mark there, look like it.
    let last: { readonly look?: string; readonly isSmall: number } | undefined;
    const lookAt = (offset: number): string | undefined =>
      (last?.isSmall === isSmall.now[offset] ? last.look : undefined) ?? this.typedLook(offset, at);
    let reached = 0;

    const write = (piece: Piece, { from, to }: Span): void => {
      const { look, element, wrappers } = piece;
      const paragraph = this.paragraphAt(from);
      if (paragraph?.to === to && now[from] === '\n') {
        add('\n', { ends: { style: paragraph.style, ...this.tables.get(paragraph) } });
        last = undefined;
      } else if (!piece.isSilent && (element === undefined || from === piece.from)) {
        add(now.slice(from, to), { look: look ?? lookAt(from), element, wrappers });
        if (look !== undefined && element === undefined && wrappers?.length === 0)
          last = { look, isSmall: isSmall.now[from] };
      }
    };
    for (const span of added) {
      for (const whole of carrier.piecesOf(span, this.container.story)) {
        for (const piece of this.cut(whole)) {
          const { from, to, look, element, wrappers, anchor } = piece;
          if (from === to) add('', { look, element, wrappers, anchor });
          else if (to > reached)
            this.pass(
              piece,
              (part) => write(piece, part),
              (known, { to: offset }) => {
                const beside = Math.max(from, Math.min(offset, to - 1));
                this.addKnown(known, offset, at, lookAt(beside), inserted);
              },
            );
          reached = Math.max(reached, to);
        }
      }
    }

    // Whole paragraphs stand on their own, so that they take no bookmark, picture or struck-out text from another.
    const endsParagraph = ({ replacement, element }: Change): boolean =>
      replacement === '\n' && element === undefined;
    const whole = isAtStart ? inserted.splice(0, inserted.findLastIndex(endsParagraph) + 1) : [];
    for (const change of whole)
      this.changes.push({ ...change, from: this.reached, to: this.reached, side: 'before' });
    this.deleteTo(at);
    if (inserted.length === 0) return;
    const isAtEnd = paragraphAt(trace.view, at).to === at;
    const isAllNew = this.paragraphAt(added[added.length - 1].to - 1)?.look !== undefined && isAtStart;
    let isAfter = false;
    for (const change of inserted) {
      isAfter ||= isAtEnd && (isAllNew || endsParagraph(change));
      this.changes.push(isAfter ? { ...change, side: 'after' } : change);
    }
  }
}
