// Feeds the session with what happens outside it. Nothing here is told of the session's own changes.
import { bookWith, openBook, sharedBy, startBooks, useBooks } from './books.ts';
import { startDocuments } from './documents.ts';
import { engine, followStageChoice, useBackendChoice, useEngineStatus } from './engine.ts';
import { type Preferences, usePreferences } from './preferences.ts';
import { dismissNews } from '../ui/toasts.tsx';
import { readStance } from './stance.ts';
import { session, shelf } from './store.ts';

function takePreferences({ order, doubtBelow, counts, houseStyle }: Preferences): void {
  session.update({ queue: { order, doubtBelow, counts }, shared: { ...session.state.shared, houseStyle } });
}

/** Resolves once the last document is on the desk. */
export function startSession(): Promise<void> {
  session.hinder({ isTooSoon: useBackendChoice.getState().isSlowDevice === undefined });
  takePreferences(usePreferences.getState());
  usePreferences.subscribe(takePreferences);
  followStageChoice();
  useEngineStatus.subscribe(({ defaults, modelRevision, quick }, before) => {
    if (defaults !== before.defaults) session.update({ defaults });
    if (modelRevision !== before.modelRevision) session.changeModel(quick !== before.quick);
  });
  addEventListener('online', () => session.hinder({ hasFailed: false }));
  addEventListener('beforeunload', (event) => shelf.isChanging && event.preventDefault());
  useBooks.subscribe(() => session.share({ book: sharedBy(openBook()) }));
  return startDocuments(startBooks(), ({ position, ...content }, cause, id) => {
    if (cause === 'followed') return session.follow(content);
    const book = bookWith(id);
    shelf.putAway();
    shelf.keepOnly(book?.juan ?? []);
    session.open(content, position, readStance(id), {
      book: sharedBy(book),
      earlier: shelf.takeDown(id, content),
    });
    dismissNews();
  });
}

/** Times the device, and lets the closer reading begin. One that was slow is timed at each visit: it may have been busy. */
export async function checkDevice(): Promise<void> {
  if (useBackendChoice.getState().isSlowDevice !== false)
    useBackendChoice.setState({ isSlowDevice: await engine.isSlowDevice().catch(() => undefined) });
  session.hinder({ isTooSoon: false });
}
