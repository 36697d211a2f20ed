import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from '@playwright/test';
import { writeBackup } from '../../src/documents/backup.ts';
import { newDocument } from '../../src/documents/document.ts';
import { toStored } from '../../src/documents/migrations.ts';
import { confirmedBook } from './confirmed-book.ts';
import { temporarySite } from './harness.ts';
import {
  DONE,
  EDITOR,
  longestTaskIn,
  MARK,
  MARKED,
  timeDecisions,
  timePaste,
  timeScrolling,
  timeTyping,
  whenShown,
} from './page-timing.ts';
import { median, quantile } from './statistics.ts';
import { inParagraphs, sampleText, sampleUrdu, withMarks } from './text.ts';
import { visit, withPeakMemory } from './visit.ts';

const run = promisify(execFile);

const BOOK_LENGTH = 1_000_000;
const PROOFREAD_LENGTH = 300_000;
const JUAN_LENGTH = 10_000;
const PARAGRAPH_LENGTH = 300;
const CHINESE_LETTERS = '天地玄黃宇宙洪荒日月盈昃辰宿列張寒來暑往秋收冬藏閏餘成歲律呂';
const URDU_LETTERS = 'ابپتٹثجچحخدڈذرڑزژسشصضطظعغفقکگل';

type Figures = Record<string, number | undefined>;

async function clear(page: Page): Promise<void> {
  await page.locator(EDITOR).press('ControlOrMeta+a');
  await page.keyboard.press('Backspace');
  await page.locator(MARK).first().waitFor({ state: 'detached' });
}

async function scriptKilobytes(page: Page): Promise<number> {
  const shown = await whenShown(page, EDITOR);
  const requests = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name, startTime }) => ({ name, startTime })),
  );
  const scripts = requests.filter(({ name, startTime }) => startTime < shown && name.endsWith('.js'));
  let bytes = 0;
  for (const url of new Set(scripts.map(({ name }) => name)))
    bytes += gzipSync(await (await page.request.get(url)).body()).length;
  return bytes / 1000;
}

async function shortText(page: Page): Promise<Figures> {
  const scriptBeforeEditorKb = await scriptKilobytes(page);
  await timePaste(page, sampleText(PARAGRAPH_LENGTH, 0));
  await page.locator('[data-offline="ready"]').waitFor();

  const pastes = [];
  for (let seed = 1; seed <= 9; seed++) {
    await clear(page);
    pastes.push(await timePaste(page, sampleText(PARAGRAPH_LENGTH, seed)));
  }

  // Each start opens an empty document and is given new text, so that no stored prediction can answer.
  const starts = [];
  for (let seed = 10; seed < 15; seed++) {
    await clear(page);
    await page.waitForTimeout(1500);
    await page.reload({ waitUntil: 'commit' });
    await whenShown(page, EDITOR);
    await page.locator(EDITOR).focus();
    await page.keyboard.insertText(sampleText(PARAGRAPH_LENGTH, seed));
    starts.push(await whenShown(page, MARK));
  }
  return {
    scriptBeforeEditorKb,
    paragraphMs: median(pastes.map(({ allMarksMs }) => allMarksMs)),
    paragraphDoneMs: median(pastes.map(({ doneMs = NaN }) => doneMs)),
    cachedStartMs: median(starts),
  };
}

async function review(page: Page, start: string): Promise<Figures> {
  const { painted, answered } = await timeDecisions(page, start, 7);
  return { decisionMs: median(painted), rereadMs: median(answered) };
}

async function typing(page: Page, letters: string): Promise<Figures> {
  // A click on a mark starts a review, in which keys do not type.
  if (!(await page.getByRole('radio', { name: 'Edit' }).isChecked())) await page.keyboard.press('Escape');
  const keys = await timeTyping(page, letters);
  await whenShown(page, MARKED);
  return { medianKeyMs: median(keys), slowestKeyMs: Math.max(...keys) };
}

/** Restores a backup of it, lets the model run and learn, and then opens it as on another day. */
async function confirmed(page: Page): Promise<Figures> {
  const backup = writeBackup({ documents: [toStored(newDocument(confirmedBook()))] });
  await page.getByRole('button', { name: 'Documents' }).click();
  await page
    .locator('[role=dialog] input[type=file]')
    .setInputFiles({ name: 'backup.json', mimeType: '', buffer: Buffer.from(await backup.arrayBuffer()) });
  await page.getByText(/Learnt from \d/).waitFor();
  await page.waitForTimeout(3000);
  await page.reload({ waitUntil: 'commit' });
  const [firstMarksMs, doneMs] = [await whenShown(page, MARK), await whenShown(page, DONE)];
  return { firstMarksMs, doneMs, ...(await review(page, 'F9')), ...(await typing(page, CHINESE_LETTERS)) };
}

