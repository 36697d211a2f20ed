// A container's prose is joined into one bare text and read as plain text, so its markup cannot change a mark.
import {
  VERSE_LINE_END,
  type GivenName,
  type Passage,
  type Piece,
  type Role,
} from '../../../text/passage.ts';
import { firstIndex, overlapping, type Span } from '../../../text/span.ts';
import { united } from '../../span-lists.ts';
import { LayoutBuilder } from '../layout-builder.ts';
import type { Layout } from '../../layout.ts';
import { readPlain } from '../plain.ts';
import type { Script } from '../../script.ts';

/** A line end that runs on, as in a Markdown paragraph, and one that stays, as `<br>` does. */
export const SOFT_LINE_END = '\n';
export const HARD_LINE_END = '\r\n';

/** A paragraph, heading, stanza or note, as the markup gives it. */
export interface Container {
  role: Role;
  readonly isNote: boolean;
  isEntry?: boolean;
  readonly isFootnote?: boolean;
  readonly pieces: Piece[];
  readonly whole: Span[];
  readonly names: GivenName[];
  /** Given for a note that opens its paragraph, and for the text after it. */
  readonly startsParagraph?: boolean;
}

/** A block's piece, and where it stands in the bare text. */
interface Placed extends Span {
  readonly piece: Piece;
  readonly block: Container;
  isTaken: boolean;
}

class BareText {
  readonly text: string;
  private readonly placed: Placed[] = [];

  constructor(source: string, blocks: readonly Container[]) {
    let text = '';
    // Notes come last, so that each block of the main text has the neighbours that it has on the page.
    for (const block of blocks.toSorted((a, b) => Number(a.isNote) - Number(b.isNote))) {
      if (text !== '') text += '\n\n';
      if (block.role === 'heading') text += '# ';
      for (const piece of block.pieces) {
        const from = text.length;
        text += piece.reads ?? source.slice(piece.from, piece.to);
        this.placed.push({ from, to: text.length, piece, block, isTaken: false });
      }
    }
    this.text = text;
  }

  /** The pieces that a span of the bare text reaches, each cut down to it unless it stands for something. */
  within({ from, to }: Span): Placed[] {
    const { placed } = this;
    const found: Placed[] = [];
    let index = firstIndex(placed.length, (each) => placed[each].to > from);
    for (; index < placed.length && placed[index].from < to; index++) {
      const each = placed[index];
      if (each.piece.reads !== undefined || (from <= each.from && each.to <= to)) {
        found.push(each);
        continue;
      }
      const shift = each.piece.from - each.from;
      const piece = { from: Math.max(from, each.from) + shift, to: Math.min(to, each.to) + shift };
      found.push({ ...each, piece });
    }
    return found;
  }

  inSource(span: Span): Span[] {
    return this.within(span).map(({ piece: { from, to } }) => ({ from, to }));
  }

  /** A piece of the bare text as pieces of the source. One that cannot be cut goes to the first that asks. */
  take(piece: Piece): Placed[] {
    const found = this.within(piece).filter(({ isTaken }) => !isTaken);
    for (const each of found) each.isTaken = each.piece.reads !== undefined;
    const [first] = found;
    if (piece.reads === undefined || found.length === 0) return found;
    const last = found[found.length - 1].piece;
    // One character may be spelt across markup, but not across a note that the markup holds.
    const isJoined = found.every(
      (each, index) => index === 0 || each.piece.from === found[index - 1].piece.to,
    );
    return isJoined
      ? [{ ...first, piece: { from: first.piece.from, to: last.to, reads: piece.reads } }]
      : found;
  }
}

