import { declareRareFont } from '../marks/rare-glyphs.ts';
import { checkDevice } from '../session/start.ts';
import { connectionFree } from './first-visit.ts';
import { offerInstall, receiveFiles } from './installed.ts';
import { startCaching } from './offline.ts';

export { OfflineStatus, UpdateNotice } from './offline-status.tsx';

/** Call it once, after the last document has been reopened. */
export function startOffline(): void {
  offerInstall();
  receiveFiles();
  const free = connectionFree();
  // A page of Chinese takes over a megabyte of this font, so a first visit shows the system's until its marks are in.
  free.then(() => import('@fontsource/noto-serif-tc/400.css')).catch(() => undefined);
  void free.then(declareRareFont);
  const checked = free.then(checkDevice);
  // Pages served over HTTP to another machine have no service workers.
  if (import.meta.env.PROD && 'serviceWorker' in navigator) void startCaching(checked);
}
