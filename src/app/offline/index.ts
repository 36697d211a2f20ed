import { offerInstall, receiveFiles } from './installed.ts';
import { startCaching } from './offline.ts';

export { OfflineStatus, UpdateNotice } from './offline-status.tsx';

/** Call it once, after the library has started. */
export function startOffline(): void {
  offerInstall();
  receiveFiles();
  // Pages served over HTTP to another machine have no service workers.
  if (import.meta.env.PROD && 'serviceWorker' in navigator) void startCaching();
}