/** Joins the lines that plain text reads apart, where the markup says that they are one paragraph or stanza. */
function joinLines(passages: readonly Passage[], bare: BareText, script: Script, wraps: boolean): Passage[] {
  const joined: Passage[] = [];
  let open: { index: number; block: Container; pieces: Piece[]; whole: Span[] } | undefined;
  for (const passage of passages) {
    const { pieces, role, whole = [] } = passage;
    const block = bare.within(pieces[0]).at(0)?.block;
    if (role === 'note' || !block) {
      joined.push(passage);
      continue;
    }
    if (open?.block === block) {
      const { to: from } = open.pieces[open.pieces.length - 1];
      const lineEnd = /\r?\n(\u3000)?/.exec(bare.text.slice(from, pieces[0].from));
      const isProse = block.role !== 'prose' || (role === 'prose' && joined[open.index].role === 'prose');
      if (lineEnd && (block.role === 'verse' || (wraps && isProse && lineEnd[0] === SOFT_LINE_END))) {
        const at = from + lineEnd.index;
        const reads = script.spacesWords ? ' ' : block.role === 'verse' ? VERSE_LINE_END : undefined;
        if (reads) open.pieces.push({ from: at, to: at + 1, reads });
        for (const piece of pieces) open.pieces.push(piece);
        for (const span of whole) open.whole.push(span);
        continue;
      }
    }
    open = { index: joined.length, block, pieces: [...pieces], whole: [...whole] };
    joined.push({ ...passage, pieces: open.pieces, whole: open.whole });
  }
  return joined;
}

/** A passage of the bare text as passages of the source: one, unless it has run out of its block. */
function* inSource({ pieces, whole = [], ...passage }: Passage, bare: BareText): Generator<Passage> {
  const byBlock = new Map<Container, Piece[]>();
  for (const { block, piece } of pieces.flatMap((each) => bare.take(each))) {
    const own = byBlock.get(block);
    if (own) own.push(piece);
    else byBlock.set(block, [piece]);
  }
  const found = whole.flatMap((span) => {
    const parts = bare.inSource(span);
    return parts.slice(-1).map(({ to }) => ({ from: parts[0].from, to }));
  });
  for (const [block, own] of byBlock) {
    const role = block.role === 'prose' || passage.role === 'note' ? passage.role : block.role;
    const reach = { from: own[0].from, to: own[own.length - 1].to };
    const spans = united([...overlapping(block.whole, reach), ...found], false);
    const names = overlapping(block.names, reach);
    const { startsParagraph = passage.startsParagraph } = reach.from < block.pieces[0].to ? block : {};
    yield {
      ...passage,
      role,
      pieces: own,
      // Each of the markup's notes is a paragraph of the bare text, which says nothing of its place in the source.
      startsParagraph: block.isNote && reach.from >= block.pieces[0].to ? undefined : startsParagraph,
      ...(block.isEntry && role === 'heading' && { isEntry: true }),
      ...(block.isFootnote && { isLeftAlone: true }),
      ...(spans.length > 0 && { whole: spans }),
      ...(names.length > 0 && { names }),
    };
  }
}

/** `outer` holds the container's own markup and landmarks. With `hardWrap`, a soft line end runs on. */
export function readBlocks(
  blocks: readonly Container[],
  outer: LayoutBuilder,
  reading: Layout['reading'],
): Layout {
  const { source, script } = outer;
  const { format, hardWrap } = reading;
  const bare = new BareText(source, blocks);
  const inner = readPlain(new LayoutBuilder(bare.text, script), {
    ...reading,
    format: 'plain',
    hardWrap: hardWrap && undefined,
  });
  const passages = joinLines(inner.passages, bare, script, hardWrap !== false)
    .flatMap((passage) => [...inSource(passage, bare)])
    .sort((a, b) => a.pieces[0].from - b.pieces[0].from);

  const { markup, landmarks } = outer.finish(reading);
  const notes = blocks.flatMap(({ isNote, pieces }): Span[] => (isNote ? pieces : []));
  const found = inner.landmarks.flatMap(({ offset, ...landmark }) =>
    bare
      .inSource({ from: offset, to: offset + 3 })
      .slice(0, 1)
      .map(({ from }) => ({ ...landmark, offset: from })),
  );
  return {
    reading: { ...inner.reading, format, hardWrap },
    passages,
    plain: inner.plain,
    markup: united([...markup, ...inner.markup.flatMap((span) => bare.inSource(span))]),
    notes: united([...notes, ...inner.notes.flatMap((span) => bare.inSource(span))]),
    landmarks: landmarks.length > 0 ? landmarks : found.sort((a, b) => a.offset - b.offset),
  };
}
