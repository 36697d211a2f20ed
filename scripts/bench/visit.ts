import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { Browser, BrowserContextOptions, Page } from '@playwright/test';

const run = promisify(execFile);

/** Does the work as a new visitor would, with nothing stored. */
export async function visit<Result>(
  browser: Browser,
  url: string,
  serviceWorkers: BrowserContextOptions['serviceWorkers'],
  work: (page: Page) => Promise<Result>,
): Promise<Result> {
  const context = await browser.newContext({ serviceWorkers, locale: 'en-GB' });
  try {
    const page = await context.newPage();
    page.setDefaultTimeout(300_000);
    await page.goto(url, { waitUntil: 'commit' });
    return await work(page);
  } finally {
    await context.close();
  }
}

/** Samples the resident memory of the tab's process, which holds its workers too, while the work lasts. */
export async function withPeakMemory<Result>(
  browser: Browser,
  work: () => Promise<Result>,
): Promise<Result & { peakMemoryMb: number }> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const renderers = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const sample = (): Promise<string> =>
    run('ps', ['-o', 'rss=', '-p', renderers.join()]).then(({ stdout }) => stdout);
  const samples = [sample()];
  const timer = setInterval(() => samples.push(sample()), 250);
  const result = await work().finally(() => clearInterval(timer));
  const kibibytes = (await Promise.all(samples)).flatMap((lines) => lines.split('\n').map(Number));
  return { ...result, peakMemoryMb: (Math.max(...kibibytes) * 1024) / 1e6 };
}
