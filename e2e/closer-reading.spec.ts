import { readFileSync } from 'node:fs';
import { segment } from '../src/api/index.ts';
import { exported, expectAccessible, press, shown } from './support/desk.ts';
import { test } from './support/host.ts';
import { expect, paste, textBox } from './support/test.ts';
import { bare, CHAPTER } from './support/texts.ts';
import { begin, button, downloaded, expectDone, marks } from './support/work.ts';

test.use({ savesData: false });

const TEXT = bare(CHAPTER);
const LARGE = JSON.parse(readFileSync('public/models/lzh/manifest.json', 'utf8')).files.weights.path;
const [quick, close] = [await segment(TEXT, { quick: true }), await segment(TEXT)];

const paleMarks = (page) => textBox(page).locator('.mark.draft');
const fetchedLarge = (host) => host.requested.some((path) => path.endsWith(LARGE));
const expectReady = (page) => expect(page.getByText('Ready offline')).toBeVisible({ timeout: 60_000 });

/** Pastes while the large network is kept from arriving, and gives the function that lets it through. */
async function withDraftMarks(page, address = './') {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.context().route(`**/${LARGE}`, (route) => released.then(() => route.continue()));
  await page.goto(address);
  await paste(page, TEXT);
  await expect(button(page, /^Closer reading: downloading/)).toBeVisible();
  return release;
}

async function choose(page, choice) {
  await button(page, /^Closer reading/).click();
  await page.getByRole('combobox', { name: 'Closer reading' }).selectOption(choice);
  await page.keyboard.press('Escape');
}

test('the draft’s marks come first and pale, and a download waits for the large network’s', async ({
  page,
  host,
}) => {
  expect(quick.text).not.toBe(close.text);
  const release = await withDraftMarks(page, host.url);
  expect(await shown(page)).toBe(quick.text);
  await expect(paleMarks(page)).toHaveCount(await marks(page).count());
  const file = exported(page);
  await expect(page.getByRole('progressbar', { name: /closer reading first/ })).toBeVisible();
  await expectAccessible(page);
  release();
  expect(await file).toBe(close.text);
  expect(await shown(page)).toBe(close.text);
  await expect(paleMarks(page)).toHaveCount(0);
  await expect(button(page, 'Closer reading: done')).toBeVisible();

  // The files were kept.
  host.requested.length = 0;
  await page.reload();
  await button(page, 'New document').click();
  await paste(page, TEXT.slice(0, 40));
  await expectDone(page);
  expect(host.requested.filter((path) => path.endsWith('.bin'))).toEqual([]);
});

test('a wait can be cancelled, or cut short with the draft, and the closer reading goes on', async ({
  page,
}) => {
  const release = await withDraftMarks(page);
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  for (const end of ['Cancel', 'Use the quick marks']) {
    await button(page, 'Download').click();
    await button(page, 'Text with marks').click();
    if (end === 'Cancel') await button(page, end).click();
    else expect(await downloaded(button(page, end))).toBe(quick.text);
  }
  release();
  await expectDone(page);
  expect([await shown(page), downloads.length]).toEqual([close.text, 1]);
});

test('a download that is waiting gives its own document, though another has been opened since', async ({
  page,
}) => {
  const release = await withDraftMarks(page);
  const file = exported(page);
  await expect(button(page, 'Use the quick marks')).toBeVisible();
  await button(page, 'New document').click();
  await paste(page, TEXT.slice(20, 60));
  await expect(marks(page)).not.toHaveCount(0);
  release();
  expect(await file).toBe(close.text);
});

test('the sentence at the cursor keeps its marks until it is left', async ({ page }) => {
  const release = await withDraftMarks(page);
  const isChanged = ({ offset, mark }) =>
    !close.breaks.some((gap) => gap.offset === offset && gap.mark === mark);
  const changed = quick.breaks.findIndex(isChanged);
  const pauses = textBox(page).locator('.mark:not(.no-break, .paired)');
  await pauses.nth(changed).click();
  release();
  await expectDone(page);
  await expect(textBox(page).locator('.mark.current.draft')).toHaveText(quick.breaks[changed].mark);
  expect(await paleMarks(page).count()).toBeLessThan(quick.breaks.length / 2);
  await (changed < quick.breaks.length / 2 ? pauses.last() : pauses.first()).click();
  await expect(paleMarks(page)).toHaveCount(0);
  expect(await shown(page)).toBe(close.text);
});

test('so does the sentence that is being read through', async ({ page }) => {
  const release = await withDraftMarks(page);
  await page.keyboard.press('F9');
  await expect(page.locator('.mark.lit').first()).toBeVisible();
  const confidences = (which) =>
    page.locator(which).evaluateAll((all) => all.map(({ title }) => title).join());
  const [lit, others] = [await confidences('.mark.lit'), await confidences('.mark:not(.lit)')];
  release();
  await expectDone(page);
  expect(await confidences('.mark:not(.lit)')).not.toBe(others);
  expect(await confidences('.mark.lit')).toBe(lit);
  await press(page, 'Space', 'Shift+Space');
  await expect.poll(() => confidences('.mark.lit')).not.toBe(lit);
});

test('a large network that cannot be had leaves the draft’s marks, with no alarm, until it can', async ({
  page,
  context,
}) => {
  await context.route(`**/${LARGE}`, (route) => route.fulfill({ body: 'damaged' }));
  await page.goto('./');
  await paste(page, TEXT);
  await expect(button(page, 'Closer reading: not downloaded')).toBeVisible();
  expect(await shown(page)).toBe(quick.text);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await context.unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expectDone(page);
  expect(await shown(page)).toBe(close.text);
});

test('a slow device stays with the draft', async ({ page, context, host }) => {
  await context.route('**/assets/worker-*.js', async (route) => {
    const response = await route.fetch();
    const slowClock =
      '{ const now = performance.now.bind(performance); performance.now = () => 200 * now(); }';
    await route.fulfill({ response, body: slowClock + (await response.text()) });
  });
  await begin(page, TEXT, host.url);
  await expect(button(page, 'Closer reading: off')).toBeVisible();
  expect([await exported(page), fetchedLarge(host)]).toEqual([quick.text, false]);
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a person who declines the large network never fetches it, and has it offline once they ask', async ({
    page,
    host,
  }) => {
    await page.goto(host.url);
    await choose(page, 'never');
    await paste(page, TEXT);
    await expectReady(page);
    await page.reload();
    await expectReady(page);
    expect([await exported(page), fetchedLarge(host)]).toEqual([quick.text, false]);
    await expect(paleMarks(page)).toHaveCount(0);

    await button(page, 'New document').click();
    await choose(page, 'always');
    await expect.poll(() => fetchedLarge(host)).toBe(true);
    await page.reload();
    await expectReady(page);
    host.stop();
    await page.reload();
    await paste(page, TEXT.split('\n').reverse().join('\n'));
    expect((await exported(page)).split('\n').reverse().join('\n')).toBe(close.text);
  });
});
