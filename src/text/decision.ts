import type { FindingKind } from './finding.ts';
import type { NameKind, SpanKind } from './mark.ts';
import type { Span } from './span.ts';

/**
 * A person's ruling on the gap at `offset` (as in `Gap`): this mark, or with `null` no break.
 * On an Urdu mark of the source it says whether the sentence ends there.
 */
export interface GapDecision {
  readonly type: 'gap';
  readonly offset: number;
  readonly mark: string | null;
  /** How many of the added quotations that close here hold the mark: 1 for 。」, 0 for 」。. */
  readonly inside?: number;
}

/** A person's ruling that a span is, or is not, a quotation, a title or a name. */
export interface PairDecision extends Span {
  readonly type: 'pair';
  readonly kind: SpanKind;
  readonly present: boolean;
  /** What a name is the name of. Left out, it is the model's guess. */
  readonly nameKind?: NameKind;
}

export const STRUCTURES = ['prose', 'heading', 'byline', 'verse', 'note'] as const;
export type Structure = (typeof STRUCTURES)[number];

/** A person's ruling on what a stretch of text is, whatever its format guessed. No two overlap. */
export interface StructureDecision extends Span {
  readonly type: 'structure';
  readonly kind: Structure;
}

/** A person's ruling that a paragraph does, or does not, end with the character before `offset` and its marks. */
export interface ParagraphDecision {
  readonly type: 'paragraph';
  readonly offset: number;
  readonly present: boolean;
}

/** A finding that a person has turned down. */
export interface Dismissal extends Span {
  readonly type: 'dismissal';
  readonly kind: FindingKind;
}

/** A sentence that a person has read and found right. It has the marks that are ruled or written there, and no others. */
export interface Confirmation extends Span {
  readonly type: 'confirmation';
}

/** Decisions outrank the model and are stored apart from its predictions. */
export type Decision =
  GapDecision | PairDecision | StructureDecision | ParagraphDecision | Dismissal | Confirmation;

/** Whether a decision is on a gap between two characters, rather than on a span. */
export const isOnGap = (decision: Decision): decision is GapDecision | ParagraphDecision =>
  decision.type === 'gap' || decision.type === 'paragraph';

/** The same decision in another place. One on a gap stands at `to`. */
export function placedAt(decision: Decision, from: number, to: number): Decision {
  // A keystroke moves all the decisions of a confirmed book, and a literal is several times quicker than a spread.
  if (decision.type === 'gap' && decision.inside === undefined)
    return { type: 'gap', offset: to, mark: decision.mark };
  if (decision.type === 'confirmation') return { type: 'confirmation', from, to };
  return isOnGap(decision) ? { ...decision, offset: to } : { ...decision, from, to };
}

export function movedBy(decision: Decision, shift: number): Decision {
  if (shift === 0) return decision;
  return isOnGap(decision)
    ? placedAt(decision, decision.offset + shift, decision.offset + shift)
    : placedAt(decision, decision.from + shift, decision.to + shift);
}
