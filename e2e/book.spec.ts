import { strFromU8, unzipSync } from 'fflate';
import { expectAccessible, goAfter, press, shownDecisions, shownSource } from './support/desk.ts';
import { expect, test, textBox } from './support/test.ts';
import { button, expectDone, expectSaved, saved } from './support/work.ts';

const JUAN = [
  '舟子陳五操舟四十年未嘗覆溺人問其故笑而不答',
  '陳五既老以舟授其子曰水有喜怒不可不&KR9999;也',
  '其子從之終身無患',
];
const FILES = JUAN.map((text, index) => ({
  name: `KR9z0001_00${index + 1}.txt`,
  mimeType: 'text/plain',
  buffer: Buffer.from(
    `#+TITLE: 渡口記\n#+PROPERTY: JUAN ${index + 1}\n<pb:KR9z0001_WYG_00${index + 1}-1a>¶\n渡口記卷${'一二三'[index]}¶\n${text}¶\n`,
  ),
}));

const juanList = (page) => page.getByRole('navigation', { name: 'Book' }).getByRole('combobox');

async function openBook(page) {
  await page.goto('./');
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Choose files').click(),
  ]);
  await chooser.setFiles(FILES.toReversed());
  await button(page, 'Open as one book').click();
  await expectDone(page);
  await page.getByRole('combobox', { name: 'View', exact: true }).selectOption('Source');
}

async function nextJuan(page, words) {
  await button(page, 'Next juan').click();
  await expect(textBox(page)).toContainText(words);
  await expectDone(page);
}

async function renameBoatman(page) {
  await textBox(page).press('ControlOrMeta+h');
  await page.keyboard.insertText('陳五');
  await page.getByRole('textbox', { name: 'Replace with' }).fill('陳伍');
  await page.getByRole('button', { name: /^Replace.* 2/ }).click();
  await expect.poll(() => shownSource(page)).toContain('陳伍');
}

test('files become a book in their order, which keeps its review through a reload', async ({ page }) => {
  await openBook(page);
  await expect(juanList(page).getByRole('option')).toHaveText(['卷一', '卷二', '卷三']);
  await expectAccessible(page);
  await goAfter(page, '覆溺');
  await press(page, '!');
  await nextJuan(page, '既老');
  await expectSaved(page);
  await page.reload();
  await expect(textBox(page)).toContainText('既老');
  await button(page, 'Previous juan').click();
  await expect.poll(() => shownDecisions(page)).toContain('覆溺！');
});

test('Replace covers the book, and one Undo takes it back in every juan', async ({ page }) => {
  await openBook(page);
  await renameBoatman(page);
  await nextJuan(page, '陳伍既老');
  await textBox(page).press('ControlOrMeta+z');
  await button(page, 'Previous juan').click();
  await expect.poll(() => shownSource(page)).toContain('舟子陳五');

  await textBox(page).press('ControlOrMeta+Shift+z');
  await nextJuan(page, '陳伍既老');
  await expect(page.getByText('changed since')).toHaveCount(0);
  await goAfter(page, '既老');
  await press(page, '!');
  await button(page, 'Previous juan').click();
  await expect.poll(() => shownSource(page)).toContain('舟子陳伍');
  await textBox(page).press('ControlOrMeta+z');
  await expect(page.getByText('you have since worked in 卷二')).toBeVisible();
  expect(await shownSource(page)).toContain('舟子陳伍');
});

test('the page asks before it is left in the middle of a book’s Undo, and not afterwards', async ({
  page,
}) => {
  await openBook(page);
  await renameBoatman(page);
  const asksToStay = (isUndoing: boolean) =>
    button(page, 'Undo').evaluate((undo: HTMLElement, presses) => {
      if (presses) undo.click();
      return !dispatchEvent(new Event('beforeunload', { cancelable: true }));
    }, isUndoing);
  await expect.poll(() => asksToStay(false)).toBe(false);
  expect(await asksToStay(true)).toBe(true);
  await expect.poll(() => asksToStay(false)).toBe(false);
});

test('a second press of Next counts even before the first has opened its juan', async ({ page }) => {
  await openBook(page);
  await button(page, 'Next juan').evaluate(async (next: HTMLElement) => {
    next.click();
    await Promise.resolve();
    next.click();
  });
  await expect(textBox(page)).toContainText('終身無患');
});

test('reading through runs on into the next juan', async ({ page }) => {
  await openBook(page);
  await textBox(page).press('F9');
  await expect(async () => {
    await press(page, 'Enter');
    await expect(textBox(page)).toContainText('既老', { timeout: 300 });
  }).toPass({ intervals: [0] });
  await expect(juanList(page).getByRole('option').first()).toHaveText('卷一 · 100%');
});

test('the edition has every juan, opened or not, and a character that was filled in once', async ({
  page,
}) => {
  await openBook(page);
  await nextJuan(page, '既老');
  await page.getByRole('button', { name: /missing/i }).click();
  await page.getByRole('textbox', { name: /KR9999/ }).fill('察');
  await press(page, 'Escape');
  await button(page, 'Previous juan').click();
  await button(page, 'Download').click();
  const { name, bytes } = await saved(button(page, 'Edition in Word'));
  const text = strFromU8(unzipSync(bytes)['word/document.xml']).replace(/<[^>]*>/g, '');
  expect(name).toBe('渡口記.docx');
  expect(text).toMatch(/目錄.*卷一.*未嘗覆溺[，。].*不可不察.*終身無患。/s);

  await page.evaluate(() => (window.print = () => dispatchEvent(new Event('beforeprint'))));
  await button(page, 'Download').click();
  await page.getByRole('button', { name: /^Print/ }).click();
  await expect(page.locator('.sheet')).toContainText(/未嘗覆溺.*終身無患。/s);

  await button(page, '渡口記').click();
  await button(page, 'Take 卷二 out of the book').click();
  // For one frame after the pressed button has gone, nothing has the focus.
  await expect(page.locator('.dialog-head button')).toBeFocused();
  await press(page, 'Escape');
  await button(page, 'Documents').click();
  await page.getByRole('dialog').getByText('卷二', { exact: true }).click();
  await button(page, 'Characters').click();
  await expect(page.getByRole('textbox', { name: /KR9999/ })).toHaveValue('察');
});
