import { create } from 'zustand';
import type { DocumentContent } from '../../documents/document.ts';
import type { Decision } from '../../text/decision.ts';
import { commit } from '../desk/history.ts';
import { useDesk } from '../desk/store.ts';
import { currentRule } from './navigate.ts';
import type { Recurrence } from './recurrence.ts';

/** The last decision, ready to be made wherever its phrase recurs. It lapses at the next change to the document. */
export const useOffer = create<{ offer?: Recurrence }>(() => ({}));

let offeredFor: DocumentContent | undefined;

useDesk.subscribe(({ content }) => {
  if (content !== offeredFor && useOffer.getState().offer) useOffer.setState({ offer: undefined });
});

export async function offerElsewhere(decisions: readonly Decision[]): Promise<void> {
  const { content } = useDesk.getState();
  // Loaded late, for its table of variant forms.
  const { findRecurrence } = await import('./recurrence.ts');
  const desk = useDesk.getState();
  if (desk.content !== content) return;
  offeredFor = content;
  useOffer.setState({ offer: findRecurrence(desk, currentRule(desk), decisions) });
}

export function takeOffer(): void {
  const { offer } = useOffer.getState();
  if (offer) commit({ make: offer.decisions });
}
