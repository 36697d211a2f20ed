import AxeBuilder from '@axe-core/playwright';
import { sampleCorpus } from '../src/urdu/paper/sample-corpus.ts';
import { expect, test, textBox } from './support/test.ts';
import { begin, button, expectDone, expectSaved } from './support/work.ts';

const TEXT = 'مسٹر۔ احمد کل آیا۔ مسٹر۔ بلال کل سویا';

async function openDialog(page) {
  await page.getByText('Advanced', { exact: true }).click();
  await button(page, 'Train on your own corpus…').click();
  return page.getByRole('dialog');
}

const choose = (dialog, name, buffer) =>
  dialog.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer });

async function expectVerdicts(page, ...verdicts) {
  const classes = verdicts.map((verdict) => new RegExp(`${verdict}-marker`));
  await expect(textBox(page).locator('.candidate')).toHaveClass(classes);
}

test('a retrained network shows its score, is used, outlives a reload, and can be put away', async ({
  page,
}) => {
  await begin(page, TEXT);
  await expectVerdicts(page, 'phrase', 'sentence', 'phrase');

  const dialog = await openDialog(page);
  // As Notepad saves "Unicode".
  await choose(dialog, 'contrary.txt', Buffer.from(`\uFEFF${sampleCorpus(60, true)}`, 'utf16le'));
  await expect(dialog.getByRole('row', { name: 'F1 100.0' })).toBeVisible();
  await expect(dialog).toContainText('35 held-out marks');
  expect((await new AxeBuilder({ page }).include('[role=dialog]').analyze()).violations).toEqual([]);
  await expectVerdicts(page, 'phrase', 'sentence', 'phrase');

  await page.mouse.click(5, 5);
  await expect(dialog).toBeHidden();
  await button(page, 'Train on your own corpus…').click();
  await button(page, 'Use this network').click();
  await expect(dialog).toContainText('Your network is used');
  await page.keyboard.press('Escape');
  await expectVerdicts(page, 'sentence', 'phrase', 'sentence');

  await expectSaved(page);
  await page.reload();
  await expectDone(page);
  await expectVerdicts(page, 'sentence', 'phrase', 'sentence');

  await openDialog(page);
  await button(page, 'Go back to the built-in model').click();
  await page.keyboard.press('Escape');
  await expectVerdicts(page, 'phrase', 'sentence', 'phrase');
});

test('an unfit file is refused with its name and the cause, and training can be cancelled', async ({
  page,
}) => {
  await begin(page, TEXT);
  const dialog = await openDialog(page);
  for (const [name, content, cause] of [
    ['prose.txt', TEXT, 'prose.txt is not tagged text. Each word needs a tag, as in word<NN>.'],
    ['short.txt', sampleCorpus(5), 'short.txt has fewer than 50 marks'],
    ['scan.pdf', '%PDF-1.7\n', 'scan.pdf could not be read as text'],
  ]) {
    await choose(dialog, name, Buffer.from(content));
    await expect(dialog.getByRole('alert')).toContainText(cause);
  }

  await choose(dialog, 'long.txt', Buffer.from(sampleCorpus(50_000)));
  await expect(dialog.getByRole('progressbar')).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(button(page, 'Choose a tagged file')).toBeVisible();
  await expect(button(page, 'Use this network')).toBeHidden();
});
