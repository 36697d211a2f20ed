// Reads codes, compositions and old forms as the characters that they stand for. The source stays as it is.
import { characterEnd } from '../../../text/character.ts';
import type { Piece } from '../../../text/passage.ts';
import type { Layout, ReadingOptions } from '../../layout.ts';
import { UNKNOWN_CHARACTER } from '../layout-builder.ts';
import { codeOf, DESCRIBED_CHARACTER, isStandIn } from './codes.ts';

const DESCRIBED = new RegExp(DESCRIBED_CHARACTER, 'g');

class Resolver {
  private readonly own: ReadonlyMap<string, string>;
  private readonly published: ReadonlyMap<string, string>;

  constructor(
    private readonly source: string,
    { characters = {}, published = {} }: ReadingOptions,
  ) {
    this.own = new Map(Object.entries(characters));
    this.published = new Map(Object.entries(published));
  }

  resolve(piece: Piece): Piece | Piece[] {
    if (piece.lacuna) return piece;
    return piece.reads === undefined ? this.split(piece) : this.reread(piece, piece.reads);
  }

  /** What a person gives is final. What a table or the source's header gives may be an old form in its turn. */
  private read(code: string, declared?: string): string | undefined {
    const found = declared ?? this.published.get(code);
    const form = found ?? code;
    return this.own.get(code) ?? this.own.get(form) ?? this.published.get(form) ?? found;
  }

  /** A piece that a format already reads as something else. */
  private reread(piece: Piece, reads: string): Piece {
    const written = this.source.slice(piece.from, piece.to);
    const isUnknown = reads === UNKNOWN_CHARACTER;
    const code = codeOf(written);
    if (code && (isUnknown || written.startsWith('<'))) {
      const declared = isUnknown || isStandIn(reads) ? undefined : reads;
      return { ...piece, code, reads: this.read(code, declared) ?? reads };
    }
    // CBETA's correction `[A>B]` has a box for each code in B.
    const codes = written.slice(written.lastIndexOf('>') + 1).match(DESCRIBED) ?? [];
    const [first] = codes;
    const reread = reads.replace(/[\p{Script=Han}\p{Co}□]/gu, (character) => {
      const key = character === UNKNOWN_CHARACTER ? codes.shift() : character;
      return (key && this.read(key)) ?? character;
    });
    if (isUnknown && first) return { ...piece, code: first, reads: reread };
    return reread === reads ? piece : { ...piece, reads: reread };
  }

  /** Cuts out each character of plain text that is read as another. */
  private split(piece: Piece): Piece | Piece[] {
    const { source } = this;
    const parts: Piece[] = [];
    let start = piece.from;
    for (let from = start, to: number; from < piece.to; from = to) {
      to = Math.min(piece.to, characterEnd(source, from));
      const code = source.slice(from, to);
      const reads = this.read(code);
      if (reads === undefined || reads === code) continue;
      if (start < from) parts.push({ from: start, to: from });
      parts.push({ from, to, reads, code });
      start = to;
    }
    if (parts.length === 0) return piece;
    if (start < piece.to) parts.push({ from: start, to: piece.to });
    const { opensTitle, closesTitle } = piece;
    if (opensTitle) parts[0] = { ...parts[0], opensTitle };
    if (closesTitle) parts[parts.length - 1] = { ...parts[parts.length - 1], closesTitle };
    return parts;
  }
}

/** The layout with its characters resolved, and with the tables in force in its `reading`, for the writers. */
export function withCharacters(source: string, layout: Layout, options: ReadingOptions): Layout {
  const { characters, published, normalise } = options;
  const resolver = new Resolver(source, options);
  // Most texts have no table that bears on their plain characters, and need not be gone through one by one.
  const keys = Object.keys({ ...published, ...characters });
  const changesText = keys.some((key) => !key.startsWith('&'));
  const passages = layout.passages.map((passage) => ({
    ...passage,
    pieces: passage.pieces.flatMap((piece) =>
      changesText || piece.reads !== undefined ? resolver.resolve(piece) : piece,
    ),
  }));
  const tables = {
    ...(characters && { characters }),
    ...(published && { published }),
    ...(normalise && { normalise }),
  };
  return { ...layout, passages, reading: { ...layout.reading, ...tables } };
}
