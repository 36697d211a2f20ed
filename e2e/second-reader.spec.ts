import { gunzipSync } from 'node:zlib';
import type { Browser, Locator, Page } from '@playwright/test';
import { expectAccessible, exported, goAfter, press } from './support/desk.ts';
import { expect, saveData, test, textBox } from './support/test.ts';
import { ARTICLE, bare, CHAPTER, DRAFT } from './support/texts.ts';
import { begin, button, downloadButton, expectDone, expectSaved, saved } from './support/work.ts';

type Sent = { name: string; bytes: Buffer };

const PARTS = bare(CHAPTER).split('\n');
const payload = ({ name, bytes }: Sent) => ({ name, mimeType: 'application/octet-stream', buffer: bytes });
const open = (page: Page, ...files: Sent[]): Promise<void> =>
  page.locator('#files-to-open').setInputFiles(files.map(payload));
const bar = (page: Page): Locator => page.getByRole('dialog', { name: /^Changes from/ });
const expectAt = (page: Page, news: string): Promise<void> =>
  expect(bar(page).getByRole('status')).toHaveText(news);
const sent = async (page: Page, name: string): Promise<Sent> => saved(await downloadButton(page, name));

async function sentBook(page: Page, name: string): Promise<Sent> {
  await button(page, 'Download').click();
  return saved(button(page, name));
}

async function mark(page: Page, phrase: string, key: string): Promise<void> {
  await goAfter(page, phrase);
  await press(page, key);
}

/** Another Caesura, on which the file is dropped. */
async function readerOf(browser: Browser, { name, bytes }: Sent): Promise<Page> {
  const context = await browser.newContext();
  await saveData(context);
  const page = await context.newPage();
  await page.goto('./');
  await button(page, 'Download').waitFor();
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(file.bytes)], file.name));
      return transfer;
    },
    { name, bytes: [...bytes] },
  );
  await page.dispatchEvent('body', 'drop', { dataTransfer });
  await page.getByRole('textbox', { name: 'Your name' }).fill('李');
  await page.keyboard.press('Enter');
  await expectDone(page);
  return page;
}

async function expectDocuments(page: Page, count: number): Promise<void> {
  await button(page, 'Documents').click();
  await expect(page.locator('.documents-list > li')).toHaveCount(count);
  await page.keyboard.press('Escape');
}

test('a document goes to a reader and comes back twice, while both work', async ({ page, browser }) => {
  test.slow();
  await begin(page, PARTS[0]);
  const reader = await readerOf(browser, await sent(page, 'For a second reader'));
  await mark(reader, '流急', '!');
  await mark(reader, '覆溺', '?');
  await mark(reader, '大作', '!');
  const back = await sent(reader, 'To return, as read by 李');
  await mark(page, '覆溺', ';');

  await open(page, back);
  await expectAt(page, '1 of 3');
  await expect(bar(page).locator('ins')).toHaveText('！');
  await press(page, 'Enter');
  await expectAt(page, '1 of 2');
  await expect(bar(page)).toContainText('You have both changed this place.');
  await expect(bar(page).locator('del, ins')).toHaveText(['；', '？']);
  await expectAccessible(page);
  await press(page, 'ControlOrMeta+z');
  await expectAt(page, '1 of 3');
  await bar(page).getByRole('button', { name: 'Accept', exact: true }).dblclick({ delay: 60 });
  await expectAt(page, '1 of 2');
  await bar(page).getByRole('button', { name: 'Refuse', exact: true }).dblclick({ delay: 60 });
  await expectSaved(page);
  await page.reload();
  await expectDone(page);
  await open(page, back);
  await expectAt(page, '1 of 1');
  await bar(page).getByRole('button', { name: 'Accept', exact: true }).click();
  await expectAt(page, 'None left');
  await page.keyboard.press('Escape');
  expect(await exported(page)).toMatch(/流急！.*覆溺；.*大作！/);
  await expectDocuments(page, 1);

  await open(reader, await sent(page, 'For 李 again'));
  await expectAt(reader, '1 of 1');
  await press(reader, 'Enter', 'Escape');
  await mark(reader, '欲渡', '?');
  await expectDocuments(reader, 1);
  await open(page, await sent(reader, 'To return, as read by 李'));
  await expectAt(page, '1 of 1');
  await press(page, 'Enter', 'Escape');
  expect(await exported(page)).toBe(await exported(reader));
});

