// What an installed app can do. Only Chromium has these, and TypeScript does not know them.
import { openFiles } from '../files/index.ts';
import { useOffline } from './offline.ts';

interface LaunchQueue {
  setConsumer(consumer: (launch: { files: readonly FileSystemFileHandle[] }) => void): void;
}

export function offerInstall(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    const install = (): void => {
      // The browser's prompt can be shown only once.
      useOffline.setState({ install: undefined });
      void (event as Event & { prompt(): Promise<unknown> }).prompt();
    };
    useOffline.setState({ install });
  });
  addEventListener('appinstalled', () => useOffline.setState({ install: undefined }));
}

/** Opens the files that the system hands over with "Open with". */
export function receiveFiles(): void {
  (window as { launchQueue?: LaunchQueue }).launchQueue?.setConsumer(async ({ files }) => {
    if (files.length > 0) await openFiles(await Promise.all(files.map((handle) => handle.getFile())));
  });
}
