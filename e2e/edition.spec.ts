import { execFileSync } from 'node:child_process';
import type { Page } from '@playwright/test';
import { partOf } from '../src/formats/testing/word-file.ts';
import { expectAccessible, exported, inspector, pointAfter, press, select } from './support/desk.ts';
import { expect, test, textBox } from './support/test.ts';
import { bare } from './support/texts.ts';
import { button, downloaded, expectDone, expectSaved, saved } from './support/work.ts';

const KANRIPO = `#+TITLE: 白沙記
<pb:KR0_WYG_001-1a>¶
\u3000白沙記卷一¶
江南有渡曰白沙水闊而流急(白沙在郡南/三十里渡名)¶
(也/)渡口有舟子陳大操舟四十年未嘗覆¶
<pb:KR0_WYG_001-1b>¶
溺余問陳大不答題壁曰白沙水闊風猶¶
急渡口舟橫夜不行題畢而去¶
`;

const reading = (page: Page) => page.getByRole('region', { name: 'Reading view' });
const blocks = async (page: Page, kind: string): Promise<string[]> =>
  (await reading(page).locator(`.block.${kind}`).allTextContents()).map(bare);

async function open(page: Page, { name, text } = { name: 'juan.txt', text: KANRIPO }): Promise<void> {
  await page.goto('./');
  const file = { name, mimeType: '', buffer: Buffer.from(text) };
  await page.locator('header input[type=file]').setInputFiles(file);
  await expect(reading(page)).toContainText('江南');
  await expectDone(page);
}

test('a woodblock opens as the edition, where its structure and names are decided', async ({ page }) => {
  await open(page);
  await expect(reading(page)).not.toContainText(/[¶<(/]/);
  await expect(reading(page).getByRole('heading')).toHaveText('白沙記卷一');
  await expectAccessible(page);

  await page.mouse.click(...(await pointAfter(page, '溺')));
  await press(page, 'Shift+Enter');
  await select(page, '白沙水闊風猶急渡口舟橫夜不行');
  await inspector(page).getByLabel('Set the selection as').selectOption('Verse');
  await expect.poll(() => blocks(page, 'verse')).toEqual(['白沙水闊風猶急渡口舟橫夜不行']);
  expect((await blocks(page, 'paragraph')).slice(1)).toEqual(['余問陳大不答題壁曰', '題畢而去']);

  // No model takes these for a name, so the other place is on offer.
  await select(page, '渡口');
  await press(page, '_');
  await button(page, 'Do the same in 1 more place').click();
  await expect(reading(page).locator('.name.given')).toHaveText(['渡口', '渡口']);
  await inspector(page).getByText('Names and titles').click();
  await expectAccessible(page);
  expect(await downloaded(button(page, 'Save the list as CSV'))).toMatch(/\r\n渡口,\w+,2,001-1a; 001-1b\r\n/);
  await page.keyboard.press('Escape');

  await page.getByRole('radio', { name: 'Edit' }).check();
  await expect(textBox(page)).toContainText('<pb:KR0_WYG_001-1b>');
  await expectSaved(page);
  await page.reload();
  await expectDone(page);
  await expect(page.getByRole('radio', { name: 'Edit' })).toBeChecked();
  await page.getByLabel('View', { exact: true }).selectOption('reading');
  await expect.poll(() => blocks(page, 'verse')).toHaveLength(1);
  expect(bare(await exported(page))).toBe(KANRIPO);
  expect(bare(await exported(page, 'Edition as clean text'))).toMatch(
    /^白沙記卷一\n江南.*（白沙在郡南三十里渡名也）.*覆溺\n余問/,
  );
});

test('the edition is set as chosen in Word and in print, and the choices are remembered', async ({
  page,
}) => {
  await open(page);
  await button(page, 'Download').click();
  await page.getByText('How the edition is set').click();
  await page.getByRole('radio', { name: 'In columns' }).check();
  await page.getByLabel('Notes').selectOption('Two lines in one (Word)');
  await expectAccessible(page);
  await expectSaved(page);
  await page.reload();
  await expect(page.getByRole('region', { name: 'Text in columns' })).toContainText('江南');
  await expectDone(page);

  await button(page, 'Download').click();
  const { name, bytes } = await saved(button(page, 'Edition in Word'));
  expect(name).toBe('juan.edition.docx');
  expect(partOf(bytes)).toMatch(/Heading1.*w:combine.*tbRl/);

  const printed = execFileSync('pdftotext', ['-raw', '-', '-'], {
    input: await page.pdf(),
    encoding: 'utf8',
  });
  const characters = printed.normalize('NFKC').replace(/\s/g, '');
  // The running title and the heading; and the page's number, with none of the source's.
  expect(characters.match(/白沙記卷一/g)).toHaveLength(2);
  expect(characters.match(/[\d¶]/g)).toEqual(['1']);

  await button(page, 'Documents').click();
  const { preferences } = JSON.parse(await downloaded(button(page, 'Download a backup')));
  expect(preferences.typesetting).toMatchObject({ direction: 'columns', notes: 'double' });
});

test('a title that TEI tags can be taken away, and put back', async ({ page }) => {
  const tei = `<TEI xmlns="http://www.tei-c.org/ns/1.0"><text><body><p>江南有渡<title>水闊流急</title>其碑曰<gap quantity="3" unit="chars"/>永保用之</p></body></text></TEI>`;
  await open(page, { name: 'juan.xml', text: tei });
  await expect(reading(page)).toContainText('《水闊流急》');
  await select(page, '水闊流急');
  await press(page, 'Delete');
  await expect(reading(page)).not.toContainText('《水');
  await press(page, 'ControlOrMeta+z');
  await expect(reading(page)).toContainText('《水闊流急》');
  await press(page, 'ControlOrMeta+Shift+z');
  await expectSaved(page);
  await page.reload();
  await expectDone(page);
  expect(await exported(page, 'Edition as clean text')).toMatch(/^[^《]*水[^《]*□□□/);
});

test('a document prints with contents and an index that give its pages', async ({ page }) => {
  const juan = (number: string): string =>
    `白沙記卷${number}\n諸葛亮字孔明琅邪陽都人也${'江南有渡水闊而流急也'.repeat(70)}\n`;
  await open(page, { name: 'book.txt', text: `#+TITLE: 白沙記\n${juan('一')}${juan('二')}` });
  await button(page, 'Download').click();
  await page.getByText('How the edition is set').click();
  await page.getByLabel('Page size').selectOption('32k');
  await page.getByRole('checkbox', { name: 'Table of contents' }).check();
  await page.getByLabel('Index of names and titles').selectOption('By pinyin');
  await expectAccessible(page);

  const printedPages = async (): Promise<string[]> =>
    execFileSync('pdftotext', ['-raw', '-', '-'], {
      input: await page.pdf({ preferCSSPageSize: true }),
      encoding: 'utf8',
    })
      .split('\f')
      .map((text) => text.normalize('NFKC').replace(/\s/g, ''));
  await expect.poll(async () => (await printedPages()).join()).toContain('人名索引');
  const pages = await printedPages();
  const [first, second] = pages.flatMap((text, index) =>
    text.includes('諸葛亮字') || text.includes('諸葛亮,字') ? index + 1 : [],
  );
  expect(second).toBeGreaterThan(first + 1);
  expect(pages[0]).toContain(`白沙記卷一${first}白沙記卷二${second}`);
  expect(pages.join()).toContain(`諸葛亮${first},${second}`);
});
