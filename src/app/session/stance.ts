// The view and mode in which each document was left. To lose them is harmless, so they are no part of the document.
import type { Desk } from '../../desk/state.ts';
import { localState } from '../ui/local-storage.ts';

export type Stance = Pick<Desk, 'view' | 'reviewing' | 'readsThrough'>;

/** By document, the latest last. */
type Kept = readonly (readonly [id: string, stance: Stance])[];

const KEY = 'caesura.stances';
const MOST_KEPT = 200;
const stored = localState<Kept>();

function readAll(): Kept {
  try {
    const { state } = stored.getItem(KEY) as { state: Kept };
    return state.filter(Array.isArray);
  } catch {
    return [];
  }
}

export const readStance = (id: string): Stance | undefined => readAll().find(([own]) => own === id)?.[1];

export function keepStance(id: string, { view, reviewing, readsThrough }: Stance): void {
  const others = readAll().filter(([own]) => own !== id);
  stored.setItem(KEY, { state: [...others.slice(1 - MOST_KEPT), [id, { view, reviewing, readsThrough }]] });
}
