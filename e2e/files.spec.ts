import type { Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { encode } from '../src/formats/testing/encode.ts';
import { paragraph, run, wordFile, wordText } from '../src/formats/testing/word-file.ts';
import { expectAccessible, exported, shown, shownSource } from './support/desk.ts';
import { title } from './support/documents.ts';
import { expect, paste, test, textBox } from './support/test.ts';
import { bare, DRAFT } from './support/texts.ts';
import {
  downloadButton,
  append,
  begin,
  button,
  CHINESE,
  decide,
  expectDone,
  expectSaved,
  marks,
  saved,
} from './support/work.ts';

const KANRIPO = [
  '#+TITLE: 山水志',
  '<pb:KR9z0001_WYG_001-1a>¶',
  '東山多木其下有水(水出山/之陰東)¶',
  '(流入/海也)水中多&KR0001;居人取以為¶',
  '食歲終則獻於官¶',
  '',
].join('\r\n');

const choose = (page: Page, files: Record<string, string | Uint8Array>) =>
  page
    .locator('header input[type=file]')
    .setInputFiles(
      Object.entries(files).map(([name, content]) => ({ name, mimeType: '', buffer: Buffer.from(content) })),
    );

test('a dropped Kanripo file is recognised, and comes back whole with its marks', async ({ page }) => {
  await page.goto('./');
  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], 'juan-1.txt'));
    return data;
  }, KANRIPO);
  await textBox(page).dispatchEvent('drop', { dataTransfer });
  await expect(button(page, 'Kanripo')).toBeVisible();
  await expectDone(page);

  await button(page, 'Download').click();
  await expectAccessible(page);
  const { name, bytes } = await saved(button(page, 'Text with marks'));
  expect([name, bare(bytes.toString())]).toEqual(['juan-1.txt', KANRIPO]);
  expect(bytes.toString()).toMatch(/海也\p{P}+\)/u);

  await button(page, 'Kanripo').click();
  await page.getByLabel('Format').selectOption('plain');
  await page.keyboard.press('Escape');
  await expect(button(page, /Plain text|Wrapped text/)).toBeVisible();
});

test('copying and each kind of download hold the marks that are shown', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await begin(page);
  await decide(page);
  const text = await shown(page, '.mark:not(.no-break)');
  await button(page, 'Copy').click();
  await expect(page.getByText('Copied.')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(text);
  expect((await exported(page, 'One sentence a line')).replaceAll('\n', '')).toBe(text);
  expect(await exported(page, 'CoNLL-U')).toContain('1\t子\t');
  const result = JSON.parse(await exported(page, 'JSON with confidences'));
  expect(result.text).toBe(text);
  expect(result.breaks).toContainEqual(expect.objectContaining({ mark: '！', origin: 'person' }));
});

test('a guessed encoding is shown, and can be changed, before the file opens', async ({ page }) => {
  await page.goto('./');
  await choose(page, { 'old.txt': encode(CHINESE, 'big5') });
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByLabel('Encoding').locator(':checked')).toHaveText('Big5 (detected)');
  await expect(dialog).toContainText(CHINESE);
  await expectAccessible(page);
  await dialog.getByLabel('Encoding').selectOption('utf-8');
  await expect(dialog).toContainText('old.txt cannot be opened');
  await expect(dialog.getByRole('button', { name: 'Open' })).toBeDisabled();
  await dialog.getByLabel('Encoding').selectOption('big5');
  await dialog.getByRole('button', { name: 'Open' }).click();
  await expect.poll(() => shownSource(page)).toBe(CHINESE);
});

test('a refused file is named, and leaves the open document as it was', async ({ page }) => {
  await begin(page);
  await choose(page, { 'scan.pdf': '%PDF-1.7' });
  await expect(page.getByRole('alert')).toContainText('scan.pdf cannot be opened. It is a PDF.');
  expect(await shownSource(page)).toBe(CHINESE);
});

test('of several files, those that can be read are downloaded together or opened', async ({ page }) => {
  await page.goto('./');
  const tei = `<TEI><text><body><p>${CHINESE}</p></body></text></TEI>`;
  await choose(page, { 'a.txt': CHINESE, 'b.inp': '\0', 'c.xml': tei });
  await expect(page.getByRole('group', { name: 'b.inp' })).toContainText('InPage');
  const files = unzipSync((await saved(button(page, 'Download all'))).bytes);
  expect(Object.keys(files)).toEqual(['a.txt', 'c.xml']);
  expect(strFromU8(files['a.txt'])).not.toBe(CHINESE);
  expect(strFromU8(files['c.xml'])).toBe(tei.replace(CHINESE, strFromU8(files['a.txt'])));

  await button(page, 'Open 2 documents').click();
  await expect.poll(() => shownSource(page)).toBe(CHINESE);
  await expectSaved(page);
  await page.reload();
  await button(page, 'Documents').click();
  await expect(page.getByRole('dialog')).toContainText('c.xml');
});

test('Urdu files downloaded together get the safe fixes, and those and what is left are listed', async ({
  page,
}) => {
  await page.goto('./');
  await choose(page, { 'a.txt': DRAFT, 'b.txt': `${DRAFT}\n\n${CHINESE}` });
  const files = unzipSync((await saved(button(page, 'Download all'))).bytes);
  expect(strFromU8(files['a.txt'])).toMatch(/کھولا گیا۔.*کتابیں،/s);
  expect(strFromU8(files['caesura-findings.txt'])).toContain('b.txt: 1 Chinese paragraph was not marked');
  expect(strFromU8(files['caesura-findings.txt'])).toMatch(/^a\.txt:\d+:\d+: fixed latin-mark/m);
  await expect(page.getByText(/fixes were made/)).toBeVisible();

  await page.keyboard.press('Escape');
  await choose(page, { 'b.txt': `${DRAFT}\n\n${CHINESE}` });
  await expect(page.getByText('1 Chinese paragraph was not marked')).toBeVisible();
});

