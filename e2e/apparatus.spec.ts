import { execFileSync } from 'node:child_process';
import { partOf } from '../src/formats/testing/word-file.ts';
import { expectAccessible, exported, press, select } from './support/desk.ts';
import { restore } from './support/documents.ts';
import { expect, test } from './support/test.ts';
import { bare } from './support/texts.ts';
import { begin, button, downloaded, downloadButton, expectDone, expectSaved, saved } from './support/work.ts';

const TALE = '舟子陳五操舟四十年未嘗覆溺人問其故笑而不答';

async function addNote(page, words, text) {
  await page.locator('.own-notes').waitFor({ state: 'attached' });
  await page.locator('[data-page]').focus();
  await select(page, words);
  await press(page, '*');
  await page.keyboard.insertText(text);
  await press(page, 'Escape');
  await expectSaved(page);
}

async function openChoices(page) {
  await button(page, 'Download').click();
  await page.getByText('How the edition is set').click();
}

const printed = async (page) =>
  execFileSync('pdftotext', ['-raw', '-', '-'], { input: await page.pdf(), encoding: 'utf8' })
    .normalize('NFKC')
    .replace(/\s/g, '');

test('the edition has the emended text and its notes, and the own file has the base text', async ({
  page,
}) => {
  await begin(page, TALE);
  await expectSaved(page);
  await openChoices(page);
  await expect(page.getByLabel('Your notes')).toBeHidden();
  await expect(page.getByLabel('〔supplied〕')).toBeHidden();
  await page.keyboard.press('Escape');

  await button(page, 'Documents').click();
  const backup = JSON.parse(await downloaded(button(page, 'Download a backup')));
  const [first] = backup.documents;
  const decisions = [{ type: 'emendation', from: 6, to: 7, was: '三' }];
  backup.documents = [{ ...first, id: 'emended', title: '校本', content: { ...first.content, decisions } }];
  await restore(page, JSON.stringify(backup));
  await page.getByRole('dialog').getByRole('button', { name: /^校本/ }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expectDone(page);
  await addNote(page, '舟四', '據甲本改');

  expect(bare(await exported(page))).toBe(TALE.replace('四', '三'));
  expect(await exported(page, 'Edition as clean text')).toMatch(/四〔一〕十.*\n\n校勘記\n〔一〕據甲本改\n$/);
  expect(await printed(page)).toMatch(/四〔一〕十.*校勘記〔一〕據甲本改/);

  await openChoices(page);
  await page.getByLabel('Your notes').selectOption('At the foot of the page');
  await page.getByText('Show （deleted）').click();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  const { bytes } = await saved(await downloadButton(page, 'Edition in Word'));
  expect(partOf(bytes, 'footnotes')).toContain('據甲本改');
  await page.reload();
  await expectDone(page);
  await expect.poll(() => printed(page)).toMatch(/\(三\)〔四〕〔一〕十[^校]*〔一〕據甲本改/);
});

test('a book offers the place of its notes from a juan that has none', async ({ page }) => {
  const files = [TALE, '其子從之終身無患'].map((text, index) => ({
    name: `${index + 1}.txt`,
    mimeType: 'text/plain',
    buffer: Buffer.from(`渡口記卷${'一二'[index]}\n${text}\n`),
  }));
  await page.goto('./');
  await page.locator('#files-to-open').setInputFiles(files);
  await button(page, 'Open as one book').click();
  await expectDone(page);
  await addNote(page, '舟四', '一作三');
  await button(page, 'Next juan').click();
  await expect(page.locator('[data-page]')).toContainText('無患');
  await openChoices(page);
  await expect(page.getByLabel('Your notes')).toBeVisible();
  expect(await downloaded(button(page, 'Edition as clean text'))).toMatch(
    /校勘記\n〔一〕一作三\n\n渡口記卷二/,
  );
});
