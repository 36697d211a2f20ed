import { backupOf, restore, title } from './support/documents.ts';
import { expect, test } from './support/test.ts';
import { append, begin, button, CHINESE, downloaded, expectSaved } from './support/work.ts';

const grantPersistence = (page, granted) =>
  page.addInitScript((answer) => (navigator.storage.persisted = async () => answer), granted);

test('the released app’s preferences are read, and a backup carries them and a retrained network', async ({
  page,
  browser,
}) => {
  await page.goto('./');
  await page.evaluate(() => localStorage.setItem('caesura.desk', '{"theme":"dark","textScale":1.3}'));
  await begin(page);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await button(page, 'Documents').click();
  const models = { ur: { paper: 'AAEC/w==' } };
  const preferences = { theme: 'light', order: 'least-sure', textScale: 'large' };
  await restore(
    page,
    JSON.stringify({ kind: 'caesura-backup', version: 1, documents: [], models, preferences }),
  );
  await expect(page.getByText('No new documents.')).toBeVisible();
  const backup = await downloaded(button(page, 'Download a backup'));

  const elsewhere = await browser.newPage();
  await elsewhere.goto('./');
  await button(elsewhere, 'Documents').click();
  await restore(elsewhere, backup);
  await expect(elsewhere.getByText('Restored 1 document.')).toBeVisible();
  await elsewhere.reload();
  await expect(elsewhere.locator('html')).toHaveAttribute('data-theme', 'dark');
  await button(elsewhere, 'Documents').click();
  expect(JSON.parse(await downloaded(button(elsewhere, 'Download a backup')))).toMatchObject({
    preferences: { theme: 'dark', textScale: 1.3, order: 'least-sure' },
    models,
    documents: [{ content: { source: CHINESE } }],
  });
  await elsewhere.close();
});

test('where storage may be cleared, work that no backup holds is one press from one', async ({ page }) => {
  await grantPersistence(page, false);
  await begin(page);
  const reminder = button(page, 'Back up now');
  expect(await backupOf(reminder)).toMatchObject([{ source: CHINESE }]);
  await expect(reminder).toBeHidden();
  await title(page).fill('學而');
  await expect(reminder).toBeVisible();
});

test('a backup file follows the work, asks for leave again, and survives the clearing of storage', async ({
  page,
}) => {
  await grantPersistence(page, true);
  await page.addInitScript(() => {
    globalThis.showSaveFilePicker = async () =>
      (await navigator.storage.getDirectory()).getFileHandle('kept.json', { create: true });
    FileSystemHandle.prototype.queryPermission = async () => sessionStorage.permission ?? 'granted';
    FileSystemHandle.prototype.requestPermission = async () => (sessionStorage.permission = 'granted');
  });
  const inFile = () =>
    page
      .evaluate(async () => (await (await globalThis.showSaveFilePicker()).getFile()).text())
      .then((text) => JSON.parse(text).documents.map(({ content }) => content.source))
      .catch(() => undefined);
  await begin(page);
  await button(page, 'Documents').click();
  await button(page, 'Keep a backup in a file').click();
  await expect(page.getByText('Everything is backed up to kept.json')).toBeVisible();
  await page.keyboard.press('Escape');
  await append(page, '山');
  await expect.poll(inFile).toEqual([`${CHINESE}山`]);

  await page.evaluate(() => (sessionStorage.permission = 'prompt'));
  await page.reload();
  await append(page, '水');
  await button(page, 'Resume backups').click();
  await expect.poll(inFile).toEqual([`${CHINESE}山水`]);

  await page.evaluate(() => {
    navigator.storage.persisted = async () => false;
    return new Promise((resolve) => (indexedDB.deleteDatabase('caesura').onsuccess = resolve));
  });
  await button(page, 'New document').click();
  await append(page, '火');
  await expectSaved(page);
  await expect(button(page, 'Back up now')).toBeVisible();
  expect(await inFile()).toEqual([`${CHINESE}山水`]);
});
