import AxeBuilder from '@axe-core/playwright';
import { backupOf, restore, title } from './support/documents.ts';
import { expect, paste, test, textBox } from './support/test.ts';
import {
  append,
  begin,
  button,
  CHINESE,
  decide,
  decided,
  downloaded,
  expectDone,
  expectSaved,
  marks,
  URDU,
} from './support/work.ts';

/** Reads or writes the app's database from the page. */
const inDatabase = (page, table, method, ...values) =>
  page.evaluate(
    async ([table, method, values]) => {
      const result = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await result(indexedDB.open('caesura'));
      const store = database.transaction(table, 'readwrite').objectStore(table);
      return result(store[method](...values)).finally(() => database.close());
    },
    [table, method, values],
  );

test('the last document reopens from the cache, and a new model leaves its decisions alone', async ({
  page,
  context,
}) => {
  await page.addInitScript(
    () => (navigator.storage.persist = async () => (globalThis.askedToPersist = true)),
  );
  await begin(page);
  await decide(page);
  await title(page).fill('學而');
  await title(page).press('Enter');
  await expectSaved(page);
  expect(await page.evaluate(() => globalThis.askedToPersist)).toBe(true);
  const shown = await textBox(page).innerText();
  await expect
    .poll(async () => JSON.stringify(await inDatabase(page, 'predictions', 'getAll')))
    .toContain('person');

  await context.route('**/*.bin', (route) => route.abort());
  const later = await context.newPage();
  await later.goto('./');
  await expectDone(later);
  await expect(title(later)).toHaveValue('學而');
  expect(await textBox(later).innerText()).toBe(shown);

  await context.route('**/lzh/manifest.json*', async (route) => {
    const manifest = await (await route.fetch()).json();
    await route.fulfill({
      json: { ...manifest, draft: { ...manifest.draft, training: { command: 'another' } } },
    });
  });
  await later.evaluate(async () => caches.delete((await caches.keys())[0]));
  await later.reload();
  await expect(later.getByRole('alert')).toContainText('could not be loaded');
  await context.unroute('**/*.bin');
  await button(later, 'Try again').click();
  await expectDone(later);
  await expect(decided(later)).toHaveText('！');
});

test('documents are listed, renamed, deleted with undo, backed up and restored elsewhere', async ({
  page,
  browser,
}) => {
  await begin(page);
  await decide(page);
  await button(page, 'New document').click();
  await paste(page, URDU);
  await button(page, 'Documents').click();
  const rows = page.getByRole('dialog').getByRole('listitem');
  await expect(rows).toHaveCount(2);
  await button(page, /^Rename 子曰/).click();
  await page.keyboard.insertText('<b>學而</b>');
  await page.keyboard.press('Enter');
  await button(page, 'Delete <b>學而</b>').click();
  await expect(rows).toHaveCount(1);
  await button(page, 'Undo').and(page.locator('.toasts button')).click();
  await expect(rows).toHaveCount(2);
  expect((await new AxeBuilder({ page }).include('[role=dialog]').analyze()).violations).toEqual([]);
  const backup = await downloaded(button(page, 'Download a backup'));

  const elsewhere = await browser.newPage();
  await elsewhere.goto('./');
  await button(elsewhere, 'Documents').click();
  await restore(elsewhere, backup.slice(0, -50));
  await expect(elsewhere.getByRole('alert')).toContainText('mine.json is damaged');
  await restore(elsewhere, backup.replace(/"version":\d+/, '"version":99'));
  await expect(elsewhere.getByRole('alert').last()).toContainText('newer version');
  await restore(elsewhere, backup);
  await button(elsewhere, /^<b>學而<\/b>/).click();
  await expect(decided(elsewhere)).toHaveText('！');
  await elsewhere.close();
});

test('killing the tab during steady typing loses at most the last second', async ({ page, context }) => {
  await begin(page);
  await decide(page);
  await page.keyboard.press('Escape');
  await textBox(page).press('ControlOrMeta+End');
  const typedAt = [];
  while (typedAt.length === 0 || Date.now() - typedAt[0] < 2500) {
    await page.keyboard.insertText('山');
    typedAt.push(Date.now());
  }
  const killedAt = Date.now();
  const session = await context.newCDPSession(page);
  await Promise.all([page.waitForEvent('crash'), void session.send('Page.crash').catch(() => undefined)]);

  const next = await context.newPage();
  await next.goto('./');
  await expect(decided(next)).toHaveText('！');
  await button(next, 'Documents').click();
  const [{ source }] = await backupOf(button(next, 'Download a backup'));
  expect(source.length - CHINESE.length).toBeGreaterThanOrEqual(
    typedAt.filter((at) => at < killedAt - 1000).length,
  );
});

