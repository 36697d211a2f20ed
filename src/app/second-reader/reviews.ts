// The changes that are left in each juan of a visit.
import { useEffect, useState } from 'react';
import { asCopied } from '../../desk/second-reader/copy.ts';
import { type Review, reviewOf, takeAsRead } from '../../desk/second-reader/review.ts';
import type { Desk } from '../../desk/state.ts';
import type { Transaction } from '../../desk/transaction.ts';
import { useShelfChanges } from '../session/books.ts';
import { documentStore, useDocuments } from '../session/documents.ts';
import { changeJuan } from '../session/juan.ts';
import type { Juan } from '../session/shelf.ts';
import { shelf } from '../session/store.ts';
import type { Visit } from './store.ts';

/** Comparing a book holds the page for no longer than this at a time. */
const SLICE_MS = 12;

async function* inSlices<Item>(items: readonly Item[]): AsyncGenerator<Item> {
  let sliceEnds = performance.now() + SLICE_MS;
  for (const item of items) {
    yield item;
    if (performance.now() < sliceEnds) continue;
    await new Promise((resolve) => setTimeout(resolve));
    sliceEnds = performance.now() + SLICE_MS;
  }
}

export function reviewIn({ juan }: Visit, id: string, desk: Desk): Review | undefined {
  const incoming = juan.get(id);
  if (!incoming || 'base' in incoming) return incoming && reviewOf(desk.content, incoming);
  const theirs = asCopied(desk, incoming);
  return theirs && reviewOf(desk.content, { stamp: incoming.stamp, base: desk.content, theirs });
}

export interface Tally {
  readonly changes: number;
  readonly contested: number;
  /** The sentences that the other side has confirmed, and this has not. */
  readonly read: number;
}

export const tallyOf = (review: Review): Tally => ({
  changes: review.left.length,
  contested: review.left.filter(({ isContested }) => isContested).length,
  read: review.left.length === 0 ? takeAsRead(review).count : 0,
});

/** By the id of each juan but the open one. */
export type Tallies = ReadonlyMap<string, Tally & { readonly modified: number }>;

async function talliesOf(
  { juan }: Visit,
  known: Map<string, Tally & { modified: number }>,
): Promise<Tallies> {
  const summaries = (await documentStore.list()).filter(({ id, deleted }) => !deleted && juan.has(id));
  const others = summaries.filter(({ id }) => id !== documentStore.opened.id);
  const stale = others.filter(({ id, modified }) => known.get(id)?.modified !== modified);
  for await (const { id } of inSlices(stale)) {
    const [{ modified, content }, incoming] = [await documentStore.read(id), juan.get(id)];
    if (incoming && 'base' in incoming) known.set(id, { ...tallyOf(reviewOf(content, incoming)), modified });
  }
  return new Map([...known].filter(([id]) => others.some((each) => each.id === id)));
}

/** Nothing until they are known for the juan that is now open. */
export function useTallies(visit: Visit): Tallies | undefined {
  const id = useDocuments((state) => state.id);
  const changes = useShelfChanges();
  const [known] = useState(() => new Map<string, Tally & { modified: number }>());
  const [found, setFound] = useState<{ id: string; changes: number; tallies: Tallies }>();
  useEffect(() => {
    let isWanted = true;
    const take = (tallies: Tallies): void => void (isWanted && setFound({ id, changes, tallies }));
    talliesOf(visit, known).then(take, () => take(new Map(known)));
    return () => void (isWanted = false);
  }, [visit, known, id, changes]);
  return found?.id === id && found.changes === changes ? found.tallies : undefined;
}

/** Does something in the open juan and in these others, as one step of undo. */
export async function inEveryJuan(
  visit: Visit,
  others: Tallies,
  make: (review: Review) => Transaction | undefined,
): Promise<void> {
  const changes: [Juan, Transaction][] = [];
  for await (const { id, title, opening, modified } of inSlices(await documentStore.list())) {
    if (!others.has(id) && id !== documentStore.opened.id) continue;
    const desk = await shelf.deskOf({ id, modified });
    const review = reviewIn(visit, id, desk);
    const transaction = review && make(review);
    if (transaction) changes.push([{ id, title: title || opening, desk }, transaction]);
  }
  await changeJuan(changes);
}
