// The apparatus as the edition holds it: signs that stand in its lines, and what they point at.
import {
  type Decision,
  isApparatus,
  isOfType,
  type Emendation,
  type VariantDecision,
} from '../../../text/decision.ts';
import type { Span } from '../../../text/span.ts';
import type { EditionFormat, Typesetting } from '../typesetting.ts';

/** Words that the scholar has emended, or for which they have recorded another witness's reading. */
export interface Lemma extends Span {
  readonly emendation?: Emendation;
  readonly variants: readonly VariantDecision[];
}

/** A scholar's note. It has a number, and a name for links, once its juan is known. */
export interface EditorNote {
  readonly lines: readonly string[];
  readonly id: string;
  readonly number: string;
  /** The number in its brackets. */
  readonly label: string;
}

/**
 * It is no part of the text, so headings are listed and names indexed without it. It is a note's number, words that
 * were deleted, or an edge of a lemma, whose `text` is a bracket if words were supplied there.
 */
export type Sign = { readonly type: 'sign'; readonly text: string } & (
  | { readonly role: 'reference'; readonly note: EditorNote }
  | { readonly role: 'deleted' }
  | { readonly role: 'opens' | 'closes'; readonly lemma: Lemma }
);

export const isPrinted = (decision: Decision): boolean =>
  isApparatus(decision) &&
  (decision.type === 'note'
    ? decision.text.trim() !== ''
    : decision.type === 'emendation' || decision.verdict !== 'ignored');

/** Whether an edition shows anything of these decisions, beyond the emended words themselves. */
export function showsApparatus(
  decisions: readonly Decision[],
  { emendations }: Typesetting,
  format: EditionFormat,
): boolean {
  const printed = decisions.filter(isPrinted);
  if (format === 'tei') return printed.length > 0;
  return printed.some(isOfType('note')) || (emendations === 'shown' && printed.some(isOfType('emendation')));
}
