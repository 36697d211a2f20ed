// A person's own file keeps the base text, so what was found in the emended text is carried back onto it.
import { baseEdits } from '../../text/base-text.ts';
import { EditMap } from '../../text/change.ts';
import { type Decision, isOnGap, placedAt } from '../../text/decision.ts';
import { applyEdits, type Edit, type Finding } from '../../text/finding.ts';
import { followWords } from '../../text/following-edits.ts';
import type { Point } from '../../text/lists.ts';
import type { Passage } from '../../text/passage.ts';
import { SEGMENTATION } from '../../text/segmentation.ts';
import { firstIndex, type Span } from '../../text/span.ts';
import type { Marked } from '../marked.ts';
import { readSource } from '../read/read.ts';
import { layoutOf } from './edits.ts';

/** Words that were deleted from the end of a passage come back before its last mark. */
function editsOf(marked: Marked): Edit[] {
  const edits = baseEdits(marked.decisions ?? []);
  if (edits.every(({ from, to }) => from < to)) return edits;
  const ends = new Set(layoutOf(marked).passages.map(({ pieces }) => pieces.at(-1)?.to));
  return edits.map((edit) => (ends.has(edit.to) ? { ...edit, keepsMarks: true } : edit));
}

/** Moves places onto the base text. One beside an emendation is kept among words, and out of markup. */
class Carrier {
  readonly edits: EditMap;
  private readonly pieces: (Span & { isWhole: boolean; opensPassage: boolean })[];

  constructor(edits: readonly Edit[], passages: readonly Passage[]) {
    this.edits = new EditMap(edits);
    this.pieces = passages
      .flatMap(({ pieces }) =>
        pieces.map(({ from, to, reads }, at) => ({
          from,
          to,
          isWhole: reads !== undefined,
          opensPassage: at === 0,
        })),
      )
      .sort((a, b) => a.from - b.from);
  }

  private isNear(offset: number): boolean {
    return this.edits.touches({ from: offset, to: offset });
  }

  /** The end of the last character that begins before an offset of the base text. */
  private afterWords(offset: number): number {
    const { pieces } = this;
    const piece: (typeof pieces)[number] | undefined =
      pieces[firstIndex(pieces.length, (index) => pieces[index].from >= offset) - 1];
    return !piece ? 0 : piece.isWhole ? piece.to : Math.min(offset, piece.to);
  }

  private nextPiece(offset: number): (typeof this.pieces)[number] | undefined {
    return this.pieces.at(firstIndex(this.pieces.length, (index) => this.pieces[index].to > offset));
  }

  gap(offset: number): number | undefined {
    const moved = this.edits.gap(offset);
    if (moved === undefined || !this.isNear(offset)) return moved;
    const [end, next] = [this.afterWords(moved), this.nextPiece(moved)];
    // It closed words that were supplied at the head of a paragraph or of commentary.
    return end === 0 || (end < moved && next?.opensPassage && next.from === moved) ? undefined : end;
  }

  span(span: Span): Span | undefined {
    const [first, shift] = this.edits.reaching(span.from + 1);
    let from = first?.from === span.from ? span.from + shift : this.edits.start(span.from);
    let to = this.edits.end(span.to);
    const next = this.isNear(span.from) && this.nextPiece(from);
    if (next) from = next.isWhole ? next.from : Math.max(from, next.from);
    if (this.isNear(span.to)) to = this.afterWords(to);
    return from < to ? { from, to } : undefined;
  }

  /** Of two that come to one place, as those before and after supplied words do, the first stays. */
  points<Item extends Point>(items: readonly Item[]): Item[] {
    const kept: Item[] = [];
    for (const item of items) {
      const offset = this.gap(item.offset);
      if (offset !== undefined && offset > (kept.at(-1)?.offset ?? -1)) kept.push({ ...item, offset });
    }
    return kept;
  }

  spans<Item extends Span>(items: readonly Item[]): Item[] {
    return items.flatMap((item) => {
      const span = this.span(item);
      return span ? { ...item, ...span } : [];
    });
  }

  decision(decision: Decision): Decision[] {
    if (decision.type === 'emendation' || decision.type === 'variant') return [];
    if (decision.type === 'note') return [{ ...decision, ...followWords(decision, this.edits) }];
    if (!isOnGap(decision)) return this.spans([decision]);
    const offset = this.gap(decision.offset);
    return offset === undefined ? [] : [placedAt(decision, offset, offset)];
  }
}

/** The same marks on the text as it was before any emendation. Those within supplied words go with them. */
export function withBaseText(marked: Marked): Marked {
  const edits = editsOf(marked);
  if (edits.length === 0) return marked;
  const source = applyEdits(marked.source, edits);
  const carrier = new Carrier(edits, readSource(source, marked.language, marked.reading).passages);
  const { segmentation, fixes, unfixed } = marked;
  // A fix of emended words would change the base text. A fix and its finding must stay one object.
  const moved = new Map(
    [...segmentation.findings, ...(fixes ?? []), ...(unfixed ?? [])].map((finding) => [
      finding,
      carrier.edits.within(finding).length > 0 ? [] : carrier.edits.spans([finding]),
    ]),
  );
  const carried = (findings: readonly Finding[]): Finding[] =>
    findings.flatMap((each) => moved.get(each) ?? []);
  return {
    ...marked,
    source,
    segmentation: { ...SEGMENTATION.map(segmentation, carrier), findings: carried(segmentation.findings) },
    decisions: marked.decisions?.flatMap((each) => carrier.decision(each)),
    fixes: fixes && carried(fixes),
    unfixed: unfixed && carried(unfixed),
  };
}
