import { restore } from './support/documents.ts';
import { partOf, wordText } from '../src/formats/testing/word-file.ts';
import { expectAccessible, inspector, press, shownSource } from './support/desk.ts';
import { expect, test } from './support/test.ts';
import { ARTICLE, DRAFT } from './support/texts.ts';
import { begin, button, downloaded, expectDone, expectSaved, saved } from './support/work.ts';

test('an article is tidied in one step, and handed back with comments only if they are asked for', async ({
  page,
}) => {
  // Its last sentence has lost its mark too, which any model finds.
  const draft = DRAFT.slice(0, -1);
  await begin(page, draft);
  const tidy = inspector(page).locator('.tidy');
  await expect(tidy).toContainText('4 routine fixes');
  await tidy.getByText('Latin mark').click();
  await expect(tidy.locator('.finding-row')).toHaveCount(3);
  await expectAccessible(page);

  const tidied = ARTICLE.replace('کھلا رہے گا۔', 'کھلا رہے گا').slice(0, -1);
  await button(page, 'Tidy').click();
  await expectDone(page);
  expect(await shownSource(page)).toBe(tidied);
  await expect(tidy).toBeHidden();
  await press(page, 'ControlOrMeta+z');
  expect(await shownSource(page)).toBe(draft);
  await press(page, 'ControlOrMeta+Shift+Enter');
  await expectSaved(page);
  await page.reload();

  await button(page, 'Download').click();
  const { bytes: plain } = await saved(button(page, 'Word with tracked changes'));
  expect(partOf(plain)).not.toContain('commentRangeStart');

  await button(page, 'Download').click();
  await page.getByRole('checkbox', { name: 'add a comment for each finding' }).check();
  const { bytes: file } = await saved(button(page, 'Word with tracked changes'));
  expect([wordText(file, 'reject'), wordText(file)]).toEqual([draft, tidied]);
  expect(partOf(file, 'comments')).toContain('A sentence ends here with no mark');
});

test('Tidy and its Undo leave the page where it is', async ({ page }) => {
  await begin(page, Array(30).fill(DRAFT).join('\n'));
  const scroller = page.locator('.cm-scroller');
  const place = () => scroller.evaluate(({ scrollTop }) => scrollTop);
  await scroller.hover();
  await page.mouse.wheel(0, 1500);
  await expect.poll(place).toBeGreaterThan(1400);
  await button(page, 'Tidy').click();
  await expect(inspector(page).locator('.tidy')).toBeHidden();
  await expectSaved(page);
  expect(Math.abs((await place()) - 1500)).toBeLessThan(300);
  await button(page, 'Undo').click();
  await expect(inspector(page).locator('.tidy')).toBeVisible();
  await expectSaved(page);
  expect(Math.abs((await place()) - 1500)).toBeLessThan(300);
});

test('house style serves every document, and comes back from a backup', async ({
  page,
  browser,
  baseURL,
}) => {
  await begin(page, ARTICLE);
  await inspector(page).getByText('House style').click();
  await page.getByRole('combobox', { name: 'Digits' }).selectOption('urdu');
  await page.getByRole('textbox', { name: 'Preferred spellings' }).fill('لیے');
  await button(page, 'Tidy').click();
  await expect(page.locator('.cm-content')).toContainText('۲٫۵ کروڑ');
  await expectSaved(page);
  await button(page, 'Documents').click();
  const backup = await downloaded(button(page, 'Download a backup'));

  const elsewhere = await browser.newPage({ baseURL });
  await begin(elsewhere, 'اس شہر میں 12 اسکول ہیں۔');
  await inspector(elsewhere).getByText('House style').click();
  const list = elsewhere.getByRole('textbox', { name: 'Preferred spellings' });
  await list.fill('انھیں');
  await button(elsewhere, 'Documents').click();
  await restore(elsewhere, backup);
  await expect(inspector(elsewhere).locator('.tidy')).toContainText('1 routine fix');
  await expect(elsewhere.locator('.house-words textarea')).toHaveValue('انھیں\nلیے');
  await elsewhere.close();
});

test('a word spelt two ways is settled in one step, or by the house list', async ({ page }) => {
  const textWith = (...words: string[]): string =>
    words.map((word) => `ہم نے بازار سے آم ${word} تھے۔`).join(' ');
  const mixed = textWith('لیے', 'لئے', 'لیے', 'لئے', 'لیے');
  await begin(page, mixed);
  await press(page, 'F8');
  await expect(inspector(page).locator('.verdict')).toContainText('لیے (3)لئے (2)');
  await expectAccessible(page);
  await page.getByRole('button', { name: /Use .لئے. throughout/ }).click();
  await expect.poll(() => shownSource(page)).toBe(mixed.replaceAll('لیے', 'لئے'));
  await press(page, 'ControlOrMeta+z');
  expect(await shownSource(page)).toBe(mixed);

  await inspector(page).getByText('House style').click();
  await page.getByRole('textbox', { name: 'Preferred spellings' }).fill('لئے\nلیئے');
  await expect(inspector(page)).toContainText('Line 2 is not used');
  await expectAccessible(page);
  await expectSaved(page);
  await page.reload();
  await expect(inspector(page).locator('.tidy')).toContainText('3 routine fixes');
  await button(page, 'Tidy').click();
  await expect.poll(() => shownSource(page)).toBe(mixed.replaceAll('لیے', 'لئے'));
});

test('a file with no Urdu in it is refused as a house list', async ({ page }) => {
  await begin(page, ARTICLE);
  await inspector(page).getByText('House style').click();
  const buffer = Buffer.from('wrong,right\r\n???,???\r\n');
  await page
    .locator('.house-words [type=file]')
    .setInputFiles({ name: 'list.csv', mimeType: 'text/csv', buffer });
  await expect(page.getByText('has no Urdu spellings')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

  test('the heading of a spelling and all its choices are in sight together', async ({ page }) => {
    await begin(page, 'ہم نے آم لیے تھے۔ اس نے سیب لئے تھے۔');
    await button(page, 'Next doubt').tap();
    await expect(button(page, 'Keep both')).toBeInViewport({ ratio: 0.99 });
    const [bar, heading] = await Promise.all(
      ['.queue', '.verdict h3'].map((part) => inspector(page).locator(part).boundingBox()),
    );
    expect(heading.y).toBeGreaterThanOrEqual(bar.y + bar.height);
  });
});

test('a comma for a full stop is queried, and the commas of lists only when asked for', async ({ page }) => {
  await begin(
    page,
    'حکومت نے نئے تعلیمی سال کے لیے بجٹ کی منظوری دے دی ہے، وزیر تعلیم نے بتایا کہ تمام اسکولوں میں کتابیں مفت دی جائیں گی۔ اس دکان پر چاول، چینی دالیں، گھی اور آٹا ملتا ہے۔',
  );
  await expect(inspector(page)).toContainText('Comma for a full stop');
  await expect(inspector(page)).not.toContainText('Missing comma');
  await inspector(page).getByRole('checkbox', { name: 'commas missing from lists' }).check();
  await expect(inspector(page)).toContainText('Missing comma');

  await button(page, 'Download').click();
  await page.getByRole('checkbox', { name: 'add a comment for each finding' }).check();
  const { bytes } = await saved(button(page, 'Word with tracked changes'));
  expect(partOf(bytes, 'comments')).toContain('The sentence ends at this comma');
});
