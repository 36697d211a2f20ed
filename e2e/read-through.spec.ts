import { expectAccessible, exported, press, shown, shownDecisions } from './support/desk.ts';
import { expect, test } from './support/test.ts';
import { bare, CHAPTER } from './support/texts.ts';
import { begin, button, expectDone, expectSaved } from './support/work.ts';

const SOURCE = bare(CHAPTER);
const lit = async (page) => bare((await page.locator('.lit:not(.mark)').allTextContents()).join(''));

test('a chapter is read through by keys, and reopens at its first unread sentence', async ({ page }) => {
  await begin(page, SOURCE);
  await press(page, 'F9');
  expect(await lit(page)).toMatch(/^江南有渡/);
  await press(page, 'Tab', '!', 'Enter');
  await expect(page.locator('.mark.confirmed', { hasText: '！' })).toHaveCount(1);
  await press(page, 'Alt+Enter');
  expect(await lit(page)).toMatch(/^是夜宿於/);
  await expect(page.locator('.documents-read')).toHaveText(/^2\d% read$/);
  await expect(page.locator('.doubt-strip .read')).toHaveAttribute('d', /^M0.5 0V\d/);
  await expectAccessible(page);

  await expectSaved(page);
  await page.reload();
  await expectDone(page);
  expect(await lit(page)).toMatch(/^是夜宿於/);
  await button(page, 'Documents').click();
  await expect(page.getByRole('dialog')).toContainText(/2\d% read/);
  await page.keyboard.press('Escape');

  await press(page, 'F9', 'Alt+Enter', 'Alt+Enter', 'Alt+Enter');
  await expect(page.locator('.queue')).toContainText('All read');
  const finished = await shown(page);
  expect(await shownDecisions(page)).toBe(finished);
  await page.getByRole('slider', { name: 'Fewer or more breaks' }).press('End');
  await expectDone(page);
  expect(await exported(page)).toBe(finished);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 720 }, isMobile: true, hasTouch: true });

  test('a sentence is corrected and confirmed by touch', async ({ page }) => {
    await begin(page, SOURCE);
    await button(page, /^Read through/).tap();
    await page.locator('.mark.lit:not(.no-break)').first().tap();
    await button(page, 'Set ！').tap();
    await expect(button(page, /^Confirm(Enter)?$/)).toBeInViewport();
    await button(page, /^Confirm(Enter)?$/).tap();
    await expect(page.locator('.documents-read')).toBeInViewport();
    expect(await lit(page)).not.toMatch(/^江南有渡/);
    expect(await shownDecisions(page)).toContain('！');
  });
});
