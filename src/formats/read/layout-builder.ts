import type { Passage, Piece, Role } from '../../text/passage.ts';
import type { Span } from '../../text/span.ts';
import type { Landmark, Layout } from '../layout.ts';
import type { Script } from '../script.ts';
import { withoutLayoutSpace } from './spacing.ts';

/** What a character that the source can only describe, such as `&KR1393;`, is read as. */
export const UNKNOWN_CHARACTER = '□';

/** A passage that is still being read. */
export interface OpenPassage {
  role: Role;
  readonly pieces: Piece[];
  whole?: Span[];
  startsParagraph?: boolean;
  isEntry?: boolean;
}

function extend(spans: Span[], from: number, to: number): void {
  const last = spans.at(-1);
  if (last !== undefined && last.to >= from) spans[spans.length - 1] = { from: last.from, to };
  else if (from < to) spans.push({ from, to });
}

/** Gathers a layout from a reader that goes through the source from start to end. */
export class LayoutBuilder {
  private readonly passages: OpenPassage[] = [];
  private readonly markupSpans: Span[] = [];
  private readonly noteSpans: Span[] = [];
  readonly landmarks: Landmark[] = [];

  constructor(
    readonly source: string,
    readonly script: Script,
  ) {}

  passage(role: Role): OpenPassage {
    const passage = { role, pieces: [] };
    this.passages.push(passage);
    return passage;
  }

  markup(from: number, to: number): void {
    extend(this.markupSpans, from, to);
  }

  note(from: number, to: number): void {
    extend(this.noteSpans, from, to);
  }

  landmark(kind: Landmark['kind'], label: string, offset: number): void {
    this.landmarks.push({ kind, label, offset });
  }

  finish(reading: Layout['reading']): Layout {
    const kept: Omit<Passage, 'plainIndex'>[] = [];
    for (const { pieces, ...passage } of this.passages) {
      const read = withoutLayoutSpace(this.source, pieces, this.script);
      if (read.length > 0) kept.push({ ...passage, pieces: read });
    }
    kept.sort((a, b) => a.pieces[0].from - b.pieces[0].from);
    const passages = kept.map((passage, plainIndex) => ({ ...passage, plainIndex }));
    return {
      reading,
      passages,
      plain: { source: this.source, passages },
      markup: this.markupSpans,
      notes: this.noteSpans,
      landmarks: this.landmarks.sort((a, b) => a.offset - b.offset),
    };
  }
}
