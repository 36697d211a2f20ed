// Moving about the open book, and acting on the whole of it.
import { useEffect, useMemo, useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Desk } from '../../desk/state.ts';
import type { Transaction } from '../../desk/transaction.ts';
import type { Analysis } from '../../engine/analysis.ts';
import type { Job } from '../../engine/job.ts';
import { notify } from '../ui/toasts.tsx';
import { translate } from '../ui/translate.ts';
import { countShelfChange, juanSummaries, useBook, useShelfChanges } from './books.ts';
import { documentStore, useDocuments } from './documents.ts';
import { engine } from './engine.ts';
import { keepStance } from './stance.ts';
import { stagesAllowed } from './state.ts';
import { storage } from './storage.ts';
import type { Juan, Marker } from './shelf.ts';
import { act, dispatch, session, shelf, useDesk } from './store.ts';

/** Finds a juan's marks as the desk would, and caches them, so that it then opens at once. */
export const markerUntil = (signal?: AbortSignal): Marker =>
  caching((job, previous) => engine.analyse(job, { signal, previous, stages: stagesAllowed(session.state) }));

export const caching =
  (analyse: (job: Job, previous?: Analysis) => Promise<Analysis>): Marker =>
  async (id, job, previous) => {
    const analysis = await analyse(job, previous);
    storage.ready?.writePredictions(id, analysis.blocks).catch(() => undefined);
    return analysis;
  };

/** While a juan is on its way to the desk, even the open one must be opened again. */
let openings = 0;

async function bringToDesk(id: string): Promise<boolean> {
  const summary = (await juanSummaries()).find((each) => each.id === id);
  if (!summary) return false;
  keepStance(id, session.state);
  await shelf.open(summary);
  return true;
}

/** Opens another juan in the view and mode of this one, and then does something there. */
export async function openJuan(id: string, then?: (desk: Desk) => Transaction | undefined): Promise<void> {
  if (id !== documentStore.opened.id || openings > 0) {
    openings++;
    if (!(await bringToDesk(id).finally(() => openings--))) return;
  }
  if (then) act(then);
}

/** Makes changes in several juan as one step of undo, and tells whether all were made. */
export async function changeJuan(changes: readonly (readonly [Juan, Transaction])[]): Promise<boolean> {
  const [, refused] = changes.find(([, { objection }]) => objection) ?? [];
  if (refused) return dispatch(refused);
  const passedOver = await shelf.change(changes).finally(countShelfChange);
  if (passedOver.length > 0)
    notify({
      tone: 'error',
      text: translate('book.passedOver', { names: passedOver.map(({ title }) => title).join(' · ') }),
    });
  return passedOver.length === 0;
}

export interface Scope {
  /** Empty until all have been read. */
  readonly juan: readonly Juan[];
  /** While they are being read. */
  readonly progress?: { readonly done: number; readonly total: number };
  readonly hasFailed?: boolean;
}

/** The open document or, with `isWholeBook`, every juan of its book, kept up to date. With `isMarked`, each has its marks. */
export function useScope(isWholeBook: boolean, isMarked = false): Scope {
  const { id, title } = useDocuments(useShallow(({ id, title }) => ({ id, title })));
  const [content, blocks] = [useDesk((desk) => desk.content), useDesk((desk) => desk.blocks)];
  const book = useBook();
  const changes = useShelfChanges();
  const [others, setOthers] = useState<Scope>();
  const isWide = isWholeBook && book !== undefined;
  useEffect(() => {
    if (!isWide) return;
    const reading = new AbortController();
    const { signal } = reading;
    const onProgress = (done: number, total: number): void =>
      setOthers((shown) => (shown?.juan.length ? shown : { juan: [], progress: { done, total } }));
    shelf.all({ mark: isMarked ? markerUntil(signal) : undefined, signal, onProgress }).then(
      (juan) => signal.aborted || setOthers({ juan }),
      () => signal.aborted || setOthers({ juan: [], hasFailed: true }),
    );
    return () => reading.abort();
  }, [isWide, isMarked, book?.juan, book?.characters, book?.normalise, id, changes]);
  return useMemo(() => {
    const own = { id, title, desk: { ...session.state, content, blocks } };
    if (!isWide) return { juan: [own] };
    return others
      ? { ...others, juan: others.juan.map((juan) => (juan.id === id ? own : juan)) }
      : { juan: [], progress: { done: 0, total: 1 } };
  }, [id, title, content, blocks, isWide, others]);
}
