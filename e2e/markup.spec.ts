import type { Page } from '@playwright/test';
import { paragraph, partOf, run, wordFile, wordText } from '../src/formats/testing/word-file.ts';
import { checkXml } from '../src/formats/xml/check.ts';
import { exported, shownSource } from './support/desk.ts';
import { expect, test, textBox } from './support/test.ts';
import { bare } from './support/texts.ts';
import { downloadButton, button, CHINESE, expectDone, expectSaved, saved } from './support/work.ts';

async function open(page: Page, name: string, content: string | Uint8Array): Promise<void> {
  await page.goto('./');
  const file = { name, mimeType: '', buffer: Buffer.from(content) };
  await page.locator('header input[type=file]').setInputFiles(file);
  await expectDone(page);
  await page.getByRole('radio', { name: 'Edit' }).check();
  await expect(textBox(page)).toContainText('子');
}

/** Selects from before the first `start` to after the first `end`, as a person drags. */
const selectBetween = (page: Page, start: string, end: string): Promise<void> =>
  textBox(page).evaluate(
    (box: HTMLElement, [first, last]) => {
      const walker = document.createTreeWalker(box, NodeFilter.SHOW_TEXT);
      const nodes: Text[] = [];
      while (walker.nextNode()) nodes.push(walker.currentNode as Text);
      const [from, to] = [first, last].map((text) => nodes.filter(({ data }) => data.includes(text))[0]);
      box.focus();
      getSelection()?.setBaseAndExtent(from, from.data.indexOf(first), to, to.data.indexOf(last) + 1);
      return new Promise<void>((resolve) => setTimeout(resolve, 50));
    },
    [start, end],
  );

test('TEI stays well-formed, with its line breaks, through what a person types', async ({ page }) => {
  const tei = (text: string): string => `<TEI><text><body><p>${text}</p></body></text></TEI>`;
  await open(page, 'a.xml', tei(CHINESE.replace('遠方', '遠<lb/>方')));
  await selectBetween(page, '遠', '方');
  await page.keyboard.type('&');
  await expectDone(page);
  const text = await exported(page);
  checkXml(text);
  expect(bare(text)).toBe(tei(CHINESE.replace('遠方', '&amp;<lb/>')));
});

test('Markdown is read as Markdown after a reload', async ({ page }) => {
  await open(page, 'a.md', `<div>\n\n${CHINESE}\n\n</div>\n\n    學而時習之`);
  await expectSaved(page);
  await page.reload();
  await expect(button(page, 'Markdown')).toBeVisible();
  await expectDone(page);
  expect(await exported(page)).toMatch(/^<div>\n\n子曰\p{P}.*\n\n<\/div>\n\n {4}學而時習之$/u);
});

test('a stored Word file keeps its hidden text, and a deleted heading leaves no style', async ({ page }) => {
  const heading = paragraph(run('山水'), '<w:pStyle w:val="Heading1"/>');
  await open(page, 'a.docx', wordFile(heading + paragraph(run(CHINESE) + run('隱', '<w:vanish/>'))));
  await expectSaved(page);
  await page.reload();
  await expectDone(page);
  await textBox(page).click();
  for (const key of ['Control+Home', 'Shift+End', 'Shift+ArrowRight', 'Delete'])
    await page.keyboard.press(key);
  await expect.poll(() => shownSource(page)).toBe(CHINESE);
  await expectDone(page);
  const { bytes } = await saved(await downloadButton(page, 'Word'));
  expect(bare(wordText(bytes))).toBe(`${CHINESE}隱`);
  expect(partOf(bytes)).not.toContain('Heading1');
});
