// One feature through one interface of a built checkout. Each gives nothing if that interface lacks the feature.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser, Page } from '@playwright/test';
import { newDocument } from '../../src/formats/word/new-document.ts';
import { type Feature, press } from './feature-list.ts';
import { serveFolder } from './harness.ts';
import { DONE, timePaste, whenShown } from './page-timing.ts';
import { sampleText, sampleUrdu } from './text.ts';
import { visit, withPeakMemory } from './visit.ts';

export interface Cost {
  readonly seconds: number;
  readonly peakMemoryMb: number;
}

export interface Trial {
  /** The folder of a checkout that has been built. */
  readonly checkout: string;
  readonly feature: Feature;
  readonly text: string;
  readonly quick: boolean;
}

/** A control that takes longer than this to appear is not there. */
const CONTROL_WAIT_MS = 15_000;

const folder = mkdtempSync(join(tmpdir(), 'caesura-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

function fileOf(name: string, contents: string | Uint8Array): string {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

const inputOf = ({ feature, text }: Trial): string =>
  feature.isWordFile ? fileOf('book.docx', newDocument(text, feature.language)) : fileOf('book.txt', text);

/** The process reports its own peak, threads included, on a descriptor that nothing else uses. */
const REPORT_MEMORY = fileOf(
  'memory.cjs',
  "process.on('exit', () => require('worker_threads').isMainThread && require('fs').writeSync(3, String(process.resourceUsage().maxRSS)));",
);

function runNode(...args: string[]): Cost {
  const start = performance.now();
  const { status, output } = spawnSync(process.execPath, ['--require', REPORT_MEMORY, ...args], {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
  });
  if (status !== 0) throw new Error(`node ${args.join(' ')} ended with status ${status}.`);
  return { seconds: (performance.now() - start) / 1000, peakMemoryMb: Number(output[3]) / 1000 };
}

export function throughCommand(trial: Trial): Cost | undefined {
  const { options, output, download } = trial.feature;
  if (download === 'print') return undefined;
  const flags = Object.entries(options?.(trial.text) ?? {}).flatMap(([name, value]) =>
    value === true ? [`--${name}`] : [`--${name}`, fileOf(`${name}.txt`, value)],
  );
  if (trial.quick) flags.push('--quick');
  if (output) flags.push('--format', output.format, ...(output.isEdition ? ['--clean'] : []));
  return runNode(join(trial.checkout, 'build/cli/caesura.js'), inputOf(trial), ...flags);
}

export function throughLibrary({ checkout, feature, text, quick }: Trial): Cost | undefined {
  const { options, output, download, isWordFile } = feature;
  const entry = resolve(checkout, 'build/cli/index.js');
  if (download === 'print' || isWordFile || !existsSync(entry)) return undefined;
  const values = [text, ...(output ? [output.format] : []), { ...options?.(text), ...(quick && { quick }) }];
  const library = JSON.stringify(pathToFileURL(entry).href);
  const call = `await (await import(${library})).${output ? 'typeset' : 'segment'}(...${JSON.stringify(values)});`;
  return runNode(fileOf('call.mjs', call));
}

/** From choosing the file to having the result. Printing is timed from when the marks are all there. */
async function timeInPage(page: Page, trial: Trial): Promise<Pick<Cost, 'seconds'>> {
  const { steps, download = 'Text with marks' } = trial.feature;
  const input = inputOf(trial);
  let start = performance.now();
  await page.locator('header input[type=file]').first().setInputFiles(input);
  await page.locator('main[data-status="working"]').waitFor();
  await steps?.(page, trial.text);
  await whenShown(page, DONE);
  if (download === 'print') {
    start = performance.now();
    await page.pdf({ format: 'A4' });
  } else {
    await press(page, 'Download');
    await page.getByText('Other formats').click();
    await Promise.all([page.waitForEvent('download', { timeout: 120_000 }), press(page, download)]);
  }
  return { seconds: (performance.now() - start) / 1000 };
}

async function stayWithDraft(page: Page): Promise<void> {
  await press(page, 'Closer reading');
  await page.getByRole('combobox', { name: 'Closer reading' }).selectOption('never');
  await page.keyboard.press('Escape');
}

/** The model is loaded first, as it is for anyone who has the page open. */
export async function throughPage(browser: Browser, trial: Trial): Promise<Cost> {
  const site = await serveFolder(join(trial.checkout, 'dist'));
  try {
    return await visit(browser, site.url, 'block', async (page) => {
      if (trial.quick) await stayWithDraft(page);
      await timePaste(page, (trial.feature.language === 'ur' ? sampleUrdu : sampleText)(100, 3));
      page.setDefaultTimeout(CONTROL_WAIT_MS);
      return withPeakMemory(browser, () => timeInPage(page, trial));
    });
  } finally {
    await site.close();
  }
}
