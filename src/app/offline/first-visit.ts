import { useDesk } from '../session/store.ts';

/** How long a blank page is left alone, in case a paste is about to need the connection. */
const BLANK_PAGE_MS = 8000;
/** The rest of the first screen is marked within this. */
const AFTER_FIRST_MARKS_MS = 1000;

/** Resolves when more may be downloaded: after the first marks, or when it seems that none are wanted yet. */
export function connectionFree(): Promise<void> {
  if (navigator.serviceWorker?.controller) return Promise.resolve();
  return new Promise((resolve) => {
    const timer = setInterval(() => useDesk.getState().status === 'working' || release(), BLANK_PAGE_MS);
    const unsubscribe = useDesk.subscribe(({ status, analysis }) => {
      if (status === 'done' || analysis?.progress) release();
    });
    function release(): void {
      clearInterval(timer);
      unsubscribe();
      setTimeout(resolve, useDesk.getState().analysis ? AFTER_FIRST_MARKS_MS : 0);
    }
  });
}
