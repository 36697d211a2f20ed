import type * as z from 'zod/mini';
import type { DECISION_KINDS } from './decision-kinds.ts';

type Kinds = typeof DECISION_KINDS;
export type DecisionType = keyof Kinds;
export type DecisionOf<Type extends DecisionType> = Type extends unknown
  ? Readonly<z.infer<Kinds[Type]['schema']>>
  : never;

/** Decisions outrank the model and are stored apart from its predictions. `decision-kinds.ts` defines them. */
export type Decision = DecisionOf<DecisionType>;
export type GapDecision = DecisionOf<'gap'>;
export type PairDecision = DecisionOf<'pair'>;
export type StructureDecision = DecisionOf<'structure'>;
export type ParagraphDecision = DecisionOf<'paragraph'>;
export type Dismissal = DecisionOf<'dismissal'>;
export type Confirmation = DecisionOf<'confirmation'>;
export type Emendation = DecisionOf<'emendation'>;
export type VariantDecision = DecisionOf<'variant'>;
export type Note = DecisionOf<'note'>;

/** What a person has written in a note: all of it, unless they have only added to a draft. */
export const ownWordsOf = ({ text, draft = '' }: Note): string =>
  text.startsWith(draft) ? text.slice(draft.length).trim() : text;

/** Whether a decision belongs to the apparatus, which the edition prints and the model never sees. */
export const isApparatus = (decision: Decision): decision is Emendation | VariantDecision | Note =>
  decision.type === 'emendation' || decision.type === 'variant' || decision.type === 'note';

/** Whether a decision is on a gap between two characters, rather than on a span. */
export const isOnGap = (decision: Decision): decision is Extract<Decision, { offset: number }> =>
  'offset' in decision;

export const startOf = (decision: Decision): number => (isOnGap(decision) ? decision.offset : decision.from);
export const endOf = (decision: Decision): number => (isOnGap(decision) ? decision.offset : decision.to);

export const isOfType =
  <Type extends DecisionType>(type: Type) =>
  (decision: Decision): decision is Extract<Decision, { type: Type }> =>
    decision.type === type;

/** Whether a field says where a decision stands, rather than what it rules. */
export const isPlace = (field: string): boolean => field === 'offset' || field === 'from' || field === 'to';

/** Whether the person kept what was proposed or changed it, if the decision says. */
export function verdictOf(decision: Decision): 'accepted' | 'changed' | undefined {
  if (!('proposed' in decision) || decision.proposed === undefined) return undefined;
  return decision.proposed === ('mark' in decision ? decision.mark : decision.present)
    ? 'accepted'
    : 'changed';
}

/** A literal of this type fails to compile when a field is added to the kind and not to it. */
type Whole<Kind> = Record<keyof Kind, unknown>;

/** The same decision in another place. One on a gap stands at `to`. */
export function placedAt(decision: Decision, from: number, to: number): Decision {
  // A keystroke moves all the decisions of a confirmed book, and a literal is several times quicker than a spread.
  if (decision.type === 'gap') {
    const { type, mark, inside, proposed } = decision;
    return { type, offset: to, mark, inside, proposed } satisfies Whole<GapDecision>;
  }
  if (decision.type === 'confirmation')
    return { type: decision.type, from, to } satisfies Whole<Confirmation>;
  return isOnGap(decision) ? { ...decision, offset: to } : { ...decision, from, to };
}

export const movedBy = (decision: Decision, shift: number): Decision =>
  shift === 0 ? decision : placedAt(decision, startOf(decision) + shift, endOf(decision) + shift);
