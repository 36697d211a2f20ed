// Going from variant to variant, and judging each.
import { create } from 'zustand';
import { placeAt, placeBeyond, type VariantPlace } from '../../desk/collation/places.ts';
import { review } from '../../desk/commands/navigation.ts';
import type { FormPair } from '../../desk/content/witness.ts';
import { runsNear } from '../../desk/shown/edition.ts';
import { type Desk, spanOf } from '../../desk/state.ts';
import type { Transaction } from '../../desk/transaction.ts';
import { newNoteId } from '../../documents/document.ts';
import { runsIn } from '../../formats/edition/runs.ts';
import { isOneCharacter } from '../../formats/read/characters/codes.ts';
import { focusPage } from '../session/page.ts';
import { showPanel } from '../session/panels.ts';
import { act, dispatch, session } from '../session/store.ts';
import { notify } from '../ui/toasts.tsx';
import { translate } from '../ui/translate.ts';
import { fillCode, formsOf, setForms } from './forms.ts';
import { placesOnDesk, useVariants } from './variants.ts';

export const placeAtCursor = (): VariantPlace | undefined =>
  placeAt(placesOnDesk() ?? [], spanOf(session.state.selection));

export function goToVariant(step: 1 | -1): void {
  const place = placeBeyond(placesOnDesk() ?? [], spanOf(session.state.selection), step);
  if (place) act(() => review(place));
}

export function startReview(): void {
  const place = placeAtCursor();
  showPanel('variants');
  if (place) act(() => review(place));
  else goToVariant(1);
  setTimeout(focusPage);
}

/** The note that the last verdict drafted. It stays in the bar, to be edited, while the next variant is shown. */
export const useDraft = create<string | undefined>(() => undefined);

/** Judges the variant at the cursor, and goes on to the next. */
export function judge(
  verdict: (desk: Desk, place: VariantPlace, id: string) => Transaction | undefined,
): void {
  const [place, id] = [placeAtCursor(), newNoteId()];
  const transaction = place && !place.verdict ? verdict(session.state, place, id) : undefined;
  if (!transaction || !dispatch({ ...transaction, reviewing: true })) return;
  useDraft.setState(id, true);
  goToVariant(1);
}

/** The one character of the base and the one of a witness, if that is all that differs. */
export function pairOf({ base, readings, isCrossed }: VariantPlace): FormPair | undefined {
  const [{ reads, lost }] = readings;
  return !lost && !isCrossed && isOneCharacter(base) && isOneCharacter(reads) ? [base, reads] : undefined;
}

/** The code of a lost character, which may stand in other places too, and what a witness has for it. */
export function lostCodeOf(desk: Desk, place: VariantPlace): FormPair | undefined {
  const [run, other] = runsIn(runsNear(desk, place), place);
  const [{ reads, lost }] = place.readings;
  return lost && run?.code && !other && isOneCharacter(reads) ? [run.code, reads] : undefined;
}

export function setAsideForm(pair: FormPair): void {
  setForms(pair, true);
  useVariants.setState({ forms: formsOf(session.state) });
  notify({ text: translate('variants.formSet', { base: pair[0], reads: pair[1] }) });
  goToVariant(1);
}

export function fillEverywhere([code, reads]: FormPair): void {
  fillCode(code, reads);
  notify({ text: translate('variants.filled', { code, reads }) });
  goToVariant(1);
}