test('reviewed documents are downloaded singly or together, under their titles', async ({ page }) => {
  await page.goto('./');
  await choose(page, { 'a.docx': wordFile(paragraph(run(CHINESE))), 'b.txt': DRAFT });
  await button(page, 'Open 2 documents').click();
  await decide(page);
  await title(page).fill('學而');
  expect((await saved(await downloadButton(page, 'Word with tracked changes'))).name).toBe(
    '學而.tracked.docx',
  );

  await button(page, 'Documents').click();
  const files = unzipSync((await saved(button(page, 'Download all'))).bytes);
  expect(Object.keys(files).sort()).toEqual(['b.txt', 'caesura-findings.txt', '學而.docx']);
  expect(wordText(files['學而.docx'])).toContain('！');
  expect(strFromU8(files['b.txt'])).toBe(DRAFT);
  await page.getByRole('checkbox', { name: 'Choose 學而 for download' }).check();
  expect(Object.keys(unzipSync((await saved(button(page, 'Download 1'))).bytes))).toEqual(['學而.docx']);
});

test('printing waits for the marks, and says so on the sheet where it cannot', async ({ page, context }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await context.route('**/*.bin', (route) => held.then(() => route.continue()));
  await page.goto('./');
  await page.evaluate(() => {
    globalThis.sheets = [];
    globalThis.print = () => {
      dispatchEvent(new Event('beforeprint'));
      globalThis.sheets.push(document.querySelector('.sheet').textContent.trim());
    };
  });
  await paste(page, CHINESE);
  await page.evaluate(() => print());
  await page.keyboard.press('ControlOrMeta+p');
  await expect(page.getByText('Finishing the marks first')).toBeVisible();
  release();
  await expect
    .poll(() => page.evaluate(() => globalThis.sheets))
    .toEqual([expect.stringContaining('not finished'), expect.stringMatching(/^子曰\p{P}/u)]);
});

test('a Word file that is edited and reopened still comes back as tracked changes', async ({ page }) => {
  await page.goto('./');
  const original = wordFile(paragraph(run(CHINESE.slice(0, 9), '<w:b/>') + run(CHINESE.slice(9))));
  await choose(page, { 'book.docx': original });
  await expect(marks(page).first()).toBeVisible();
  await append(page, '\n有子曰其為人也孝弟');
  await expectSaved(page);
  await page.reload();
  await expectDone(page);
  const { name, bytes } = await saved(await downloadButton(page, 'Word with tracked changes'));
  expect([name, wordText(bytes, 'reject')]).toEqual(['book.tracked.docx', CHINESE]);
  expect(wordText(bytes)).toBe(await shown(page, '.mark:not(.no-break)'));
  expect(bare(wordText(bytes))).toBe(`${CHINESE}\n有子曰其為人也孝弟`);
});

test('commentary marked in pasted HTML becomes a note, and the HTML stays out of the page', async ({
  page,
}) => {
  await page.goto('./');
  const html =
    '<p>東山多木<span class="inlinecomment">木謂<b>松柏</b>也</span>其下有水<img src="x" onerror="document.title = 1"></p>';
  await paste(page, '　東山多木木謂松柏也其下有水', html);
  await expect(marks(page).first()).toBeVisible();
  await expectDone(page);
  expect(await shownSource(page)).toBe('　東山多木〈木謂松柏也〉其下有水');
  expect(await exported(page)).toMatch(/也\p{P}+〉/u);
  await expect(page.locator('img[src=x], .inlinecomment')).toHaveCount(0);
});

test('the reader can overrule the guess that lines are wrapped', async ({ page }) => {
  await begin(page, '東山多木其下有水水中多魚\n居人取以為食歲終則獻於官\n官給其直而遣歸');
  await button(page, 'Wrapped text').click();
  await page.getByLabel('A full line runs on into the next').uncheck();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Plain text')).toBeVisible();
  for (const line of (await exported(page)).split('\n')) expect(line).toMatch(/\p{P}$/u);
});

test('a file is listed by its title and juan, and each download has a name of its own', async ({ page }) => {
  const tei = `<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><fileDesc><titleStmt><title>論語</title></titleStmt></fileDesc></teiHeader><text><body><milestone unit="juan" n="1"/><p>${CHINESE}</p></body></text></TEI>`;
  await page.goto('./');
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Choose files').click(),
  ]);
  await chooser.setFiles({ name: 'L01.xml', mimeType: 'application/xml', buffer: Buffer.from(tei) });
  await expect(title(page)).toHaveValue('論語 卷一');
  const names = {
    'Text with marks': 'L01.xml',
    'TEI with pc elements': 'L01.pc.xml',
    'Edition in TEI': 'L01.edition.xml',
    Word: 'L01.docx',
    'Word with tracked changes': 'L01.tracked.docx',
    'Edition in Word': 'L01.edition.docx',
  };
  for (const [output, name] of Object.entries(names))
    expect((await saved(await downloadButton(page, output))).name).toBe(name);
});