for (const [name, text] of Object.entries({
  page: CHINESE,
  book: `${'-'.repeat(99)}\n`.repeat(30_000) + CHINESE,
})) {
  test(`the last keys typed in a ${name} and in its title outlast a reload and a closed tab`, async ({
    page,
    context,
  }) => {
    await page.goto('./');
    await paste(page, text);
    await expectSaved(page);
    // As on a slow disk, no write ends before the page does.
    const stall = () => {
      const store = indexedDB.open('caesura');
      store.onsuccess = () => {
        const entries = store.result.transaction('entries', 'readwrite').objectStore('entries');
        const hold = () => (entries.count().onsuccess = hold);
        hold();
      };
    };
    await page.evaluate(stall);
    await page.keyboard.insertText('山');
    await title(page).fill('學而');
    await page.reload();
    await expect(title(page)).toHaveValue('學而');
    await page.evaluate(stall);
    await textBox(page).focus();
    await page.keyboard.insertText('水');
    await page.close();

    const next = await context.newPage();
    await next.goto('./');
    await button(next, 'Documents').click();
    const kept = await backupOf(button(next, 'Download a backup'));
    expect(kept.map(({ source }) => source === `${text}山水`)).toEqual([true]);
  });
}

test('Undo says that it cannot bring back what was deleted for good', async ({ page }) => {
  await begin(page);
  await button(page, 'Documents').click();
  await button(page, /^Delete 子曰/).click();
  await page.getByText(/^Deleted or replaced/).click();
  await button(page, 'Delete for good').click();
  await button(page, 'Delete for good').click();
  await page.locator('.toasts').getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByRole('alert')).toContainText('cannot be brought back');
  await expect(page.locator('[data-saved]')).toHaveAttribute('data-saved', 'blank');
});

test('a second tab follows the first, and one that missed a change saves a copy', async ({
  page,
  context,
}) => {
  await begin(page);
  await expectSaved(page);
  const [follower, asleep] = [await context.newPage(), await context.newPage()];
  await asleep.addInitScript(() => (BroadcastChannel.prototype.addEventListener = () => undefined));
  for (const tab of [follower, asleep]) {
    await tab.goto('./');
    await expectDone(tab);
  }
  await decide(page);
  await expect(decided(follower)).toHaveText('！');
  await append(asleep, '山');
  await expect(asleep.getByText('Nothing was overwritten')).toBeVisible();
  await button(page, 'Documents').click();
  const kept = await backupOf(button(page, 'Download a backup'));
  expect(kept.map(({ source, decisions }) => [source, decisions.length])).toEqual([
    [`${CHINESE}山`, 0],
    [CHINESE, 1],
  ]);
});

test('with storage full, work goes on with a notice and a download, and is saved when there is room', async ({
  page,
  context,
  baseURL,
}) => {
  const session = await context.newCDPSession(page);
  const { origin } = new URL(baseURL);
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await begin(page);
  await decide(page);
  await expect(page.getByRole('alert')).toContainText('storage is full');
  await expect(page.getByText('Not saved')).toBeVisible();
  expect(await backupOf(button(page, 'Download a backup'))).toMatchObject([
    { source: CHINESE, decisions: [{ mark: '！' }] },
  ]);
  await session.send('Storage.overrideQuotaForOrigin', { origin });
  await expectSaved(page);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('with all storage denied, work goes on, and leaving asks first', async ({ page }) => {
  await page.addInitScript(() => {
    const deny = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage'])
      Object.defineProperty(globalThis, name, { get: deny });
  });
  await begin(page);
  await decide(page);
  await expect(page.getByRole('alert')).toContainText('storage is unavailable');
  expect(await backupOf(button(page, 'Download a backup'))).toMatchObject([
    { source: CHINESE, decisions: [{ mark: '！' }] },
  ]);
  const [dialog] = await Promise.all([page.waitForEvent('dialog'), page.close({ runBeforeUnload: true })]);
  expect(dialog.type()).toBe('beforeunload');
  await dialog.accept();
});

test('a document from a newer version is refused and left as it is', async ({ page }) => {
  await begin(page);
  await expectSaved(page);
  const [entry] = await inDatabase(page, 'entries', 'getAll');
  await inDatabase(page, 'entries', 'put', { ...entry, version: 99 });
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('newer version');
  await paste(page, URDU);
  await expectSaved(page);
  expect(await inDatabase(page, 'entries', 'get', entry.id)).toEqual({ ...entry, version: 99 });
  expect(await inDatabase(page, 'fields', 'get', [entry.id, 'source'])).toMatchObject({ value: CHINESE });
});

test('the crash screen exports everything, and offers a way past the document', async ({ page }) => {
  await begin(page, URDU);
  await button(page, 'New document').click();
  await paste(page, CHINESE);
  await expect(marks(page)).not.toHaveCount(0);
  await decide(page);
  await page.route('**/documents-dialog-*.js', (route) =>
    route.fulfill({
      contentType: 'text/javascript',
      body: 'export default () => { throw new Error("a bug") }',
    }),
  );
  await button(page, 'Documents').click();
  await expect(page.getByRole('heading', { name: 'Something went wrong' })).toBeVisible();
  expect(await backupOf(button(page, 'Download everything'))).toMatchObject([
    { source: CHINESE, decisions: [{ mark: '！' }] },
    { source: URDU },
  ]);
  expect(await downloaded(button(page, 'Download this text'))).toBe(CHINESE);
  await button(page, 'Reload with a blank page').click();
  await expect(page.locator('main')).toHaveAttribute('data-status', 'empty');
});
