import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page, Worker } from '@playwright/test';
import { build, preview } from 'vite';

export interface Site {
  readonly url: string;
  close(): Promise<void>;
}

/** Serves a folder on a free loopback port. */
export async function serveFolder(outDir: string): Promise<Site> {
  const server = await preview({
    configFile: false,
    logLevel: 'error',
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  });
  return { url: server.resolvedUrls?.local[0] as string, close: () => server.close() };
}

/** Builds into a temporary folder, and serves it until it is closed. */
export async function temporarySite(fill: (folder: string) => Promise<unknown>): Promise<Site> {
  const folder = mkdtempSync(join(tmpdir(), 'caesura-'));
  await fill(folder);
  const site = await serveFolder(folder);
  return { url: site.url, close: () => site.close().finally(() => rmSync(folder, { recursive: true })) };
}

/** Bundles a worker's entry as the app's build would, and serves it with an empty page and the models. */
export function workerSite(entry: string): Promise<Site> {
  return temporarySite(async (outDir) => {
    await build({
      configFile: false,
      logLevel: 'error',
      worker: { format: 'es' },
      build: {
        outDir,
        modulePreload: false,
        reportCompressedSize: false,
        rolldownOptions: { input: entry, output: { entryFileNames: 'worker.js' } },
      },
    });
    writeFileSync(join(outDir, 'index.html'), '<!doctype html><link rel="icon" href="data:,">');
  });
}

/** Starts a `workerSite`'s worker, which posts a message once it is ready to be driven through `evaluate`. */
export async function startWorker(page: Page): Promise<Worker> {
  const [worker] = await Promise.all([
    page.waitForEvent('worker', (candidate) => candidate.url().endsWith('/worker.js')),
    page.evaluate(
      () =>
        new Promise((resolve, reject) => {
          const started = new globalThis.Worker('worker.js', { type: 'module' });
          // A worker that nothing refers to may be collected.
          Object.assign(globalThis, { [crypto.randomUUID()]: started });
          started.addEventListener('message', () => resolve(undefined));
          started.addEventListener('error', ({ message }) => reject(new Error(message)));
        }),
    ),
  ]);
  return worker;
}
