import { expectAccessible, exported, goAfter, inspector, press, shownSource } from './support/desk.ts';
import { expect, test } from './support/test.ts';
import { begin, button, downloaded, expectDone, expectSaved } from './support/work.ts';

const BASE =
  '江南有渡曰白沙水闊而流急渡口有舟子姓陳操舟四十年未嘗覆溺余問曰子何以知其不可也對曰吾少時從先人行舟';
const WITNESS = BASE.replace('白沙', '黃沙')
  .replace('覆溺', '覆溺焉')
  .replace('不可', '不能')
  .replace('少時', '幼時');
const bar = (page) => page.getByRole('region', { name: 'Variants' });
const bare = (text) => text.replace(/[\p{P}\s]/gu, '');

test('variants are judged from the keyboard, and the base text keeps its readings', async ({ page }) => {
  await begin(page, BASE);
  await button(page, 'References').click();
  const file = { name: 'other.txt', mimeType: 'text/plain', buffer: Buffer.from(WITNESS) };
  await page.getByRole('region', { name: 'Witnesses' }).locator('input[type=file]').setInputFiles(file);
  await page.getByRole('textbox', { name: 'Its name in the notes' }).fill('宋本');
  await press(page, 'Enter');
  await expect(page.getByRole('group', { name: '宋本' })).toBeVisible();
  expect(await downloaded(button(page, 'Table of variants'))).toMatch(/白.*宋本,黃,substitution/);
  await page.getByRole('dialog').getByRole('button', { name: '4 variants to judge' }).click();
  await expect(bar(page)).toContainText('曰黃沙');
  await expectAccessible(page);

  await button(page, 'Adopt 宋本').dblclick({ delay: 60 });
  await expect(bar(page)).toContainText('3 variants to judge');
  await press(page, 'ControlOrMeta+z');
  await expect(bar(page)).toContainText('4 variants to judge');
  await press(page, 'a');
  await expect(bar(page).getByRole('textbox')).toHaveValue('「黃」原作「白」，據宋本改。');
  await press(page, 'k');
  await expect(bar(page).getByRole('textbox')).toHaveValue('「溺」下，宋本有「焉」字。');
  await press(page, 'i', 'f');
  await expect(bar(page)).toContainText('No variant is left');
  await press(page, 'ControlOrMeta+z', 'ControlOrMeta+z');
  await expect(bar(page)).toContainText('2 variants to judge');

  await expectSaved(page);
  await page.reload();
  await expectDone(page);
  await expect(inspector(page)).toContainText('2 variants to judge');
  expect(await shownSource(page)).toBe(BASE.replace('白', '黃'));
  expect(bare(await exported(page))).toBe(BASE);
  await goAfter(page, '黃');
  await button(page, 'Restore the base text').click();
  expect(await shownSource(page)).toBe(BASE);
});

test('the text is emended with no witness', async ({ page }) => {
  await begin(page, BASE);
  await goAfter(page, '未嘗覆');
  await press(page, 'F2');
  await page.keyboard.insertText('傾');
  await button(page, 'Emend, with a note').click();
  await expect(inspector(page)).toContainText('The base text has 覆 here.');
  await expect(inspector(page).getByRole('textbox')).toHaveValue('「傾」原作「覆」，據文意改。');
});
