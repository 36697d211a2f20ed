import type { FindingKind } from './finding.ts';
import type { PairKind } from './mark.ts';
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

/** A person's ruling that a span is, or is not, a quotation or title. */
export interface PairDecision extends Span {
  readonly type: 'pair';
  readonly kind: PairKind;
  readonly present: boolean;
}

/** A finding that a person has turned down. */
export interface Dismissal extends Span {
  readonly type: 'dismissal';
  readonly kind: FindingKind;
}

/** Decisions outrank the model and are stored apart from its predictions. */
export type Decision = GapDecision | PairDecision | Dismissal;
