import { unzipSync } from 'fflate';
import { partOf, wordText } from '../src/formats/testing/word-file.ts';
import { expectAccessible, goAfter, inspector, press, select } from './support/desk.ts';
import { expect, paste, test, textBox } from './support/test.ts';
import { ARTICLE } from './support/texts.ts';
import { begin, button, expectSaved, saved, URDU } from './support/work.ts';

const TALE = '舟子陳五操舟四十年未嘗覆溺人問陳五曰子何以知之陳五笑而不答';
const fields = (page) => inspector(page).locator('.note-field');

async function open(page, text) {
  await begin(page, text);
  await page.locator('.own-notes').waitFor({ state: 'attached' });
}

for (const view of ['Source', 'Reading', 'Columns'])
  test(`notes are written, emptied and deleted in the ${view} view`, async ({ page }) => {
    await open(page, TALE);
    await expect(page.locator('.own-notes')).toBeEmpty();
    await page.getByRole('combobox', { name: 'View', exact: true }).selectOption(view);
    await select(page, '四十');
    await press(page, '*');
    await page.keyboard.type('first.');
    await press(page, 'Escape');
    await expect(page.locator('[data-page]')).toBeFocused();
    await expect(page.locator('[data-page] .noted')).toHaveText('四十');

    await press(page, 'F4', 'Escape');
    await expect(fields(page)).toHaveCount(1);
    await button(page, 'Add a note').click();
    await page.keyboard.type('x');
    await page.keyboard.press('Backspace');
    await page.keyboard.insertText('一作三十');
    await expect(fields(page).last()).toHaveValue('一作三十');
    await inspector(page).getByText('All notes (2)').click();
    await expectAccessible(page);
    await button(page, 'Delete this note').first().dblclick();
    await expect(fields(page)).toHaveCount(1);
    await press(page, 'ControlOrMeta+z');
    await expect(fields(page)).toHaveCount(2);
  });

test('a note outlasts a reload in mid-word, and its words', async ({ page }) => {
  await open(page, TALE);
  await expectSaved(page);
  await goAfter(page, '覆溺');
  await press(page, 'F4');
  await page.keyboard.type('drown');
  await page.reload();
  await inspector(page).getByText('All notes (1)').click();
  await button(page, '溺 drown').click();
  await page.getByRole('radio', { name: 'Edit' }).check({ force: true });
  await textBox(page).press('Backspace');
  await expect(page.locator('.noted-after')).toHaveText('覆');
  await expect(fields(page)).toHaveValue('drown');
});

test('another article pasted over this one leaves its comments to it, also in a batch', async ({ page }) => {
  await open(page, ARTICLE);
  await press(page, 'F4');
  await page.keyboard.insertText('حوالہ دیں');
  await press(page, 'Enter', 'ControlOrMeta+a');
  await paste(page, URDU);
  await expect(textBox(page)).toHaveText(URDU);
  await expect(page.locator('.note-list')).toBeHidden();
  await button(page, 'Documents').click();
  await page.locator('.batch-download select').selectOption('docx-tracked');
  const files = unzipSync((await saved(button(page, 'Download all'))).bytes);
  const [, word] = Object.entries(files).find(([name]) => name.startsWith('شہر'));
  expect(wordText(word, 'accept', 'comments')).toContain('حوالہ دیں');
  await page.getByRole('dialog').getByText('شہر میں نئے').first().click();
  await expect(page.locator('.note-list')).toHaveText('All comments (1)');
});

test('on a phone, an editor’s comment goes to the writer in Word', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await open(page, ARTICLE);
  await select(page, 'بیس ہزار');
  await button(page, 'Add a comment').click();
  await page.keyboard.insertText('حوالہ <دیں>');
  await expect(fields(page)).toBeInViewport();
  await button(page, 'Download').click();
  const { bytes } = await saved(button(page, 'Word with tracked changes'));
  expect(wordText(bytes, 'accept', 'comments')).toContain('حوالہ <دیں>');
  expect(partOf(bytes)).toMatch(/RangeStart[^>]*>(<[^>]*>)*بیس ہزار(<[^>]*>)*<w:commentRangeEnd/);
});
