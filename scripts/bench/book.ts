// A book of 100 juan and a million characters in the built page, once all its marks have been found.
import { chromium, type Page } from '@playwright/test';
import { printTable } from '../../src/evaluation/scores.ts';
import { chineseNumber } from '../../src/formats/numerals.ts';
import { findChromium } from '../chromium.ts';
import { serveFolder } from './harness.ts';
import { EDITOR, MARKED, timeTyping, whenShown } from './page-timing.ts';
import { median } from './statistics.ts';
import { inParagraphs, sampleText } from './text.ts';
import { visit, withPeakMemory } from './visit.ts';

const JUAN = { count: 100, length: 10_000 };

const files = Array.from({ length: JUAN.count }, (_, index) => ({
  name: `${String(index + 1).padStart(3, '0')}.txt`,
  mimeType: 'text/plain',
  buffer: Buffer.from(
    `雜記卷${chineseNumber(index + 1)}\n${inParagraphs(sampleText(JUAN.length, index), 200)}\n`,
  ),
}));

const press = (page: Page, name: string): Promise<void> =>
  page.getByRole('button', { name, exact: true }).click();

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return Math.round(performance.now() - start);
}

async function downloadWord(page: Page): Promise<number> {
  await press(page, 'Download');
  await page.getByText('How the edition is set').click();
  await page.getByRole('combobox', { name: 'Index' }).selectOption('strokes');
  return timed(() => Promise.all([page.waitForEvent('download'), press(page, 'Edition in Word')]));
}

/** From choosing a juan until its heading and its marks are painted, by the page's own clock. */
function changeJuan(page: Page, index: number): Promise<number> {
  return page.locator('.book-bar select').evaluate(
    async (list: HTMLSelectElement, { index, heading, editor }) => {
      const start = performance.now();
      list.selectedIndex = index;
      list.dispatchEvent(new Event('change', { bubbles: true }));
      while (
        !document
          .querySelector(`${editor}:has(.mark)`)
          ?.textContent?.slice(0, 20)
          .replace(/\p{P}/gu, '')
          .startsWith(heading)
      )
        await new Promise(requestAnimationFrame);
      await new Promise((resolve) => setTimeout(resolve));
      return Math.round(performance.now() - start);
    },
    { index, heading: `雜記卷${chineseNumber(index + 1)}`, editor: EDITOR },
  );
}

async function find(page: Page, words: string): Promise<number> {
  await page.keyboard.press('Control+f');
  const found = page.getByText(/\d in the book/);
  const time = await timed(() => page.keyboard.insertText(words).then(() => found.waitFor()));
  await page.locator('.find-bar > input').fill('');
  await page.keyboard.press('Escape');
  return time;
}

const browser = await chromium.launch({ executablePath: findChromium() });
const site = await serveFolder(process.env.CAESURA_BUILD ?? 'dist');
try {
  const rows = await visit(browser, site.url, 'block', async (page) => {
    // Marks from either network are kept and drawn alike, and the draft's are found sooner.
    await page.addInitScript(() =>
      Object.defineProperty(navigator, 'connection', { value: { saveData: true } }),
    );
    await page.reload();
    await page.locator('header input[type=file]').setInputFiles(files);
    await press(page, 'Open as one book');
    await whenShown(page, MARKED);
    const marking = await downloadWord(page);
    await page.reload();
    const opening = Math.round(await whenShown(page, `${MARKED}:has(.book-bar) .mark`));
    await page.locator(EDITOR).click();
    const finds = [
      await find(page, sampleText(20, 50).slice(0, 2)),
      await find(page, sampleText(20, 80).slice(4, 7)),
    ];
    const changes = [];
    for (const index of [1, 40, 7, 99, 63]) changes.push(await changeJuan(page, index));
    await page.locator(EDITOR).click();
    const keys = await timeTyping(page, sampleText(30, 1).slice(0, 30));
    const word = await withPeakMemory(browser, async () => ({ time: await downloadWord(page) }));
    return [
      ['Marking every juan with the draft, and a first Word file', marking],
      ['Opening the book', opening],
      ['Finding words in it at once', finds[0]],
      ['Finding others', finds[1]],
      ['Changing juan, the median of five', median(changes)],
      ['A keystroke, the median of 30', Math.round(median(keys))],
      [`Its Word file with contents and index, in ${Math.round(word.peakMemoryMb)} MB`, word.time],
    ];
  });
  printTable(
    'A book of a million characters',
    rows.map(([work, milliseconds]) => ({ work, milliseconds })),
    0,
  );
} finally {
  await Promise.all([browser.close(), site.close()]);
}
