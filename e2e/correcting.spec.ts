import {
  goAfter,
  inspector,
  press,
  select,
  shown,
  shownSource,
  expectAccessible,
  pointAfter,
} from './support/desk.ts';
import { expect, test, textBox } from './support/test.ts';
import { begin, button, expectDone } from './support/work.ts';

const TALE = '舟子陳五操舟四十年未嘗覆溺人問陳五曰子何以知之陳五笑而不答';

test('a character is corrected on the page where it is read', async ({ page }) => {
  await begin(page, TALE);
  await page.getByRole('combobox', { name: 'View', exact: true }).selectOption('Reading');
  await goAfter(page, '覆溺');
  await press(page, '!', 'F2');
  await expect(page.getByRole('textbox', { name: 'The corrected words' })).toHaveValue('溺');
  await page.keyboard.insertText('沒矣');
  await press(page, 'Enter');
  await expect(page.locator('.edition')).toContainText('未嘗覆沒矣！');
  await expect(page.locator('.edition')).toBeFocused();
  await press(page, 'ControlOrMeta+z');
  await expect(page.locator('.edition')).toContainText('未嘗覆溺！');
});

test('the caret has a place on each side of an added mark', async ({ page }) => {
  await begin(page, TALE);
  await goAfter(page, '覆溺');
  await press(page, '!', 'Escape', 'ArrowLeft');
  await page.keyboard.insertText('矣');
  await press(page, 'ArrowRight');
  await page.keyboard.insertText('有');
  await expectDone(page);
  expect(await shown(page, '.confirmed')).toContain('覆溺矣！有人');
  await page.mouse.click(...(await pointAfter(page, '矣')));
  await page.keyboard.insertText('夫');
  await expect.poll(() => shown(page, '.confirmed')).toContain('覆溺矣夫！有人');
});

test('Replace shows each place, spares those that are unticked, and is undone at once', async ({ page }) => {
  await begin(page, TALE);
  await page.keyboard.press('ControlOrMeta+h');
  await page.getByRole('textbox', { name: 'Find' }).fill('陈五');
  await page.getByRole('textbox', { name: 'Replace with' }).fill('陳老五');
  await page.getByRole('group', { name: 'Places to change' }).getByRole('checkbox').nth(1).uncheck();
  await expectAccessible(page);
  await button(page, 'Replace in 2 places').click();
  await expect.poll(() => shownSource(page)).toBe(TALE.replace(/陳五(?!曰)/g, '陳老五'));
  await expect(textBox(page)).toBeFocused();
  await press(page, 'ControlOrMeta+z');
  expect(await shownSource(page)).toBe(TALE);
});

test('a name is resized, reclassified and removed from the list, for the whole text', async ({ page }) => {
  await begin(page, TALE);
  await select(page, '陳五');
  await press(page, '_');
  const offer = inspector(page).getByRole('button', { name: /Do the same/ });
  if (await offer.isVisible()) await offer.click();
  await button(page, 'Names and titles').click();
  const list = page.getByRole('dialog');
  await list.getByRole('button', { name: '陳五 (3)' }).click();
  await expectAccessible(page);
  await list.getByRole('button', { name: '陳', exact: true }).click();
  await list.getByRole('combobox', { name: 'Kind of 陳' }).selectOption('Place');
  await expectDone(page);
  await expect(page.locator('.cm-content .name.given')).toHaveText(['陳', '陳', '陳']);
  await list.getByRole('button', { name: '陳 (3)' }).press('Delete');
  await expect(page.locator('.cm-content .name.given')).toHaveCount(0);
  await list.getByRole('button', { name: 'Undo' }).click();
  await expect(list.getByRole('combobox', { name: 'Kind of 陳' })).toHaveValue('place');
});
