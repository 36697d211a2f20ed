import { create } from 'zustand';
import { cacheName } from '../../engine/worker/model-files.ts';
import { documentStore } from '../session/documents.ts';
import { useEngineStatus } from '../session/engine.ts';
import { DOWNLOAD_LOCK, quickFlag, type Report, type Request } from './protocol.ts';

interface Offline {
  readonly report?: Report;
  /** A newer version is cached, and waits for the person's word. */
  readonly updateReady: boolean;
  /** Asks the browser to install the app, where it has offered to. */
  readonly install?: () => void;
}

export const useOffline = create<Offline>(() => ({ updateReady: false }));

const RETRY_MS = 60_000;
const UPDATE_INTERVAL_MS = 3_600_000;

let registration: ServiceWorkerRegistration | undefined;

const send = (worker: ServiceWorker | null | undefined, request: Request): void =>
  worker?.postMessage(request);
const check = (): void => send(registration?.active, { type: 'check', script: import.meta.url });

function follow(worker: ServiceWorker | null): void {
  const onState = (): void => {
    const isUpdate = registration?.active && registration.active !== worker;
    if (worker?.state === 'installed' && isUpdate) useOffline.setState({ updateReady: true });
    if (worker?.state === 'activated') check();
    if (worker?.state === 'redundant' && !registration?.active)
      useOffline.setState({ report: { state: 'incomplete' } });
  };
  worker?.addEventListener('statechange', onState);
  if (worker?.state === 'installed') onState();
}

async function flagStageChoice(): Promise<void> {
  const scope = new URL('.', document.baseURI).href;
  const cache = await caches.open(cacheName(scope));
  if (useEngineStatus.getState().quick) await cache.put(quickFlag(scope), new Response());
  else await cache.delete(quickFlag(scope));
}

/** Starts the caching, or takes it up again, and looks for an update. */
async function register(): Promise<void> {
  // A cache that cannot take the flag cannot take the files either.
  await flagStageChoice().catch(() => undefined);
  const found = await navigator.serviceWorker.register('service-worker.js').catch(() => undefined);
  if (!found) return;
  if (found !== registration) {
    registration = found;
    found.addEventListener('updatefound', () => follow(found.installing));
    [found.installing, found.waiting].forEach(follow);
  }
  check();
  if (found.active) await found.update().catch(() => undefined);
}

function holdLockWhileDownloading(): void {
  const channel = new BroadcastChannel(DOWNLOAD_LOCK);
  useEngineStatus.subscribe(({ download }, before) => {
    // What the service worker failed to fetch may just have come.
    if (!download && before.download && useOffline.getState().report?.state === 'incomplete') void register();
    if (!download || before.download) return;
    const ended = new Promise<void>((resolve) => {
      const stop = useEngineStatus.subscribe((status) => {
        if (status.download) return;
        stop();
        resolve();
      });
    });
    const hold = (): Promise<void> => (channel.postMessage('begun'), ended);
    navigator.locks.request(DOWNLOAD_LOCK, { mode: 'shared' }, hold).catch(() => undefined);
  });
}

export async function startCaching(connectionFree: Promise<void>): Promise<void> {
  holdLockWhileDownloading();
  navigator.serviceWorker.addEventListener('message', ({ data: report }: MessageEvent<Report>) => {
    // An update's progress says nothing about the version in use.
    if (report.state === 'caching' && registration?.active && registration.installing) return;
    useOffline.setState({ report });
  });
  navigator.serviceWorker.startMessages();
  await connectionFree;
  await register();
  useEngineStatus.subscribe(({ quick }, before) => quick !== before.quick && void register());
  addEventListener('online', () => void register());
  document.addEventListener('visibilitychange', () => document.hidden || check());
  setInterval(() => void register(), UPDATE_INTERVAL_MS);
  setInterval(() => useOffline.getState().report?.state === 'incomplete' && void register(), RETRY_MS);
}

/** Saves, then reloads this tab alone into the new version. It gives `false`, and stays, if saving fails. */
export async function update(): Promise<boolean> {
  if (!(await documentStore.flush())) return false;
  const waiting = registration?.waiting;
  // With none waiting, another tab has brought the new version in already.
  if (waiting) {
    send(waiting, { type: 'take-over' });
    await new Promise((resolve) => waiting.addEventListener('statechange', resolve));
  }
  if (!(await documentStore.flush())) return false;
  location.reload();
  return true;
}
