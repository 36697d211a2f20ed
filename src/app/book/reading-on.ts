// Reading through a book runs on from juan to juan.
import { readThrough } from '../../desk/commands/read-through.ts';
import { caretAt, isReadingThrough, shareRead } from '../../desk/state.ts';
import { attempt } from '../session/attempt.ts';
import { juanSummaries } from '../session/books.ts';
import { documentStore } from '../session/documents.ts';
import { markerUntil, openJuan } from '../session/juan.ts';
import { focusPage } from '../session/page.ts';
import { hasDraftMarks, type SessionState } from '../session/state.ts';
import { session, shelf, useDesk } from '../session/store.ts';
import { notify } from '../ui/toasts.tsx';
import { translate } from '../ui/translate.ts';

/** The desk has the processor to itself until it has been idle for this long. */
const IDLE_MS = 1500;

/** In the pauses of the work, lays out every juan, so that Find has them, and marks the next. Gives the way to stop. */
export function readAhead(): () => void {
  let working = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  async function work(signal: AbortSignal): Promise<void> {
    const { indexOf } = await import('../../desk/places/search.ts');
    for await (const { desk } of shelf.browse({ signal })) indexOf(desk);
    const all = await juanSummaries();
    const next = all.at(all.findIndex(({ id }) => id === documentStore.opened.id) + 1);
    if (next) await shelf.deskOf(next, markerUntil(signal));
  }
  function stop(): void {
    clearTimeout(timer);
    working.abort();
  }
  function wait({ status, analysis }: SessionState): void {
    stop();
    const { signal } = (working = new AbortController());
    // It only saves time later, when a failure would be met again and reported.
    if (status === 'done' && !hasDraftMarks(analysis))
      timer = setTimeout(() => work(signal).catch(() => undefined), IDLE_MS);
  }
  wait(session.state);
  const unsubscribe = useDesk.subscribe(
    (now, before) => (now.status !== before.status || now.analysis !== before.analysis) && wait(now),
  );
  return () => {
    stop();
    unsubscribe();
  };
}

async function goToUnread(): Promise<void> {
  const { id, title } = documentStore.opened;
  const all = await juanSummaries();
  const here = all.findIndex((each) => each.id === id);
  const next = [...all.slice(here + 1), ...all.slice(0, here)].find(
    ({ read, length }) => read !== 1 && length > 0,
  );
  if (!next) return notify({ text: translate('book.allRead') });
  await openJuan(next.id, (desk) => readThrough({ ...desk, selection: caretAt(desk.content.source.length) }));
  const goBack = (): void => void attempt(() => openJuan(id, () => ({ travel: 'undo' })));
  notify({
    text: translate('book.readOn', { done: title, next: next.title || next.opening }),
    action: { label: translate('shell.undo'), run: goBack },
  });
  setTimeout(focusPage);
}

/** When the last sentence of a juan is confirmed, the first unread one of the next is lit. Gives the way to stop. */
export const readOnThroughBook = (): (() => void) =>
  useDesk.subscribe((now, before) => {
    const hasConfirmed = now.opened === before.opened && now.decided !== before.decided && !document.hidden;
    if (
      hasConfirmed &&
      isReadingThrough(now) &&
      shareRead(now) === 1 &&
      before.decided.shareRead(before.content.source) < 1
    )
      void attempt(goToUnread);
  });