test('a book’s changes run on from juan to juan, and are all accepted as one step', async ({
  page,
  browser,
}) => {
  test.slow();
  await page.goto('./');
  await open(
    page,
    ...PARTS.slice(0, 3).map((text, index) => ({ name: `卷${index + 1}.txt`, bytes: Buffer.from(text) })),
  );
  await page.getByRole('button', { name: /one book/ }).click();
  await expectDone(page);
  const reader = await readerOf(browser, await sentBook(page, 'For a second reader'));
  for (const phrase of ['流急', '其家', '天晴']) {
    await expect(textBox(reader)).toContainText(phrase);
    await mark(reader, phrase, '!');
    if (phrase !== '天晴') await button(reader, 'Next juan').click();
    await expectDone(reader);
  }
  const { name, bytes } = await sentBook(reader, 'To return, as read by 李');
  const file = JSON.parse(gunzipSync(bytes).toString());
  const book = { ...file.book, editor: '李點校', characters: { '&KR0001;': '峰' } };
  await button(page, 'Next juan').click();
  await expectDone(page);
  await open(page, { name, bytes: Buffer.from(JSON.stringify({ ...file, book })) });
  await expectAt(page, 'First, 2 outside the text');
  await expect(bar(page).locator('ins')).toHaveText(['李點校', '峰']);
  await bar(page).getByRole('button', { name: 'Accept' }).first().click();
  await expectAt(page, 'First, 1 outside the text');
  await bar(page).getByRole('button', { name: 'Refuse' }).click();
  await expectAt(page, '1 of 3');
  await press(page, 'Enter');
  await expect(bar(page)).toContainText('其家！');
  await expectAt(page, '1 of 2');
  await button(page, 'Accept all').click();
  await expectAt(page, 'None left');
  await press(page, 'ControlOrMeta+z');
  await expectAt(page, '1 of 2');
  await press(page, 'ControlOrMeta+z');
  await expectAt(page, '1 of 3');
});

for (const [language, text, copy] of [
  ['Chinese', PARTS[0], CHAPTER.split('\n')[0].replace('白沙，', '白砂；')],
  ['Urdu', DRAFT, ARTICLE],
])
  test(`${language} is compared with a punctuated copy`, async ({ page }) => {
    await begin(page, text);
    await button(page, 'Documents').click();
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      button(page, 'Compare with a copy').click(),
    ]);
    await chooser.setFiles(payload({ name: 'copy.txt', bytes: Buffer.from(copy) }));
    await expect(bar(page)).toBeFocused();
    await press(page, 'Enter');
    await button(page, 'Accept all').click();
    await expectAt(page, 'None left');
    await press(page, 'Escape');
    expect((await exported(page)).trim()).toBe(copy);
  });

test('a newer file and a damaged one are refused', async ({ page }) => {
  await begin(page);
  const { name, bytes } = await sent(page, 'For a second reader');
  await open(page, {
    name,
    bytes: Buffer.from(
      gunzipSync(bytes)
        .toString()
        .replace(/"version":\d+/, '"version":99'),
    ),
  });
  await expect(page.getByRole('alert')).toContainText('newer version of Caesura');
  await open(page, { name: 'cut.txt', bytes: gunzipSync(bytes).subarray(0, 200) });
  await expect(page.getByRole('alert').last()).toContainText('It is damaged.');
  await expectDocuments(page, 1);
});

test('a file finds its document though that has another id, as after restoring a backup', async ({
  page,
}) => {
  await begin(page);
  const { name, bytes } = await sent(page, 'For a second reader');
  const file = JSON.parse(gunzipSync(bytes).toString());
  const [{ content, title }] = file.juan;
  const base = { source: content.source, decisions: [], round: 1, saved: 1 };
  const juan = [
    {
      id: 'earlier',
      title,
      round: 2,
      base,
      content: { ...content, source: content.source.replace('朋', '友') },
    },
  ];
  await open(page, {
    name,
    bytes: Buffer.from(
      JSON.stringify({ ...file, direction: 'back', reader: { id: 'li', name: '李' }, juan }),
    ),
  });
  await expect(bar(page).locator('del, ins')).toHaveText(['朋', '友']);
  await press(page, 'Enter', 'Escape');
  await expectDocuments(page, 1);
});