/** A juan on a later visit, and then reopened, when its marks come from the cache and the network has read none of it. */
async function juan(page: Page, text: string): Promise<Figures> {
  await whenShown(page, EDITOR);
  await timePaste(page, sampleText(PARAGRAPH_LENGTH, 0));
  await clear(page);
  const [paste, decisions] = [await timePaste(page, text), await review(page, 'F8')];
  await page.waitForTimeout(2000);
  await page.reload({ waitUntil: 'commit' });
  const reopenedMs = await whenShown(page, DONE);
  await page.locator(EDITOR).focus();
  return { ...paste, ...decisions, reopenedMs, rereadOnReopeningMs: (await review(page, 'F8')).rereadMs };
}

/** Scrolls, types and decides in the middle of a book. */
async function work(page: Page, letters: string): Promise<Figures> {
  const scroller = page.locator('.cm-scroller');
  await scroller.evaluate((element) => (element.scrollTop = element.scrollHeight / 2));
  await page.waitForTimeout(1000);
  const frames = await timeScrolling(page, 180, 40);
  await scroller.click();
  return {
    ...(await typing(page, letters)),
    ...(await review(page, 'F8')),
    medianFrameMs: median(frames),
    frameMsAt95Percent: quantile(frames, 0.95),
    slowestFrameMs: Math.max(...frames),
  };
}

async function book(browser: Browser, page: Page, text: string, letters: string): Promise<Figures> {
  await whenShown(page, EDITOR);
  const paste = await withPeakMemory(browser, () => timePaste(page, text));
  const working = await work(page, letters);
  const sentencesTaskMs = await longestTaskIn(page, async () => {
    await page.getByLabel('View', { exact: true }).selectOption('Sentences');
    await page.locator('.sentences li').first().waitFor();
  });
  return { ...paste, ...working, sentencesTaskMs };
}

/** The page has most to do when a book is worked in while its closer reading goes on. */
async function unfinishedBook(browser: Browser, page: Page, text: string): Promise<Figures> {
  await whenShown(page, EDITOR);
  await timePaste(page, text, MARKED);
  return withPeakMemory(browser, () => work(page, CHINESE_LETTERS));
}

/** Its marks are put in by rule, so the model has a finding for nearly every one. */
async function proofread(page: Page, text: string): Promise<Figures> {
  await whenShown(page, EDITOR);
  await timePaste(page, text, MARKED);
  await page.getByRole('button', { name: 'Proofread it' }).click();
  await page.locator('.cm-content .finding').first().waitFor();
  await whenShown(page, MARKED);
  return review(page, 'F8');
}

/** Builds the app, and measures what a person waits for. `textFile` replaces the made-up book with a real one. */
export async function benchApp(
  browser: Browser,
  textFile?: string,
  only = /./,
): Promise<Record<string, Figures>> {
  const characters = textFile
    ? [...readFileSync(textFile, 'utf8').replace(/\s/g, '')].slice(0, BOOK_LENGTH).join('')
    : sampleText(BOOK_LENGTH, 0);
  const site = await temporarySite((folder) =>
    run('npm', ['run', 'build'], { env: { ...process.env, CAESURA_BUILD: folder } }),
  );
  const readBook = (text: string, letters = CHINESE_LETTERS): Promise<Figures> =>
    visit(browser, site.url, 'block', (page) => book(browser, page, text, letters));
  const scenes: Record<string, () => Promise<Figures>> = {
    shortText: () => visit(browser, site.url, 'allow', shortText),
    juan: () =>
      visit(browser, site.url, 'block', (page) =>
        juan(page, inParagraphs(characters.slice(0, JUAN_LENGTH), 200)),
      ),
    bookInParagraphs: () => readBook(inParagraphs(characters, 200)),
    bookOnOneLine: () => readBook(characters),
    unfinishedBook: () =>
      visit(browser, site.url, 'block', (page) =>
        unfinishedBook(browser, page, inParagraphs(characters, 200)),
      ),
    urduBook: () => readBook(sampleUrdu(BOOK_LENGTH, 0), URDU_LETTERS),
    proofreadBook: () =>
      visit(browser, site.url, 'block', (page) =>
        proofread(page, withMarks(inParagraphs(characters.slice(0, PROOFREAD_LENGTH), 200))),
      ),
    confirmedBook: () => visit(browser, site.url, 'block', confirmed),
  };
  try {
    const figures: Record<string, Figures> = {};
    for (const [name, scene] of Object.entries(scenes)) if (only.test(name)) figures[name] = await scene();
    return figures;
  } finally {
    await site.close();
  }
}
