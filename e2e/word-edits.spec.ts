import type { Page } from '@playwright/test';
import { wordText } from '../src/formats/testing/word-file.ts';
import { readParagraphs } from '../src/formats/testing/word-reading.ts';
import { wordReport } from '../src/formats/testing/word-report.ts';
import { press, shownSource } from './support/desk.ts';
import { expect, test } from './support/test.ts';
import { downloadButton, begin, expectDone, expectSaved, saved } from './support/work.ts';

async function trackedAfterReload(page: Page): Promise<Buffer> {
  await expectDone(page);
  await expectSaved(page);
  await page.reload();
  return (await saved(await downloadButton(page, 'Word with tracked changes'))).bytes;
}

async function goToLine(page: Page, line: number): Promise<void> {
  await page.locator('.cm-content').focus();
  await press(page, 'ControlOrMeta+Home', ...Array<string>(line).fill('ArrowDown'));
}

test('Word gets a new paragraph and a moved one as the screen shows them', async ({ page }) => {
  const original = wordReport('lzh');
  await begin(page, '山水');
  const file = { name: 'a.docx', mimeType: 'application/zip', buffer: Buffer.from(original) };
  await page.locator('input[type=file]').first().setInputFiles(file);
  await expect(page.locator('.cm-content')).toContainText('山川志');
  await expectDone(page);

  await goToLine(page, 0);
  await press(page, 'Shift+ArrowDown', 'Shift+ArrowDown', 'ControlOrMeta+x');
  await goToLine(page, 8);
  await press(page, 'ControlOrMeta+v', 'ControlOrMeta+z', 'ControlOrMeta+Shift+z');
  await goToLine(page, 3);
  await press(page, 'End', 'Enter');
  await page.keyboard.insertText('新增一段。');

  const tracked = await trackedAfterReload(page);
  const paragraphs = readParagraphs(tracked);
  expect(paragraphs[4]).toEqual({ text: '新增一段。', style: '', container: 'body' });
  expect(paragraphs[9]).toEqual({ text: '山川志', style: 'Heading1', container: 'body' });
  expect(paragraphs[10].text).toMatch(/^東嶺.*\[\^見舊志.*\]\*其泉.*\*居民/);
  expect(readParagraphs(tracked, 'reject')).toEqual(readParagraphs(original));
});

for (const [kind, text] of [
  ['Urdu', 'وہ کل آیا۔ ہم ملے۔'],
  ['Kanripo text', '<pb:KR1a0001_001-1a>¶\n學而時習之不亦說乎有朋自遠方來'],
]) {
  test(`a first edit at the end of pasted ${kind} is tracked`, async ({ page }) => {
    await begin(page, text);
    await goToLine(page, 0);
    await press(page, 'ControlOrMeta+End', 'Backspace', 'Backspace', 'Backspace');
    const shown = await shownSource(page);
    expect(shown.length).toBeLessThan(text.length);
    expect(wordText(await trackedAfterReload(page), 'reject')).toBe(text);
  });
}
